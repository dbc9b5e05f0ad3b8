"""People at the console's keys, who play each word's dictionary sounds and never a wrong key.

The sizes are assumptions. No person has been measured.
"""

from typing import NamedTuple

import numpy as np

from glovetalk_ros.articulator import Articulator
from glovetalk_ros.console.keys import word_keys
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import RATE_HZ, Gestures
from glovetalk_ros.performer.text import read_text

_LEAD_S = 0.2
_TAIL_S = 0.5
_OVERLAP_S = 0.03
_TAP_S, _TAP_SPREAD_S = 0.11, 0.025
_LIFT_S = 0.02  # the least that a finger needs to press one key again


class Press(NamedTuple):
    key: str
    down_s: float
    up_s: float


class KeyPlayer(NamedTuple):
    interval_s: float  # the median, from key to key
    spread: float  # of its logarithm
    taps: bool

    def presses(
        self, text: str, generator: np.random.Generator, sounds: Sounds | None = None
    ) -> list[Press]:
        presses, now_s = [], _LEAD_S
        for word in (word for phrase in read_text(text, sounds) for word in phrase.words):
            keys = word_keys(word.phonemes, sounds)
            *intervals_s, rest_s = self.interval_s * generator.lognormal(
                0, self.spread, len(keys) + 1
            )
            for key, interval_s in zip(keys, intervals_s, strict=True):
                tap_s = max(generator.normal(_TAP_S, _TAP_SPREAD_S), 0.03)
                if presses and presses[-1].key == key:
                    presses[-1] = presses[-1]._replace(up_s=min(presses[-1].up_s, now_s - _LIFT_S))
                presses.append(
                    Press(key, now_s, now_s + (tap_s if self.taps else interval_s + _OVERLAP_S))
                )
                now_s += interval_s
            now_s += rest_s
        return presses

    def play(self, text: str, mapping: SpeechMapping, generator: np.random.Generator) -> Gestures:
        return articulated(self.presses(text, generator, mapping.sounds), Articulator(mapping))


def articulated(presses: list[Press], articulator: Articulator) -> Gestures:
    changes_s = sorted({time_s for press in presses for time_s in press[1:]})
    for now_s in changes_s:
        articulator.hold([key for key, down_s, up_s in presses if down_s <= now_s < up_s], now_s)
    gestures = articulator.gestures(np.arange(round((changes_s[-1] + _TAIL_S) * RATE_HZ)) / RATE_HZ)
    gestures.pedal[:] = articulator.mapping.reach.depression(gestures.pedal)
    return gestures


QUICK = KeyPlayer(0.12, 0.3, taps=False)
STEADY = KeyPlayer(0.24, 0.35, taps=False)
TAPPING = KeyPlayer(0.24, 0.35, taps=True)

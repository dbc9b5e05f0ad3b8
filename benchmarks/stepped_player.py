"""A player who steps through a sentence to a beat, a little early or late at every move."""

from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Gestures
from glovetalk_ros.performer import built_in_style
from glovetalk_ros.stepping.stepper import Stepper
from glovetalk_ros.stepping.steps import read_steps

TIMING_ERROR_S = 0.03
HELD = (0.6, 0.8, 1.1)
_LEAD_IN_S, _LEAD_OUT_S, _LONGEST_END_S = 0.25, 0.15, 1.8


def presses_s(count: int, per_s: float, held: float, generator: np.random.Generator) -> np.ndarray:
    """Rows of a press and its release. `held` is a share of the beat; over 1, presses overlap."""
    beats_s = _LEAD_IN_S + (np.arange(count)[:, None] + (0, held)) / per_s
    times_s = beats_s + generator.normal(0, TIMING_ERROR_S, beats_s.shape)
    times_s[:, 1] = np.maximum(times_s[:, 1], times_s[:, 0] + 0.02)
    return times_s


def stepped(stepper: Stepper, presses_s: np.ndarray) -> Gestures:
    """What the assistant would publish."""
    events = [(down_s, stepper.press) for down_s, _ in presses_s]
    nexts_s = [*presses_s[1:, 0], np.inf]
    ups_s = [up_s for up_s, next_s in zip(presses_s[:, 1], nexts_s, strict=True) if up_s < next_s]
    events = sorted(events + [(up_s, stepper.release) for up_s in ups_s], key=lambda each: each[0])
    rows = []
    for now_s in np.arange(0, ups_s[-1] + _LONGEST_END_S, 1 / RATE_HZ):
        while events and events[0][0] <= now_s:
            at_s, act = events.pop(0)
            act(at_s)
        if not events and stepper.is_silent(now_s - _LEAD_OUT_S):
            break
        rows.append(vars(stepper.sensors(now_s)).values())
    return Gestures(*map(np.concatenate, zip(*rows, strict=True)))


class SteppedPlayer(NamedTuple):
    syllables_per_s: float

    def play(self, text: str, mapping: SpeechMapping, generator: np.random.Generator) -> Gestures:
        """Each sentence is played with one touch: detached, nearly joined or overlapping."""
        stepper, held = Stepper(read_steps(text, built_in_style()), mapping), generator.choice(HELD)
        return stepped(
            stepper, presses_s(len(stepper.steps), self.syllables_per_s, held, generator)
        )

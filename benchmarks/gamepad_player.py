"""A person with a gamepad, at the steady key player's pace, whose thumbs take time to travel.

The sizes are assumptions. No person has been measured.
"""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from benchmarks.key_players import STEADY
from glovetalk_ros.console.keys import word_keys
from glovetalk_ros.devices import gamepad
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Gestures
from glovetalk_ros.performer.text import read_text

_BUTTON_TRAVEL_S, _BUTTON_SPREAD_S = 0.08, 0.02  # the right thumb, from one button to another
_STICK_LAG_S = 0.04  # a Gaussian's deviation: the left thumb crosses in about 150 ms
_AIM = 0.04  # of the stick's full throw
_TRIGGER_LAG_S = _TRIGGER_ERROR_S = 0.02
# A button is down this long before the trigger starts a word, and after it ends one.
_MARGIN_S = 0.05
# The manual's ways to make these with the stick and the buttons.
_SPELLED = {
    "EY": "EY IY",
    "AY": "AA IH",
    "OY": "AO IH",
    "AW": "AE UH",
    "OW": "AO UH",
    "ER": "R",
    "Y": "IY",
}
_CHORDS = {
    sound: (button, held)
    for held, sounds in gamepad.LAYERS.items()
    for button, sound in zip(gamepad.FACE_BUTTONS.values(), sounds, strict=True)
}


def joy_states(
    text: str, mapping: SpeechMapping, generator: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The axes and the buttons, 100 times a second."""
    words = [word_keys(word.phonemes) for phrase in read_text(text) for word in phrase.words]
    lengths_s = [
        STEADY.interval_s * generator.lognormal(0, STEADY.spread, len(keys) + 1) for keys in words
    ]
    count = round((sum(map(sum, lengths_s)) + 0.7) * RATE_HZ)
    axes, buttons = np.zeros((count, 6)), np.zeros((count, 11), int)

    def rows(start_s: float, end_s: float | None = None) -> slice:
        return slice(round(start_s * RATE_HZ), end_s and round(end_s * RATE_HZ))

    now_s, stick_free_s = 0.3, 0.0
    for keys, (*intervals_s, rest_s) in zip(words, lengths_s, strict=True):
        ends_s = np.array([now_s, now_s + sum(intervals_s)])
        axes[rows(*ends_s + generator.normal(0, _TRIGGER_ERROR_S, 2)), 5] = -1
        sounds = [_SPELLED.get(key, key).split() for key in keys]
        for index, (parts, length_s) in enumerate(zip(sounds, intervals_s, strict=True)):
            if parts[0] in _CHORDS:
                down_s, up_s = now_s - _MARGIN_S * (not index), now_s + length_s
                if index + 1 == len(sounds):
                    up_s += min(_MARGIN_S, rest_s - 2 * _MARGIN_S)
                elif sounds[index + 1][0] in _CHORDS:
                    travel_s = generator.normal(_BUTTON_TRAVEL_S, _BUTTON_SPREAD_S)
                    up_s = max(up_s - travel_s, down_s + 0.04)
                button, held = _CHORDS[parts[0]]
                pressed = rows(down_s, up_s)
                buttons[pressed, button] = 1
                buttons[pressed, gamepad.LEFT_BUMPER] = "LB" in held
                buttons[pressed, gamepad.RIGHT_BUMPER] = "RB" in held
                axes[pressed, gamepad.LEFT_TRIGGER_AXIS] = -("LT" in held)
            else:
                for part, at_s in zip(parts, (stick_free_s, now_s + 0.6 * length_s), strict=False):
                    place = np.multiply(mapping.vowel_map[part], (-1, 1)) / gamepad.STICK_REACH
                    axes[rows(at_s), :2] = place + generator.normal(0, _AIM, 2)
                stick_free_s = now_s + length_s + _MARGIN_S
            now_s += length_s
        now_s += rest_s
    axes[:, :2] = gaussian_filter1d(axes[:, :2], _STICK_LAG_S * RATE_HZ, axis=0)
    axes[:, 5] = gaussian_filter1d(axes[:, 5], _TRIGGER_LAG_S * RATE_HZ)
    return axes, buttons


def play(text: str, mapping: SpeechMapping, generator: np.random.Generator) -> Gestures:
    pad, states = gamepad.Gamepad(mapping), zip(*joy_states(text, mapping, generator), strict=True)
    readings = [pad.read(*state, row / RATE_HZ) for row, state in enumerate(states)]
    joints_rad, position_m, contacts, volume = (
        np.array([getattr(reading, name) for reading in readings])
        for name in ("angles_rad", "position_m", "contacts", "pedal")
    )
    return Gestures(joints_rad, position_m, contacts, mapping.reach.depression(volume))

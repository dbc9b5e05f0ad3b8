"""A speaker's own tune: a small network gives the pitch at three points of each phone."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.model.sensors import RATE_HZ, Array, Gestures
from glovetalk_ros.networks.rectified import Floats, Layers, activities
from glovetalk_ros.performer.movement import HEIGHT_LIMITS
from glovetalk_ros.performer.phones import VOICED_OBSTRUENTS, VOICELESS, Phone

_POINTS = np.array([1, 3, 5]) / 6
_NEIGHBOURS = 3
_RANGE_SEMITONES = (-9.0, 11.0)
_READY_S = 0.1
# Averaging for this long keeps a hand that is not too fast from turning too sharply.
_TURNING_ROWS = int(
    np.ceil(2 * HEIGHT_LIMITS.speed_m_s / HEIGHT_LIMITS.acceleration_m_s2 * RATE_HZ)
)


class SpokenPhrase(NamedTuple):
    phones: list[Phone]
    mark: str
    begins: bool  # a sentence


def point_times_s(phones: list[Phone]) -> Array:
    return np.array([phone.start_s + _POINTS * (phone.end_s - phone.start_s) for phone in phones])


def contexts_of(phrase: SpokenPhrase) -> Floats:
    """For each phone, the kinds of those around it, and its place in the phrase."""
    phones, mark, begins = phrase
    kinds = np.array(
        [
            [phone.vowel and phone.stress == stress for stress in (1, 2, 0)]
            + [phone.name in VOICELESS, phone.name in VOICED_OBSTRUENTS, phone.first]
            for phone in phones
        ]
    )
    padded = np.pad(kinds, ((_NEIGHBOURS, _NEIGHBOURS), (0, 0)))
    around = [padded[start : start + len(phones)] for start in range(2 * _NEIGHBOURS + 1)]
    passed = np.cumsum([kinds[:, 0], kinds[:, :3].any(axis=1)], axis=1).T  # accents, syllables
    left = passed[-1] - passed
    nearness = [np.exp(-counts / scale) for counts in (passed, left) for scale in (1, 3)]
    endings = [(mark == each) * np.exp(-left / (1, 2)) for each in ".,?"]
    columns = [*around, *nearness, *endings, np.full((len(phones), 1), begins)]
    return np.hstack(columns, dtype=np.float32)


def in_tune(
    gestures: Gestures, phrases: list[SpokenPhrase], tune: Layers, reach: Reach
) -> Gestures:
    """Questions, starred words and other languages keep the tune that their rules gave them."""
    heights_m = gestures.position_m[:, 2].copy()
    for phrase in phrases:
        words = [phone.word for phone in phrase.phones]
        if phrase.mark == "?" or any(word.stressed or not word.is_english for word in words):
            continue
        semitones = activities(tune, contexts_of(phrase))[-1].ravel().clip(*_RANGE_SEMITONES)
        points_m = reach.neutral_m[2] + semitones / 12 * reach.octave_m
        times_s = point_times_s(phrase.phones).ravel()
        start, end = (round(s * RATE_HZ) for s in (times_s[0] - _READY_S, times_s[-1] + _READY_S))
        rows = np.arange(max(start, 0), min(end, len(heights_m)))
        heights_m[rows] = np.interp(rows / RATE_HZ, times_s, points_m)
    heights_m = (_slowed(heights_m) + _slowed(heights_m[::-1])[::-1]) / 2
    padded_m = np.pad(heights_m, (_TURNING_ROWS // 2, (_TURNING_ROWS - 1) // 2), "edge")
    heights_m = np.convolve(padded_m, np.full(_TURNING_ROWS, 1 / _TURNING_ROWS), "valid")
    return replace(gestures, position_m=np.column_stack([gestures.position_m[:, :2], heights_m]))


def _slowed(heights_m: Array) -> Array:
    step_m, slowed_m = HEIGHT_LIMITS.speed_m_s / RATE_HZ, [float(heights_m[0])]
    for height_m in heights_m[1:].tolist():
        slowed_m.append(min(max(height_m, slowed_m[-1] - step_m), slowed_m[-1] + step_m))
    return np.array(slowed_m)

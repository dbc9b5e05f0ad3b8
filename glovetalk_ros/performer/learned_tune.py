"""A speaker's own tune: a small network gives the pitch at three points of each phone."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.model.sensors import RATE_HZ, Array, Gestures
from glovetalk_ros.networks.rectified import Floats, Layers, activities
from glovetalk_ros.performer.following import UNVOICED_WEIGHT, followed
from glovetalk_ros.performer.movement import HAND_LIMITS, HEIGHT_LIMITS
from glovetalk_ros.performer.phones import VOICED_OBSTRUENTS, VOICELESS, Phone

_POINTS = np.array([1, 3, 5]) / 6
_NEIGHBOURS = 3
_RANGE_SEMITONES = (-9.0, 11.0)
_READY_S = 0.1
# The network misses much of the quick movement, so what is quicker than this is enlarged.
_SLOW_WINDOW, _QUICK_GAIN = np.hanning(33) / 16, 2.4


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
    """Starred words, other languages and a question's end keep the tune that rules gave them."""
    plane_m, tune_m = gestures.position_m[:, :2], gestures.position_m[:, 2].copy()
    weights = np.ones(len(tune_m))
    for phrase in phrases:
        words = [phone.word for phone in phrase.phones]
        if any(word.stressed or not word.is_english for word in words):
            continue
        times_s = point_times_s(phrase.phones).ravel()
        start, end = (round(s * RATE_HZ) for s in (times_s[0] - _READY_S, times_s[-1] + _READY_S))
        rows = np.arange(max(start, 0), min(end, len(tune_m)))
        points = activities(tune, contexts_of(phrase))[-1].ravel()
        semitones = _enlivened(np.interp(rows / RATE_HZ, times_s, points))
        learned_m = reach.neutral_m[2] + semitones / 12 * reach.octave_m
        learned = rows < _ruled_from_s(phrase) * RATE_HZ
        tune_m[rows[learned]] = learned_m[learned]
        voiceless = np.repeat([phone.name in VOICELESS for phone in phrase.phones], len(_POINTS))
        heard = np.where(voiceless, UNVOICED_WEIGHT, 1.0)
        weights[rows] = np.interp(rows / RATE_HZ, times_s, heard)
    # The height may have whatever speed and acceleration the vowels leave to it.
    used = (np.linalg.norm(np.diff(plane_m, n, axis=0), axis=1) * RATE_HZ**n for n in (1, 2))
    left = (
        np.sqrt(np.maximum(whole**2 - taken**2, least**2))
        for whole, taken, least in zip(HAND_LIMITS, used, HEIGHT_LIMITS, strict=True)
    )
    heights_m = followed(tune_m, weights, *left)
    return replace(gestures, position_m=np.column_stack([plane_m, heights_m]))


def _ruled_from_s(phrase: SpokenPhrase) -> float:
    """Few recordings ask anything, so a question is not left to them from its last accent on."""
    accents_s = [phone.start_s for phone in phrase.phones if phone.vowel and phone.stress == 1]
    return max(accents_s, default=0.0) if phrase.mark == "?" else np.inf


def _enlivened(semitones: Array) -> Array:
    slow = np.convolve(np.pad(semitones, len(_SLOW_WINDOW) // 2, "edge"), _SLOW_WINDOW, "valid")
    return np.asarray(np.clip(slow + _QUICK_GAIN * (semitones - slow), *_RANGE_SEMITONES))

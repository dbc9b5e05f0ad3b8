"""What the network is told of the last fifth of a second, in training and in playing alike.

Levels are given against the present one, so the pedal changes a sound's volume and nothing else.
"""

import math

import numpy as np

from glovetalk_ros.model.controls import F0, FORMANTS, HIGHEST, LEVELS, LOWEST, OFF_DB, V
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.learned.shape import INPUTS, LAGS, TRAITS

REMEMBERED = 32  # frames
# A frame's traits: the shares of its five levels, its formants, voicing, level and pitch.
_VOICING, LEVEL, _PITCH = 8, 9, 10
SILENT_DB = -100.0

_OFF_GAIN = 10 ** (OFF_DB / 20)
_SHARE_RANGE_DB = 40.0
_LEVEL_RANGE_DB = 36.0
_NEUTRAL_HZ = (450.0, 1450.0, 2550.0)
_PER_OCTAVE = (1.6, 2.4, 4.5)
_PITCH_RANGE_OCTAVES = 0.6


@compiled
def describe(frame: Array, usual_pitch_hz: float, traits: Floats) -> None:
    """The traits of a finite frame. One that is silent has none."""
    loudest_db, total = OFF_DB, 0.0
    for control in LEVELS:
        level_db = min(max(frame[control], OFF_DB), 0.0)
        loudest_db = max(loudest_db, level_db)
        total += max(10 ** (level_db / 20) - _OFF_GAIN, 0.0) ** 2
    traits[:] = 0.0
    traits[LEVEL] = SILENT_DB
    if total <= 10 ** (SILENT_DB / 10):
        return
    traits[LEVEL] = 10 * math.log10(total)
    for index, control in enumerate(LEVELS):
        below_db = loudest_db - min(max(frame[control], OFF_DB), 0.0)
        traits[index] = 1.5 - 3.5 * min(below_db / _SHARE_RANGE_DB, 1.0)
    for index, control in enumerate(FORMANTS):
        hz = min(max(frame[control], LOWEST[control]), HIGHEST[control])
        traits[len(LEVELS) + index] = _PER_OCTAVE[index] * math.log2(hz / _NEUTRAL_HZ[index])
    traits[_VOICING] = 2 * min(max(frame[V], 0.0), 1.0) - 1
    octaves = math.log2(max(frame[F0], LOWEST[F0]) / usual_pitch_hz)
    traits[_PITCH] = 3 * min(max(octaves, -_PITCH_RANGE_OCTAVES), _PITCH_RANGE_OCTAVES)


@compiled
def gather(history: Floats, newest: int, inputs: Floats) -> None:
    """The network's inputs, from a ring of traits."""
    now_db = history[newest % len(history), LEVEL]
    for index, lag in enumerate(LAGS):
        traits = history[(newest - lag) % len(history)]
        for trait in range(TRAITS):
            inputs[index * TRAITS + trait] = traits[trait]
        change = min(max((traits[LEVEL] - now_db) / _LEVEL_RANGE_DB, -1.0), 1.0)
        inputs[index * TRAITS + LEVEL] = 3 * change


@compiled
def traits_of(frames: Array, usual_pitch_hz: float) -> Floats:
    traits = np.empty((len(frames), TRAITS), np.float32)
    for index in range(len(frames)):
        describe(frames[index], usual_pitch_hz, traits[index])
    return traits


@compiled
def inputs_at(traits: Floats, frames: np.ndarray) -> Floats:
    """The inputs at these frames of a performance that begins or ends in silence."""
    inputs = np.empty((len(frames), INPUTS), np.float32)
    for index, frame in enumerate(frames):
        gather(traits, frame, inputs[index])
    return inputs

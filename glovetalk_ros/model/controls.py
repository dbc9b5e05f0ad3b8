"""The ten controls of the synthesizer: their order, units and ranges."""

import numpy as np

from glovetalk_ros.model.sensors import Array

CONTROLS = ("alf", "f1", "a1", "f2", "a2", "f3", "a3", "ahf", "v", "f0")
ALF, F1, A1, F2, A2, F3, A3, AHF, V, F0 = range(len(CONTROLS))
FORMANTS = (F1, F2, F3)
LEVELS = (ALF, A1, A2, A3, AHF)

# A branch at this level, or below it, is off.
OFF_DB = -62.0

# The JSRU synthesizer's codes 1 and 63, except that pitch goes on up: a low voice sings top C.
LOWEST = np.array([OFF_DB, 150, OFF_DB, 600, OFF_DB, 1400, OFF_DB, OFF_DB, 0, 25 * 2 ** (2 / 16)])
HIGHEST = np.array([0.0, 1700, 0, 3700, 0, 4500, 0, 0, 1, 1500])
SILENT_FRAME = np.array([OFF_DB, 500, OFF_DB, 1500, OFF_DB, 2500, OFF_DB, OFF_DB, 1, 110.0])

_SIX_BIT_STEPS = 62
_SIX_BIT_STEPS_PER_OCTAVE = 16


def to_unit(controls: Array) -> Array:
    """Scale the first few controls (the last axis) so that each one's range is 0 to 1."""
    count = controls.shape[-1]
    return np.asarray((controls - LOWEST[:count]) / (HIGHEST - LOWEST)[:count])


def from_unit(unit: Array) -> Array:
    """The inverse of `to_unit`."""
    count = unit.shape[-1]
    return np.asarray(LOWEST[:count] + unit * (HIGHEST - LOWEST)[:count])


def quantize(frames: Array) -> Array:
    """Round frames to the six-bit codes of the original hardware: pitch moves by 75 cents."""
    rounded = from_unit(np.rint(to_unit(frames) * _SIX_BIT_STEPS) / _SIX_BIT_STEPS)
    steps = np.rint(np.log2(frames[..., F0] / LOWEST[F0]) * _SIX_BIT_STEPS_PER_OCTAVE)
    octaves = np.minimum(steps, _SIX_BIT_STEPS) / _SIX_BIT_STEPS_PER_OCTAVE
    rounded[..., F0] = LOWEST[F0] * 2**octaves
    return rounded

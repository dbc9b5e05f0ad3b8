"""The heights nearest to a tune that an arm can follow."""

import numpy as np

from glovetalk_ros.model.sensors import RATE_HZ, Array

UNVOICED_WEIGHT = 0.1  # where no pitch is heard, the hand may be on its way

_DIFFERENCES = ((-1.0, 1.0), (1.0, -2.0, 1.0))


def followed(
    tune_m: Array, weights: Array, speed_m_s: Array | float, acceleration_m_s2: Array | float
) -> Array:
    """The path stiffens wherever it is past a limit, which may differ from step to step."""
    from scipy.linalg import solveh_banded  # slow to import, and the formant voice never needs it

    count, limits_m = len(tune_m), (speed_m_s / RATE_HZ, acceleration_m_s2 / RATE_HZ**2)
    stiffnesses = np.full(count - 1, 0.1), np.ones(count - 2)
    while True:
        bands = np.vstack([weights, np.zeros((2, count))])
        for shares, stiffness in zip(_DIFFERENCES, stiffnesses, strict=True):
            for first, share in enumerate(shares):
                for apart, other in enumerate(shares[first:]):
                    bands[apart, first : first + len(stiffness)] += share * other * stiffness
        heights_m: Array = solveh_banded(bands, weights * tune_m, lower=True)
        excesses = [np.abs(np.diff(heights_m, n)) / limit for n, limit in enumerate(limits_m, 1)]
        if max(excess.max() for excess in excesses) <= 1:
            return heights_m
        for stiffness, excess in zip(stiffnesses, excesses, strict=True):
            stiffness *= np.maximum(1.1 * excess, 1.0) ** 2

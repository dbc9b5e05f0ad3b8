"""The frequencies at which speech is measured, and at which a learned voice describes it."""

import numpy as np

TOP_HZ = 11025.0
BANDS = 80
_CORNER_HZ = 700.0  # of the mel scale


def band_place(hz: np.ndarray) -> np.ndarray:
    """Where frequencies lie among the bands, from 0 to BANDS - 1."""
    return np.asarray((BANDS - 1) * np.log1p(hz / _CORNER_HZ) / np.log1p(TOP_HZ / _CORNER_HZ))


BAND_HZ = _CORNER_HZ * np.expm1(np.linspace(0, np.log1p(TOP_HZ / _CORNER_HZ), BANDS))
BAND_WIDTH_HZ = np.gradient(BAND_HZ)
# How periodic the voice is, is measured between these.
PERIODIC_EDGES_HZ = np.array([0.0, 800, 1600, 2600, 3800, 5200, 7000, 9000])
PERIODIC_BANDS = len(PERIODIC_EDGES_HZ) - 1

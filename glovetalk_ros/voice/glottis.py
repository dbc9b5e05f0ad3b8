"""The voiced source: one band-limited glottal pulse, stored at many fractions of a sample."""

from functools import lru_cache

import numpy as np

from glovetalk_ros.model.sensors import Array

PULSE_PHASES = 32
PULSE_S = 0.009
CLOSURE_S = 0.005  # where in the stored pulse the folds close, which is what excites the formants

_OPEN_S = 0.0035
_FLAT_FROM_HZ = 50.0
_FLAT_TO_HZ = 6000.0
_NOTHING_ABOVE_HZ = 7700.0


@lru_cache(maxsize=4)
def pulse_table(sample_rate: int) -> Array:
    """Row k is the pulse as sampled k / PULSE_PHASES of a sample after it began.

    As in Holmes (1973), it has the phase of the glottal flow's second derivative and a flat
    spectrum, so that the five levels alone decide the balance of a sound.
    """
    length = round(PULSE_S * sample_rate)
    fine_length = 4 * length * PULSE_PHASES
    hz = np.fft.rfftfreq(fine_length, 1 / (sample_rate * PULSE_PHASES))
    hz = hz[(hz > 0) & (hz < _NOTHING_ABOVE_HZ)]
    # The flow is t^3 - t^4 while the folds are open; this is that, transformed about the closure.
    s = 2j * np.pi * hz * _OPEN_S
    spectrum = 1 + 6 / s + 18 / s**2 + 24 / s**3 + np.exp(s) * (6 / s**2 - 24 / s**3)
    edge = np.clip((hz - _FLAT_TO_HZ) / (_NOTHING_ABOVE_HZ - _FLAT_TO_HZ), 0, 1)
    magnitude = np.cos(edge * np.pi / 2) ** 2 * hz / np.hypot(hz, _FLAT_FROM_HZ)
    delayed = magnitude * np.exp(1j * (np.angle(spectrum) - 2 * np.pi * hz * CLOSURE_S))
    fine = np.fft.irfft(np.concatenate([[0], delayed]), fine_length) * PULSE_PHASES

    count = length * PULSE_PHASES + 1
    window = np.sin(np.linspace(0, np.pi, count)) ** 2
    pulse = fine[:count] * np.minimum(1, 2 * window)
    pulse -= window * pulse.sum() / window.sum()  # no offset, so no thump when a level moves
    table: Array = pulse[np.arange(PULSE_PHASES + 1)[:, None] + PULSE_PHASES * np.arange(length)]
    return table

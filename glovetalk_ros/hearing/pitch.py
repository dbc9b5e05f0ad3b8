"""The pitch of speech: peaks of normalized cross-correlation, joined by the cheapest path."""

import numpy as np
from scipy.signal import resample_poly

from glovetalk_ros.model.sensors import RATE_HZ, Array

LOWEST_HZ, HIGHEST_HZ = 65.0, 600.0

_RATE_HZ = 8000
_WINDOW = 160
_CANDIDATES = 5
# Costs, in units of correlation.
_UNVOICED = 0.55
_VOICING_CHANGE = 0.2
_PER_OCTAVE_LEAPT = 0.9
_PER_OCTAVE_DOWN = 0.03  # a sound that repeats after one period also does after two
_PER_OCTAVE_ASTRAY = 0.8
_USUAL_OCTAVES = (-0.6, 1.1)  # a lively voice leaps further up than down


def track_pitch(samples: Array, sample_rate: int) -> Array:
    """Hertz at every 10 ms from the first sample, and 0 where there is no voice."""
    count = len(samples) * RATE_HZ // sample_rate
    low = np.convolve(resample_poly(samples, _RATE_HZ, sample_rate), np.hanning(7), "same")
    low -= np.convolve(low, np.hanning(241) / 120, "same")  # less any rumble
    hz, strength = _candidates(low, count)
    octaves = np.log2(hz)
    costs = 1 - strength + _PER_OCTAVE_DOWN * (np.log2(HIGHEST_HZ) - octaves)
    track = _cheapest(hz, costs)
    if not track.any():
        return track
    octaves -= np.log2(np.median(track[track > 0]))
    astray = np.abs(octaves - np.clip(octaves, *_USUAL_OCTAVES))
    return _cheapest(hz, costs + _PER_OCTAVE_ASTRAY * astray)


def bridged(pitch_hz: Array) -> Array:
    """A track that glides through its unvoiced stretches. It must have a voiced one."""
    voiced = np.flatnonzero(pitch_hz)
    return np.exp(np.interp(np.arange(len(pitch_hz)), voiced, np.log(pitch_hz[voiced])))


def _candidates(samples: Array, count: int) -> tuple[Array, Array]:
    lags = np.arange(int(_RATE_HZ / HIGHEST_HZ) - 1, int(_RATE_HZ / LOWEST_HZ) + 2)
    margin = _WINDOW + lags[-1]
    padded = np.pad(samples, margin)
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)
    hop = _RATE_HZ // RATE_HZ
    power = np.convolve(padded**2, np.ones(_WINDOW), "valid")
    quiet = 1e-4 * np.quantile(power, 0.95) + 1e-20
    alike = np.empty((count, len(lags)))
    for column, lag in enumerate(lags):
        first = margin - (_WINDOW + lag) // 2
        early, late = (slice(at, at + count * hop, hop) for at in (first, first + lag))
        product = np.einsum("ij,ij->i", windows[early], windows[late])
        alike[:, column] = product / (np.sqrt(power[early] * power[late]) + quiet)
    before, at, after = alike[:, :-2], alike[:, 1:-1], alike[:, 2:]
    peaks = (at > before) & (at >= after)
    shift = np.where(peaks, (after - before) / np.maximum(4 * at - 2 * (before + after), 1e-9), 0)
    heights = np.where(peaks, at + shift * (after - before) / 4, -1)
    best = np.argsort(lags[1:-1] * 1e-3 - heights, axis=1)[:, :_CANDIDATES]
    hz = _RATE_HZ / (lags[1:-1] + shift)
    return np.take_along_axis(hz, best, 1), np.take_along_axis(heights, best, 1)


def _cheapest(hz: Array, costs: Array) -> Array:
    count = len(hz)
    costs = np.column_stack([costs, np.full(count, _UNVOICED)])
    steps = np.full((count, _CANDIDATES + 1, _CANDIDATES + 1), _VOICING_CHANGE)
    steps[:, -1, -1] = 0
    steps[1:, :-1, :-1] = _PER_OCTAVE_LEAPT * np.abs(np.log2(hz[1:, :, None] / hz[:-1, None]))
    totals = costs.copy()
    for frame in range(1, count):
        totals[frame] += (totals[frame - 1] + steps[frame]).min(axis=1)
    came_from = (totals[:-1, None] + steps[1:]).argmin(axis=2)
    path = np.full(count, totals[-1].argmin())
    for frame in range(count - 2, -1, -1):
        path[frame] = came_from[frame, path[frame + 1]]
    return np.asarray(np.column_stack([hz, np.zeros(count)])[np.arange(count), path])

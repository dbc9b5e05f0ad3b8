"""Speech as a source and a filter, every 10 ms: pitch, spectral envelope and periodicity."""

from dataclasses import dataclass

import numpy as np
from scipy import fft

from glovetalk_ros.hearing.pitch import bridged, track_pitch
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.voice.bands import BAND_HZ, BAND_WIDTH_HZ, PERIODIC_EDGES_HZ, TOP_HZ

SAMPLE_RATE = int(2 * TOP_HZ)

_LENGTH = 1024
_HZ = fft.rfftfreq(_LENGTH, 1 / SAMPLE_RATE)
_PERIODS = 3
_UNVOICED_HZ = 200.0  # sets the window where there is no pitch
_FLOOR = 1e-16


@dataclass(frozen=True)
class Spectra:
    pitch_hz: Array  # 0 where there is no voice
    envelope: Array  # at each of BAND_HZ, the log of the amplitude in one hertz
    periodic: Array  # the share of the power that repeats, between PERIODIC_EDGES_HZ

    @property
    def level_db(self) -> Array:
        """Loudness, as RMS against full scale."""
        return np.asarray(10 * np.log10(power(self.envelope)))

    @property
    def tune_hz(self) -> Array:
        """The pitch, gliding through what is unvoiced."""
        return bridged(self.pitch_hz)


def power(envelope: Array | Floats) -> Array:
    return np.asarray(np.exp(2 * envelope) @ BAND_WIDTH_HZ)


def analyse(samples: Array) -> Spectra:
    """Measure at least a tenth of a second of sound at SAMPLE_RATE."""
    pitch_hz = track_pitch(samples, SAMPLE_RATE)
    hz = np.where(pitch_hz > 0, pitch_hz, _UNVOICED_HZ)[:, None]
    centres = np.arange(len(hz))[:, None] * SAMPLE_RATE / RATE_HZ
    padded = np.pad(samples, _LENGTH).astype(np.float32)
    envelope = _envelope(np.abs(_spectrum(padded, centres, hz)) ** 2, hz, pitch_hz)
    voiced = np.flatnonzero(pitch_hz)
    periodic = np.zeros((len(hz), len(PERIODIC_EDGES_HZ) - 1))
    periodic[voiced] = _periodic(padded, centres[voiced], hz[voiced])
    return Spectra(pitch_hz, envelope.astype(np.float32), periodic)


def _spectrum(padded: Floats, centres: Array, hz: Array) -> Array:
    """Under a window of three periods, whose power does not depend on where the pulses fall."""
    offsets = np.arange(_LENGTH) - _LENGTH // 2
    turns = (offsets * hz / SAMPLE_RATE / _PERIODS).astype(np.float32)
    window = np.cos(np.pi * np.clip(turns, -0.5, 0.5)) ** 2
    window /= np.sqrt(np.sum(window**2, axis=1, keepdims=True) * SAMPLE_RATE / 2)
    pieces = padded[np.rint(centres).astype(int) + offsets + _LENGTH] * window
    pieces -= window * pieces.sum(axis=1, keepdims=True) / window.sum(axis=1, keepdims=True)
    return np.asarray(fft.rfft(pieces))


def _envelope(powers: Array, hz: Array, pitch_hz: Array) -> Array:
    """Smooth the harmonics away, as in Morise's CheapTrick (2015)."""
    powers = powers.astype(float)
    mirrored = np.clip(np.rint((hz - _HZ) / _HZ[1]).astype(int), 0, None)
    powers += np.take_along_axis(powers, mirrored, 1) * ((hz > _HZ) & (pitch_hz[:, None] > 0))
    periods = np.arange(len(_HZ)) / SAMPLE_RATE * hz
    smooth = fft.idct(fft.dct(powers, 1) * np.sinc(2 / 3 * periods), 1)
    logs = np.log(np.maximum(smooth, 1e-9 * powers.max(axis=1, keepdims=True) + _FLOOR))
    lifter = np.sinc(periods) * (1.3 - 0.3 * np.cos(2 * np.pi * periods))
    smooth = np.exp(fft.idct(fft.dct(logs, 1) * lifter, 1))
    shares = np.maximum(1 - np.abs(_HZ[:, None] - BAND_HZ) / BAND_WIDTH_HZ, 0)
    return np.asarray(0.5 * np.log(smooth @ (shares / shares.sum(axis=0))))


def _periodic(padded: Floats, centres: Array, hz: Array) -> Array:
    """How like itself each band is one period later."""
    half = SAMPLE_RATE / hz / 2
    early, late = (_spectrum(padded, centres + shift, hz) for shift in (-half, half))
    slip = np.rint(centres + half) - np.rint(centres - half) - 2 * half
    crossed = early * late.conj() * np.exp(2j * np.pi * slip * _HZ / SAMPLE_RATE)
    edges = np.searchsorted(_HZ, PERIODIC_EDGES_HZ)
    shared, first, second = (
        np.abs(np.add.reduceat(each, edges, axis=1))[:, :-1].astype(float)
        for each in (crossed, np.abs(early) ** 2, np.abs(late) ** 2)
    )
    return np.asarray(shared / (np.sqrt(first * second) + _FLOOR))

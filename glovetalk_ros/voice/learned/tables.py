"""From the network's spectrum to one period of the voice and a loop of noise."""

import math

import numpy as np

from glovetalk_ros.model.controls import V
from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.bands import (
    BAND_HZ,
    BAND_WIDTH_HZ,
    BANDS,
    PERIODIC_BANDS,
    PERIODIC_EDGES_HZ,
    TOP_HZ,
    band_place,
)
from glovetalk_ros.voice.goals import FULL_LEVEL_RMS
from glovetalk_ros.voice.learned.shape import VOICING
from glovetalk_ros.voice.learned.state import NOISE, NOISE_RATE_HZ, PULSE, TABLE_LENGTH
from glovetalk_ros.voice.sources import next_noise
from glovetalk_ros.voice.state import KNEE, State

_MOST_HARMONICS = TABLE_LENGTH // 4
_MOST_GAIN = 4.0  # over the level that the controls ask for
_BIN_HZ = NOISE_RATE_HZ / TABLE_LENGTH
_PLACE_STEP_HZ = 5.0
_PLACES = band_place(np.arange(0, TOP_HZ + _PLACE_STEP_HZ, _PLACE_STEP_HZ)).astype(np.float32)
_MIDDLES_HZ = (PERIODIC_EDGES_HZ[1:] + PERIODIC_EDGES_HZ[:-1]) / 2
_PERIODIC_PLACES = np.interp(BAND_HZ, _MIDDLES_HZ, np.arange(PERIODIC_BANDS))
_BITS = TABLE_LENGTH.bit_length() - 1
_REVERSED = np.array([int(f"{index:0{_BITS}b}"[::-1], 2) for index in range(TABLE_LENGTH)])
# From index n on lie the n turns that the pass with halves of n needs.
_TURNS = np.concatenate([[0], *(np.pi * np.arange(2**n) / 2**n for n in range(_BITS))])
_COS, _SIN = np.cos(_TURNS).astype(np.float32), np.sin(_TURNS).astype(np.float32)


def _minimum_phase() -> Floats:
    """Row k is the phase at each band that one neper in band k brings with it."""
    hz = np.linspace(0, TOP_HZ, 1025)
    cepstra = np.fft.irfft([np.interp(hz, BAND_HZ, row) for row in np.eye(BANDS)])
    phases = np.fft.rfft(2 * cepstra[:, : len(hz) - 1], cepstra.shape[1]).imag
    return np.array([np.interp(BAND_HZ, hz, row) for row in phases], np.float32)


_MINIMUM_PHASE = _minimum_phase()


@compiled
def _between(values: Floats, place: float) -> float:
    below = min(int(place), len(values) - 2)
    value: float = values[below] + (place - below) * (values[below + 1] - values[below])
    return value


@compiled
def _split(state: State) -> float:
    """Share each band's amplitude between voice and noise, and return the whole power."""
    outputs, angles = state.outputs, state.angles
    voicing = min(max(2.5 * outputs[VOICING] - 0.5, 0.0), 1.0, max(8 * state.frame[V], 0.0))
    angles[:] = 0.0
    total = 0.0
    for band in range(BANDS):
        nepers, row = min(max(outputs[band], np.float32(-30)), np.float32(5)), _MINIMUM_PHASE[band]
        for other in range(BANDS):
            angles[other] += nepers * row[other]
        irregular = min(max(1 - _between(outputs[BANDS:VOICING], _PERIODIC_PLACES[band]), 0), 1)
        # Most of what does not repeat in speech is the change from one period to the next.
        share = voicing * (1 - irregular**2) * (1 - state.breath * min(band / 30, 1.0) ** 2)
        amplitude = math.exp(nepers)
        state.voiced[band] = amplitude * math.sqrt(share)
        state.noisy[band] = amplitude * math.sqrt(1 - share)
        total += amplitude**2 * BAND_WIDTH_HZ[band]
    return total


@compiled
def _place(state: State, hz: float) -> float:
    place: float = _PLACES[int(hz / state.formant_scale / _PLACE_STEP_HZ + 0.5)]
    return place


@compiled
def _add_harmonics(state: State, top_hz: float) -> float:
    """Return the gain that gives them the voice's power, wherever they fall on its formants."""
    real, imag, pitch_hz = state.new[0], state.new[1], state.pitch_hz
    lowest_hz = min(pitch_hz, state.usual_pitch_hz * state.pitch_ratio) / 2
    wanted = passed = 0.0
    for band in range(BANDS):
        if lowest_hz < BAND_HZ[band] < top_hz:
            band_power = state.voiced[band] ** 2 * BAND_WIDTH_HZ[band]
            wanted += band_power
            passed += band_power * (BAND_HZ[band] < pitch_hz / 2)
    made = 1e-30
    for harmonic in range(1, min(int(top_hz / pitch_hz), _MOST_HARMONICS) + 1):
        place = _place(state, harmonic * pitch_hz)
        harmonic_power = _between(state.voiced, place) ** 2 * pitch_hz
        if harmonic == 1:  # a singer lifts a formant that the note has passed
            harmonic_power += passed
        made += harmonic_power
        height, angle = math.sqrt(harmonic_power / 2), np.float32(_between(state.angles, place))
        up, down = _REVERSED[harmonic], _REVERSED[TABLE_LENGTH - harmonic]
        real[up] = real[down] = height * math.cos(angle)
        imag[up] = height * math.sin(angle)
        imag[down] = -imag[up]
    return math.sqrt(wanted / made)


@compiled
def _add_noise(state: State, top_hz: float) -> None:
    real, imag, seed = state.new[0], state.new[1], state.seed
    for index in range(1, int(top_hz / _BIN_HZ) + 1):
        height = _between(state.noisy, _place(state, index * _BIN_HZ)) * math.sqrt(_BIN_HZ / 4)
        seed, along = next_noise(seed)
        seed, across = next_noise(seed)
        up, down = _REVERSED[index], _REVERSED[TABLE_LENGTH - index]
        real[up] -= height * across
        real[down] += height * across
        imag[up] += height * along
        imag[down] += height * along
    state.seed = seed


@compiled
def _inverse_fft(real: Floats, imag: Floats) -> None:
    """In place, from the order of reversed bits. Numba has no FFT of its own."""
    half = np.uint64(1)
    while half < TABLE_LENGTH:
        for start in range(np.uint64(0), np.uint64(TABLE_LENGTH), half + half):
            for index in range(half):
                low, high = np.uint64(start) + index, np.uint64(start) + index + half
                cos, sin = _COS[half + index], _SIN[half + index]
                turned_real = real[high] * cos - imag[high] * sin
                turned_imag = real[high] * sin + imag[high] * cos
                real[high], imag[high] = real[low] - turned_real, imag[low] - turned_imag
                real[low] += turned_real
                imag[low] += turned_imag
        half += half


@compiled
def fill_tables(state: State, level_db: float) -> None:
    """One transform makes both: the period is its real part, and the noise its imaginary part."""
    total = _split(state)
    top_hz = min(TOP_HZ * state.formant_scale, 0.47 * state.sample_rate)
    state.new[:] = 0.0
    pulse_gain = _add_harmonics(state, top_hz)
    _add_noise(state, top_hz)
    pulse, noise = state.new[PULSE], state.new[NOISE]
    _inverse_fft(pulse, noise)
    pulse_peak = noise_peak = np.float32(0)
    for index in range(TABLE_LENGTH):
        pulse_peak = max(pulse_peak, abs(pulse[index]))
        noise_peak = max(noise_peak, abs(noise[index]))
    gain = FULL_LEVEL_RMS * state.gain * 10 ** (level_db / 20) * min(1, _MOST_GAIN / total**0.5)
    gain = min(gain, KNEE / (pulse_gain * pulse_peak + noise_peak + 1e-30))
    for index in range(TABLE_LENGTH):
        pulse[index] *= np.float32(gain * pulse_gain)
        noise[index] *= np.float32(gain)

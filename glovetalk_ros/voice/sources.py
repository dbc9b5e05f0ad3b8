"""What drives the branches: glottal pulses and noise."""

import math

import numpy as np

from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.glottis import PULSE_PHASES, PULSE_S
from glovetalk_ros.voice.state import BRANCHES, LONGEST_TICK, RING_LENGTH, State

_COUNTING = np.arange(1.0, LONGEST_TICK + 1)
_SEED_BITS = np.uint64(2**48 - 1)  # the generator is that of drand48


@compiled
def next_noise(seed: np.uint64) -> tuple[np.uint64, float]:
    """The next seed, and a sample of white noise with unit power."""
    seed = seed * np.uint64(25214903917) + np.uint64(11)
    return seed, float(np.int64(seed & _SEED_BITS) - 2**47) * (math.sqrt(3) / 2**47)


@compiled
def add_pulse(state: State, late_samples: float, skipped: int) -> None:
    rate = state.sample_rate
    length = round(PULSE_S * rate)
    place = late_samples * PULSE_PHASES
    row = min(int(place), PULSE_PHASES - 1)
    height = math.sqrt(rate / max(state.pitch_hz, 60.0))  # the same power at every pitch
    second = height * (place - row)
    first = height - second
    source, left, at = skipped, length - skipped, int(np.int64(state.ring_at))
    while left:  # in two pieces where the ring wraps, so that each loop is vectorized
        count = min(left, RING_LENGTH - at)
        ring = state.ring[at:]
        table, following = state.pulses[row][source:], state.pulses[row + 1][source:]
        for index in range(count):
            ring[index] += first * table[index] + second * following[index]
        source, left, at = source + count, left - count, 0


@compiled
def excite(state: State, count: int) -> None:
    """Fill each branch's drive with its mixture of pulses and noise."""
    phase, seed, at = state.phase, state.seed, state.ring_at
    phase_step = state.pitch_hz / state.sample_rate
    ring, voice, noise = state.ring, state.voice, state.noise
    for index in range(count):
        phase += phase_step
        if phase >= 1:
            phase -= 1
            state.ring_at = at
            add_pulse(state, phase / phase_step, 0)
        voice[index] = ring[at]
        ring[at] = 0.0
        at = (at + np.uint64(1)) & np.uint64(RING_LENGTH - 1)
        seed, noise[index] = next_noise(seed)
    state.phase, state.seed, state.ring_at = phase, seed, at

    for branch in range(BRANCHES):
        sin, drive = state.sin[branch], state.drives[branch]
        voiced_gain = sin * state.voiced_gain[branch]
        voiced_slope = sin * state.voiced_slope[branch]
        noise_gain, noise_slope = sin * state.noise_gain[branch], sin * state.noise_slope[branch]
        for index in range(count):
            voiced = (voiced_gain + _COUNTING[index] * voiced_slope) * voice[index]
            noisy = (noise_gain + _COUNTING[index] * noise_slope) * noise[index]
            drive[index] = voiced + noisy
        state.voiced_gain[branch] += count * state.voiced_slope[branch]
        state.noise_gain[branch] += count * state.noise_slope[branch]

"""The parallel formant synthesizer, after Holmes (1983), as one compiled function.

All of its memory is one float64 array, laid out by the offsets below, so a C callback can carry
it as a pointer. Each branch is a complex one-pole filter: its state only ever turns and shrinks,
so no movement of the controls can make it click or grow.
"""

import itertools
import math

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.model.controls import (
    A1,
    A2,
    A3,
    AHF,
    ALF,
    F0,
    F1,
    F2,
    F3,
    HIGHEST,
    LOWEST,
    OFF_DB,
    V,
)
from glovetalk_ros.model.sensors import RATE_HZ, STALE_AFTER_S, Array
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.glottis import CLOSURE_S, PULSE_PHASES, PULSE_S

Samples = NDArray[np.float32]

CEILING = 0.89  # 1 dB below full scale
FULL_LEVEL_RMS = 0.125  # one branch at 0 dB; the rest is room for peaks and the other branches

BRANCHES = 7  # FN, F1, F2, F3, and the high band: F4, F5, F6
_TICKS_PER_S = 400
# In samples, with room for the highest sample rate.
_RING_LENGTH = 1024
_LONGEST_TICK = 240

# Single values, and the frame.
FRAME_COUNT, TRANSPOSE, FORMANT_SCALE, BREATH, NASAL_WIDENING, SAMPLE_RATE = range(6)
_SEEN_COUNT, _AGE, _TICK_LEFT, _PITCH_GOAL, _PITCH, _PHASE, _SEED, _RING_AT = range(6, 14)
_AWAKE, _FADING, _ALL_PASS, _MID_LOW, _HIGH_LOW, _HIGH_LOWER = range(14, 20)
_ALL_PASS_POLE, _MID_POLE, _HIGH_POLE, _GAIN_STEP, _GLIDE_STEP, _FADE_STEP = range(20, 26)
FRAME = 26
# One value for each branch.
_rows = itertools.count(40, 8)
FIXED_HZ, VOICED_WIDTH, NOISE_WIDTH, WIDTH_PER_HZ = itertools.islice(_rows, 4)
VOICED_SHARE, NOISE_SHARE = itertools.islice(_rows, 2)
_HZ_GOAL, _RADIUS_GOAL, _VOICED_GOAL, _NOISE_GOAL = itertools.islice(_rows, 4)
_HZ, _RADIUS, _VOICED, _NOISE, _VOICED_SLOPE, _NOISE_SLOPE = itertools.islice(_rows, 6)
_COS, _SIN, _REAL, _IMAG, _RING = itertools.islice(_rows, 5)
_SOURCES = _RING + _RING_LENGTH
_DRIVES = _SOURCES + 2 * _LONGEST_TICK
PULSES = _DRIVES + BRANCHES * _LONGEST_TICK

_COUNTING = np.arange(1.0, _LONGEST_TICK + 1)
_TURN = 2 * math.pi
_NEPERS_PER_DB = math.log(10) / 20
_OFF_GAIN = 10 ** (OFF_DB / 20)
_SEED_BITS = np.uint64(2**48 - 1)  # a float64 holds this many exactly
_KNEE = 0.8
_NOISE_CREST = 3.5
_F4_ABOVE_F3_HZ = 700.0
_HISS_HZ_PER_DB = 60.0
# Each branch turns from noise to voice over a third of V's range, the low ones first.
_VOICED_FROM = (0.0, 1 / 12, 1 / 6, 1 / 3, 1 / 2, 2 / 3, 2 / 3)
_LEVEL_OF = (ALF, A1, A2, A3, AHF, AHF, AHF)


def new_state(sample_rate: int, pulses: Array) -> Array:
    """A silent synthesizer that still lacks its voice's constants."""
    state = np.concatenate([np.zeros(PULSES), pulses.ravel()])
    state[SAMPLE_RATE] = sample_rate
    tangent = math.tan(math.pi * 270 / sample_rate)
    state[_ALL_PASS_POLE] = (1 - tangent) / (1 + tangent)
    state[[_MID_POLE, _HIGH_POLE]] = np.exp(-_TURN * np.array([640, 1800]) / sample_rate)
    time_constants_s = np.array([0.0022, 0.004, 0.006])
    state[[_GAIN_STEP, _GLIDE_STEP, _FADE_STEP]] = -np.expm1(-1 / _TICKS_PER_S / time_constants_s)
    return state


@compiled
def _control(state: Array, index: int) -> float:
    value: float = min(max(state[FRAME + index], LOWEST[index]), HIGHEST[index])
    return value


@compiled
def _fade(state: Array) -> None:
    state[_FADING] = 1.0
    for branch in range(BRANCHES):
        state[_VOICED_GOAL + branch] = state[_NOISE_GOAL + branch] = 0.0


@compiled
def _aim(state: Array) -> None:
    """Turn the newest frame into a goal for each branch."""
    for index in range(len(LOWEST)):
        # A level far above full scale is a mistake, not a request for the loudest sound.
        value = state[FRAME + index]
        if not math.isfinite(value) or (HIGHEST[index] == 0 and value > 20):
            _fade(state)
            return
    state[_FADING] = 0.0
    rate, scale = state[SAMPLE_RATE], state[FORMANT_SCALE]
    pitch_hz = state[_PITCH_GOAL] = _control(state, F0) * state[TRANSPOSE]
    fn_hz, f1_hz = state[FIXED_HZ], _control(state, F1)
    # The high band keeps above F3, and a hiss with little F3 in it, as S is, lies higher still.
    hiss_db = min(max(_control(state, AHF) - _control(state, A3), 0.0), 25.0)
    lift_hz = max(
        _control(state, F3) + _F4_ABOVE_F3_HZ - state[FIXED_HZ + 4],
        _HISS_HZ_PER_DB * hiss_db * min(2 - 2 * _control(state, V), 1.0),
    )
    formants_hz = (0.0, f1_hz, _control(state, F2), _control(state, F3), lift_hz, lift_hz, 0.0)
    nasality = min(max((_control(state, ALF) - _control(state, A1) + 2) / 8, 0.0), 1.0)

    peak = f1_below = 0.0
    for branch in (1, 0, 2, 3, 4, 5, 6):  # FN needs to know F1
        voiced = min(max(3 * (_control(state, V) - _VOICED_FROM[branch]), 0.0), 1.0)
        width_hz = state[VOICED_WIDTH + branch] * voiced + state[NOISE_WIDTH + branch] * (
            1 - voiced
        )
        width_hz += state[WIDTH_PER_HZ + branch] * formants_hz[branch]
        if 1 <= branch <= 3:
            width_hz *= 1 + state[NASAL_WIDENING] * nasality * voiced
        # A narrow formant between the harmonics of a high note would vanish.
        width_hz = max(width_hz, 0.4 * pitch_hz)
        voiced *= 1 - state[BREATH] * (0.05 if branch < 2 else 1.0)

        level = max(math.exp(_control(state, _LEVEL_OF[branch]) * _NEPERS_PER_DB) - _OFF_GAIN, 0.0)
        if level < 1e-9:
            level = 0.0
        if branch == 1:
            skirt = f1_hz / math.sqrt((f1_hz**2 - fn_hz**2) ** 2 + (width_hz * fn_hz) ** 2)
            f1_below = 0.5 * level * skirt * math.sqrt(width_hz * state[VOICED_WIDTH])
        elif branch == 0 and level > 0:
            # ALF fixes the whole level below F1, so FN supplies only what F1's skirt does not.
            level *= level / math.sqrt(level**2 + f1_below**2)
        voiced_rms = FULL_LEVEL_RMS * level * math.sqrt(voiced) * state[VOICED_SHARE + branch]
        noise_rms = FULL_LEVEL_RMS * level * math.sqrt(1 - voiced) * state[NOISE_SHARE + branch]
        decay = math.pi * width_hz / pitch_hz
        peak += voiced_rms * 2 * math.sqrt(min(decay, 8.0)) * (1 + 0.6 / (decay * math.sqrt(decay)))
        peak += noise_rms * _NOISE_CREST

        step = math.pi * width_hz / rate
        radius = state[_RADIUS_GOAL + branch] = (2 - step) / (2 + step)
        drive = math.sqrt(2 * (1 - radius**2))  # unit power out for unit white power in
        state[_VOICED_GOAL + branch] = voiced_rms * drive
        state[_NOISE_GOAL + branch] = noise_rms * drive
        hz = (state[FIXED_HZ + branch] + formants_hz[branch]) * scale
        state[_HZ_GOAL + branch] = min(hz, 0.44 * rate)

    if peak > _KNEE:  # turning every branch down alike adds no distortion
        for branch in range(BRANCHES):
            state[_VOICED_GOAL + branch] *= _KNEE / peak
            state[_NOISE_GOAL + branch] *= _KNEE / peak


@compiled
def _add_pulse(state: Array, late_samples: float, skipped: int) -> None:
    rate = state[SAMPLE_RATE]
    length = round(PULSE_S * rate)
    place = late_samples * PULSE_PHASES
    row = min(int(place), PULSE_PHASES - 1)
    height = math.sqrt(rate / max(state[_PITCH], 60.0))  # the same power at every pitch
    second = height * (place - row)
    first = height - second
    source, left, at = PULSES + row * length + skipped, length - skipped, int(state[_RING_AT])
    while left:  # in two pieces where the ring wraps, so that each loop is vectorized
        count = min(left, _RING_LENGTH - at)
        ring, table, following = state[_RING + at :], state[source:], state[source + length :]
        for index in range(count):
            ring[index] += first * table[index] + second * following[index]
        source, left, at = source + count, left - count, 0


@compiled
def _wake(state: Array) -> None:
    """Start a sound on its own formants, with a pulse at once."""
    for branch in range(BRANCHES):
        state[_HZ + branch] = state[_HZ_GOAL + branch]
        state[_RADIUS + branch] = state[_RADIUS_GOAL + branch]
    state[_PITCH] = state[_PITCH_GOAL]
    state[_SEED] = state[FRAME_COUNT]  # the noise does not depend on when the last sound died
    for index in range(_RING_LENGTH):
        state[_RING + index] = 0.0
    skipped_s = min(CLOSURE_S - 0.002, 0.9 / state[_PITCH])
    state[_PHASE] = skipped_s * state[_PITCH]
    _add_pulse(state, 0.0, int(skipped_s * state[SAMPLE_RATE]))


@compiled
def _tick(state: Array) -> None:
    """Move every branch one step toward its goal."""
    rate = state[SAMPLE_RATE]
    length = state[_TICK_LEFT] = math.ceil(rate / _TICKS_PER_S)
    if state[_AGE] > STALE_AFTER_S * rate:
        _fade(state)
    wanted = sounding = 0.0
    for branch in range(BRANCHES):
        wanted += state[_VOICED_GOAL + branch] + state[_NOISE_GOAL + branch]
        sounding += state[_VOICED + branch] + state[_NOISE + branch]
        sounding += abs(state[_REAL + branch]) + abs(state[_IMAG + branch])
    if wanted == 0 and sounding < 1e-5:
        state[_AWAKE] = 0.0
        state[_ALL_PASS] = state[_MID_LOW] = state[_HIGH_LOW] = state[_HIGH_LOWER] = 0.0
        for index in range(_VOICED, _RING):
            state[index] = 0.0
        return
    if not state[_AWAKE]:
        state[_AWAKE] = 1.0
        _wake(state)

    slope = (state[_FADE_STEP] if state[_FADING] else state[_GAIN_STEP]) / length
    glide, radians_per_hz = state[_GLIDE_STEP], _TURN / rate
    state[_PITCH] += glide * (state[_PITCH_GOAL] - state[_PITCH])
    for branch in range(BRANCHES):
        # The offsets keep an idle branch out of the slow subnormal numbers.
        voiced_gap = state[_VOICED_GOAL + branch] + 1e-20 - state[_VOICED + branch]
        noise_gap = state[_NOISE_GOAL + branch] + 1e-20 - state[_NOISE + branch]
        state[_VOICED_SLOPE + branch] = slope * voiced_gap
        state[_NOISE_SLOPE + branch] = slope * noise_gap
        state[_HZ + branch] += glide * (state[_HZ_GOAL + branch] - state[_HZ + branch])
        state[_RADIUS + branch] += glide * (state[_RADIUS_GOAL + branch] - state[_RADIUS + branch])
        # A Pade form of exp(i angle): exactly of unit length, and within a cent of the angle.
        angle = state[_HZ + branch] * radians_per_hz
        square = angle * angle
        real, imag = 1680 + square * (square - 180), angle * (840 - 20 * square)
        scale = state[_RADIUS + branch] / (real * real + imag * imag)
        state[_COS + branch] = scale * (real * real - imag * imag)
        state[_SIN + branch] = scale * 2 * real * imag


@compiled
def _excite(state: Array, count: int) -> None:
    """Fill each branch's drive with its mixture of pulses and noise."""
    phase, seed, at = state[_PHASE], np.uint64(state[_SEED]), np.uint64(state[_RING_AT])
    phase_step = state[_PITCH] / state[SAMPLE_RATE]
    ring, voice, noise = state[_RING:], state[_SOURCES:], state[_SOURCES + _LONGEST_TICK :]
    for index in range(count):
        phase += phase_step
        if phase >= 1:
            phase -= 1
            state[_RING_AT] = at
            _add_pulse(state, phase / phase_step, 0)
        voice[index] = ring[at]
        ring[at] = 0.0
        at = (at + np.uint64(1)) & np.uint64(_RING_LENGTH - 1)
        seed = seed * np.uint64(25214903917) + np.uint64(11)
        noise[index] = (np.int64(seed & _SEED_BITS) - 2**47) * (math.sqrt(3) / 2**47)
    state[_PHASE], state[_SEED], state[_RING_AT] = phase, seed & _SEED_BITS, at

    for branch in range(BRANCHES):
        sin, start = state[_SIN + branch], np.uint64(_DRIVES + branch * _LONGEST_TICK)
        voiced_gain, voiced_slope = (
            sin * state[_VOICED + branch],
            sin * state[_VOICED_SLOPE + branch],
        )
        noise_gain, noise_slope = sin * state[_NOISE + branch], sin * state[_NOISE_SLOPE + branch]
        for index in range(count):
            voiced = (voiced_gain + _COUNTING[index] * voiced_slope) * voice[index]
            noisy = (noise_gain + _COUNTING[index] * noise_slope) * noise[index]
            state[start + np.uint64(index)] = voiced + noisy
        state[_VOICED + branch] += count * state[_VOICED_SLOPE + branch]
        state[_NOISE + branch] += count * state[_NOISE_SLOPE + branch]


# While its pole stands still, a branch's imaginary part obeys a real two-pole recurrence that
# takes half the arithmetic: (output, carry, twice the pole's real part, its squared radius).
_Recurrence = tuple[float, float, float, float]


@compiled
def _unpack(state: Array, branch: int) -> _Recurrence:
    cos, sin, imag = state[_COS + branch], state[_SIN + branch], state[_IMAG + branch]
    return imag, sin * state[_REAL + branch] - cos * imag, 2 * cos, cos * cos + sin * sin


@compiled
def _resonate(branch: _Recurrence, drive: float) -> _Recurrence:
    output, carry, turn, shrink = branch
    return turn * output + carry, drive - shrink * output, turn, shrink


@compiled
def _store(state: Array, branch: int, recurrence: _Recurrence) -> None:
    output, carry, turn, _ = recurrence
    state[_IMAG + branch] = output
    state[_REAL + branch] = (carry + output * turn / 2) / state[_SIN + branch]


@compiled
def _low_formants(state: Array, count: int) -> None:
    """Sum FN to F3 into FN's drive. Neighbours have opposite signs, so they add between peaks."""
    fn, f1, f2, f3 = _unpack(state, 0), _unpack(state, 1), _unpack(state, 2), _unpack(state, 3)
    all_pass, below = state[_ALL_PASS], state[_MID_LOW]
    turn, pole = state[_ALL_PASS_POLE], state[_MID_POLE]
    f1_gain = turn * turn - 1
    drives = state[_DRIVES:]
    for index in range(count):
        fn = _resonate(fn, drives[index])
        f1 = _resonate(f1, drives[index + _LONGEST_TICK])
        f2 = _resonate(f2, drives[index + 2 * _LONGEST_TICK])
        f3 = _resonate(f3, drives[index + 3 * _LONGEST_TICK])
        # A high-pass filter keeps F2 and F3 out of F1's region; F1's all-pass matches its phase.
        low, upper = turn * f1[0] + all_pass, f3[0] - f2[0]
        all_pass = turn * all_pass + f1_gain * f1[0]
        mid, below = upper - below, pole * below + (1 - pole) * upper
        drives[index] = low - fn[0] + mid * (2 * pole / (1 + pole))
    for branch, recurrence in enumerate((fn, f1, f2, f3)):
        _store(state, branch, recurrence)
    state[_ALL_PASS], state[_MID_LOW] = all_pass, below


@compiled
def _high_band(state: Array, out: Samples) -> None:
    """Add F4 to F6, through two high-pass filters, and keep the sum under the ceiling."""
    f4, f5, f6 = _unpack(state, 4), _unpack(state, 5), _unpack(state, 6)
    below, still_below, pole = state[_HIGH_LOW], state[_HIGH_LOWER], state[_HIGH_POLE]
    drives = state[_DRIVES:]
    for index in range(len(out)):
        f4 = _resonate(f4, drives[index + 4 * _LONGEST_TICK])
        f5 = _resonate(f5, drives[index + 5 * _LONGEST_TICK])
        f6 = _resonate(f6, drives[index + 6 * _LONGEST_TICK])
        high = f5[0] - f4[0] - f6[0]
        high, below = high - below, pole * below + (1 - pole) * high
        high, still_below = high - still_below, pole * still_below + (1 - pole) * high
        sample = drives[index] + high * (2 * pole / (1 + pole)) ** 2
        excess = abs(sample) - _KNEE
        if excess > 0:
            room = CEILING - _KNEE
            sample = math.copysign(_KNEE + room * excess / (excess + room), sample)
        out[index] = sample
    for branch, recurrence in enumerate((f4, f5, f6)):
        _store(state, 4 + branch, recurrence)
    state[_HIGH_LOW], state[_HIGH_LOWER] = below, still_below


@compiled
def synthesize(state: Array, out: Samples) -> None:
    """Fill `out`, moving toward the newest frame from its first sample. Allocates nothing."""
    if state[FRAME_COUNT] != state[_SEEN_COUNT]:
        state[_SEEN_COUNT] = state[FRAME_COUNT]
        state[_AGE] = state[_TICK_LEFT] = 0.0
        _aim(state)
    done = 0
    while done < len(out):
        if state[_TICK_LEFT] == 0:
            _tick(state)
        count = min(int(state[_TICK_LEFT]), len(out) - done)
        if state[_AWAKE]:
            _excite(state, count)
            _low_formants(state, count)
            _high_band(state, out[done : done + count])
        else:
            out[done : done + count] = 0.0
        state[_TICK_LEFT] -= count
        state[_AGE] += count
        done += count


@compiled
def synthesize_frames(state: Array, frames: Array, out: Samples) -> None:
    """Give each frame its 10 ms of `out`."""
    rate, before = int(state[SAMPLE_RATE]), int(state[FRAME_COUNT])
    start = 0
    for index in range(len(frames)):
        for control in range(frames.shape[1]):
            state[FRAME + control] = frames[index, control]
        state[FRAME_COUNT] += 1
        end = (before + index + 1) * rate // RATE_HZ - before * rate // RATE_HZ
        synthesize(state, out[start:end])
        start = end

"""The parallel formant synthesizer, after Holmes (1983): frames in, samples out, tick by tick."""

import math

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.model.sensors import STALE_AFTER_S
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.glottis import CLOSURE_S
from glovetalk_ros.voice.goals import aim, fade
from glovetalk_ros.voice.resonators import high_band, low_formants
from glovetalk_ros.voice.sources import add_pulse, excite
from glovetalk_ros.voice.state import BRANCHES, RING_LENGTH, TICKS_PER_S, TURN, State

Samples = NDArray[np.float32]


@compiled
def _wake(state: State) -> None:
    """Start a sound on its own formants, with a pulse at once."""
    for branch in range(BRANCHES):
        state.hz[branch] = state.hz_goal[branch]
        state.radius[branch] = state.radius_goal[branch]
    state.pitch_hz = state.pitch_goal_hz
    state.seed = state.frame_count  # the noise does not depend on when the last sound died
    for index in range(RING_LENGTH):
        state.ring[index] = 0.0
    skipped_s = min(CLOSURE_S - 0.002, 0.9 / state.pitch_hz)
    state.phase = skipped_s * state.pitch_hz
    add_pulse(state, 0.0, int(skipped_s * state.sample_rate))


@compiled
def _tick(state: State) -> None:
    """Move every branch one step toward its goal."""
    rate = state.sample_rate
    length = state.tick_left = math.ceil(rate / TICKS_PER_S)
    if state.age_samples > STALE_AFTER_S * rate:
        fade(state)
    wanted = sounding = 0.0
    for branch in range(BRANCHES):
        wanted += state.voiced_goal[branch] + state.noise_goal[branch]
        sounding += state.voiced_gain[branch] + state.noise_gain[branch]
        sounding += abs(state.real[branch]) + abs(state.imag[branch])
    if wanted == 0 and sounding < 1e-5:
        state.awake = False
        state.all_pass = state.mid_low = state.high_low = state.high_lower = 0.0
        for branch in range(BRANCHES):
            state.voiced_gain[branch] = state.noise_gain[branch] = 0.0
            state.real[branch] = state.imag[branch] = 0.0
        return
    if not state.awake:
        state.awake = True
        _wake(state)

    slope = (state.fade_step if state.fading else state.gain_step) / length
    glide, radians_per_hz = state.glide_step, TURN / rate
    state.pitch_hz += glide * (state.pitch_goal_hz - state.pitch_hz)
    for branch in range(BRANCHES):
        # The offsets keep an idle branch out of the slow subnormal numbers.
        voiced_gap = state.voiced_goal[branch] + 1e-20 - state.voiced_gain[branch]
        noise_gap = state.noise_goal[branch] + 1e-20 - state.noise_gain[branch]
        state.voiced_slope[branch] = slope * voiced_gap
        state.noise_slope[branch] = slope * noise_gap
        state.hz[branch] += glide * (state.hz_goal[branch] - state.hz[branch])
        state.radius[branch] += glide * (state.radius_goal[branch] - state.radius[branch])
        # A Pade form of exp(i angle): exactly of unit length, and within a cent of the angle.
        angle = state.hz[branch] * radians_per_hz
        square = angle * angle
        real, imag = 1680 + square * (square - 180), angle * (840 - 20 * square)
        scale = state.radius[branch] / (real * real + imag * imag)
        state.cos[branch] = scale * (real * real - imag * imag)
        state.sin[branch] = scale * 2 * real * imag


@compiled
def synthesize(state: State, out: Samples) -> None:
    """Fill `out`, moving toward the newest frame from its first sample. Allocates nothing."""
    if state.frame_count != state.seen_frame_count:
        state.seen_frame_count = state.frame_count
        state.age_samples = state.tick_left = 0
        aim(state)
    done = 0
    while done < len(out):
        if state.tick_left == 0:
            _tick(state)
        count = min(state.tick_left, len(out) - done)
        if state.awake:
            excite(state, count)
            low_formants(state, count)
            high_band(state, out[done : done + count])
        else:
            out[done : done + count] = 0.0
        state.tick_left -= count
        state.age_samples += count
        done += count

"""Frames in, samples out: each frame's tables take over from those of the frame before."""

import math

from numba import carray

from glovetalk_ros.model.controls import F0, HIGHEST, LOWEST
from glovetalk_ros.model.sensors import RATE_HZ, STALE_AFTER_S
from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.support.compiling import compiled, pointer
from glovetalk_ros.voice.goals import is_playable
from glovetalk_ros.voice.learned.inputs import (
    LEVEL,
    REMEMBERED,
    SILENT_DB,
    describe,
    gather,
)
from glovetalk_ros.voice.learned.network import WEIGHTS, predict
from glovetalk_ros.voice.learned.room import reflected
from glovetalk_ros.voice.learned.state import NOISE, NOISE_RATE_HZ, PULSE, TABLE_LENGTH
from glovetalk_ros.voice.learned.tables import fill_tables
from glovetalk_ros.voice.resonators import limited
from glovetalk_ros.voice.state import State

_ONSET_S = 0.002
_BLEND_S = 1 / RATE_HZ
_TABLES_LAST_S = 0.015  # with no new frame; any longer and the loop of noise would be heard
_WRAP = TABLE_LENGTH - 1


@compiled
def _remember(state: State) -> float:
    """Keep the history at 100 Hz, however the frames arrive. Return the newest level."""
    due = int(state.frames_due + 0.5)
    state.frames_due -= due
    history = state.history
    for _ in range(min(due, REMEMBERED)):
        before, state.newest = state.newest, (state.newest + 1) % REMEMBERED
        for trait in range(history.shape[1]):
            history[state.newest, trait] = history[before, trait]
    traits = history[state.newest]
    if state.age_samples > STALE_AFTER_S * state.sample_rate or not is_playable(state.frame):
        traits[:] = 0.0
        traits[LEVEL] = SILENT_DB
    else:
        describe(state.frame, state.usual_pitch_hz, traits)
    return float(traits[LEVEL])


@compiled
def _noise_shares(mix: float) -> tuple[float, float]:
    """Unlike sounds add in power, so this is nearly a quarter of a circle."""
    bulge = 0.83 * mix * (1 - mix)
    return 1 - mix + bulge, mix + bulge


@compiled
def _step(state: State) -> None:
    """Set out from the present sound toward that of the newest frame."""
    state.tables_left = int(_TABLES_LAST_S * state.sample_rate)
    level_db = _remember(state)
    if level_db <= SILENT_DB and (state.fading or not state.awake):
        return
    old, new, mix = state.old, state.new, state.mix
    left, reached = _noise_shares(mix)
    for index in range(TABLE_LENGTH):
        old[PULSE, index] += mix * (new[PULSE, index] - old[PULSE, index])
        old[NOISE, index] = left * old[NOISE, index] + reached * new[NOISE, index]
    state.old_pitch_hz += mix * (state.pitch_hz - state.old_pitch_hz)
    state.old_room_share += mix * ((not state.fading) - state.old_room_share)
    state.mix, state.mix_step = 0.0, 1 / (_BLEND_S * state.sample_rate)
    state.fading = level_db <= SILENT_DB
    if state.fading:
        new[:] = 0.0
        return
    state.pitch_hz = min(max(state.frame[F0], LOWEST[F0]), HIGHEST[F0]) * state.pitch_ratio
    if not state.awake:
        state.awake, state.old_pitch_hz = True, state.pitch_hz
        old[:] = 0.0
        state.mix_step = 1 / (_ONSET_S * state.sample_rate)
        state.phase, state.noise_at = -_ONSET_S * state.pitch_hz % 1, 0.0
        state.room_at = 0
        state.seed = 1  # so that a take sounds the same each time
    gather(state.history, state.newest, state.inputs)
    weights = carray(pointer(state.weights_address), 1, WEIGHTS)[0]
    predict(weights, state.inputs, state.hidden, state.outputs)
    fill_tables(state, level_db)


@compiled
def _play(state: State, out: Floats) -> None:
    old, new = state.old, state.new
    mix, phase, noise_at = state.mix, state.phase, state.noise_at
    phase_step = state.old_pitch_hz / state.sample_rate
    phase_step_change = state.pitch_hz / state.sample_rate - phase_step
    mix_step, noise_step = state.mix_step, NOISE_RATE_HZ / state.sample_rate
    room_change = (not state.fading) - state.old_room_share
    for index in range(len(out)):
        mix = min(mix + mix_step, 1.0)
        phase += phase_step + mix * phase_step_change
        noise_at += noise_step
        at = int(phase * TABLE_LENGTH)
        part = phase * TABLE_LENGTH - at
        # A cubic through four points, since a line through two would alias the high harmonics.
        before, after, far = part + 1, part - 1, part - 2
        shares = (
            -part * after * far / 6,
            before * after * far / 2,
            -before * part * far / 2,
            before * part * after / 6,
        )
        leaving = reaching = 0.0
        for offset in range(4):
            place = (at + offset - 1) & _WRAP
            leaving += shares[offset] * old[PULSE, place]
            reaching += shares[offset] * new[PULSE, place]
        left, reached = _noise_shares(mix)
        at = int(noise_at)
        place, following = at & _WRAP, (at + 1) & _WRAP
        noise = left * old[NOISE, place] + reached * new[NOISE, place]
        later = left * old[NOISE, following] + reached * new[NOISE, following]
        noise += (noise_at - at) * (later - noise)
        sample = leaving + mix * (reaching - leaving) + noise
        sample += (state.old_room_share + mix * room_change) * reflected(state, sample)
        out[index] = limited(out[index] + sample)
    state.mix, state.phase = mix, phase - math.floor(phase)
    state.noise_at = noise_at % TABLE_LENGTH
    state.awake = not (state.fading and mix == 1)


@compiled
def add_sound(state: State, out: Floats) -> None:
    """Add to `out`, moving toward the newest frame from its first sample. Allocates nothing."""
    if state.frame_count != state.seen_frame_count:
        state.seen_frame_count = state.frame_count
        state.age_samples = state.tables_left = 0
    done = 0
    while done < len(out):
        if state.tables_left == 0:
            _step(state)
        count = min(state.tables_left, len(out) - done)
        if state.awake:
            _play(state, out[done : done + count])
        state.tables_left -= count
        state.age_samples += count
        state.frames_due += count * RATE_HZ / state.sample_rate
        done += count

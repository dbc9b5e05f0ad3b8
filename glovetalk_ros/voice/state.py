"""All of the formant synthesizer's memory: one record, which a C callback carries as a pointer."""

import math

import numpy as np

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.support.compiling import fields
from glovetalk_ros.voice.glottis import PULSE_PHASES, PULSE_S, pulse_table
from glovetalk_ros.voice.rates import HIGHEST_RATE_HZ

State = np.record

BRANCHES = 7  # FN, F1, F2, F3, and the high band: F4, F5, F6
TICKS_PER_S = 400
LONGEST_TICK = HIGHEST_RATE_HZ // TICKS_PER_S
RING_LENGTH = 1024  # a power of two that holds the longest pulse
KNEE = 0.8  # where limiting begins
TURN = 2 * math.pi

LAYOUT = np.dtype(
    [
        # The newest frame.
        *fields(float, "frame", len(CONTROLS)),
        *fields(np.int64, "frame_count seen_frame_count age_samples"),
        # The voice.
        *fields(float, "pitch_ratio formant_scale breath nasal_widening"),
        *fields(float, "fixed_hz voiced_width_hz noise_width_hz width_per_hz", BRANCHES),
        *fields(float, "voiced_share noise_share", BRANCHES),
        # What follows from the sample rate.
        *fields(float, "sample_rate all_pass_pole mid_pole high_pole"),
        *fields(float, "gain_step glide_step fade_step"),
        *fields(float, "pulses", PULSE_PHASES + 1, round(PULSE_S * HIGHEST_RATE_HZ)),
        # What the frame asks for, and how far the glide to it has come.
        *fields(float, "pitch_goal_hz pitch_hz"),
        *fields(float, "hz_goal radius_goal voiced_goal noise_goal", BRANCHES),
        *fields(float, "hz radius voiced_gain noise_gain voiced_slope noise_slope", BRANCHES),
        # The sources: the pulses still to come, and one tick of voice, noise and their mixtures.
        *fields(np.int64, "tick_left"),
        *fields(float, "phase"),
        *fields(np.uint64, "seed ring_at"),
        *fields(float, "ring", RING_LENGTH),
        *fields(float, "voice noise", LONGEST_TICK),
        *fields(float, "drives", BRANCHES, LONGEST_TICK),
        # Each branch's pole and its complex output, and the memory of the shaping filters.
        *fields(float, "cos sin real imag", BRANCHES),
        *fields(float, "all_pass mid_low high_low high_lower"),
        *fields(bool, "awake fading"),
    ],
    align=True,
)


def reset(state: State, sample_rate: int) -> None:
    """Make it a silent synthesizer that still lacks its voice's constants."""
    for name in LAYOUT.names or ():
        state[name] = 0
    pulses = pulse_table(sample_rate)
    state.pulses[:, : pulses.shape[1]] = pulses
    state.sample_rate = sample_rate
    tangent = math.tan(math.pi * 270 / sample_rate)
    state.all_pass_pole = (1 - tangent) / (1 + tangent)
    state.mid_pole, state.high_pole = np.exp(-TURN * np.array([640, 1800]) / sample_rate)
    time_constants_s = np.array([0.0022, 0.004, 0.006])
    steps = -np.expm1(-1 / TICKS_PER_S / time_constants_s)
    state.gain_step, state.glide_step, state.fade_step = steps

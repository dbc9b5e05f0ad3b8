"""The learned synthesizer's memory."""

import numpy as np

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.support.compiling import fields
from glovetalk_ros.voice.bands import BANDS
from glovetalk_ros.voice.learned.inputs import REMEMBERED
from glovetalk_ros.voice.learned.room import DELAYS_S, ROOM_LENGTH
from glovetalk_ros.voice.learned.shape import HIDDEN, INPUTS, OUTPUTS, TRAITS

TABLE_LENGTH = 1024  # a power of two
NOISE_RATE_HZ = 48000.0
PULSE, NOISE = 0, 1

LAYOUT = np.dtype(
    [
        *fields(float, "frame", len(CONTROLS)),
        *fields(np.int64, "frame_count seen_frame_count age_samples"),
        # The voice. Its usual pitch is as the controls give it, before it is transposed.
        *fields(np.int64, "weights_address"),
        *fields(float, "sample_rate pitch_ratio formant_scale breath gain usual_pitch_hz"),
        # The network's past, how many frames that is behind the sound, and its work.
        *fields(np.float32, "history", REMEMBERED, TRAITS),
        *fields(np.int64, "newest"),
        *fields(float, "frames_due"),
        *fields(np.float32, "inputs", INPUTS),
        *fields(np.float32, "hidden", 2, HIDDEN),
        *fields(np.float32, "outputs", OUTPUTS),
        *fields(np.float32, "voiced noisy angles", BANDS),
        # One period of the voice and a loop of noise: those being left, and those being reached.
        *fields(np.float32, "old new", 2, TABLE_LENGTH),
        *fields(float, "old_pitch_hz pitch_hz mix mix_step phase noise_at"),
        *fields(np.int64, "tables_left"),
        # The echoes, and how much of them was heard before this frame.
        *fields(np.float32, "room", len(DELAYS_S), ROOM_LENGTH),
        *fields(np.int64, "room_delays", len(DELAYS_S)),
        *fields(np.int64, "room_at"),
        *fields(float, "old_room_share"),
        *fields(np.uint64, "seed"),
        *fields(bool, "awake fading"),
    ],
    align=True,
)

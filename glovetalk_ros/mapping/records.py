"""The records that the compiled mapper reads and keeps."""

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.mapping.sounds import JOINING, SOURCES, STOP_TIMING
from glovetalk_ros.model.controls import F0
from glovetalk_ros.model.sensors import CONTACTS
from glovetalk_ros.support.compiling import fields

Record = np.record
Records = NDArray[np.void]

NO_CONTACT = -1
SEMITONES = 12

# A consonant or a stop. The steady controls of a stop are its closure.
SOUND = np.dtype(
    [
        *fields(float, "steady", F0),
        *fields(float, " ".join([*JOINING, *STOP_TIMING])),
        *fields(float, "burst release", len(SOURCES)),
    ]
)
# What the networks make of the right hand. `closing` is how far moving fingers have come, and
# `gate_ahead` is the gate of the hand that they are heading for.
READING = np.dtype(
    [
        *fields(float, "gate gate_ahead closing height_m depression"),
        *fields(np.int64, "vowel_unit consonant_unit"),
        *fields(float, "place", 2),
        *fields(float, "vowel", F0),
    ]
)
# The inputs that pass the networks by. A pitch of 0 leaves it to the hand's height.
CUE = np.dtype(
    [
        *fields(float, "step_s pitch_hz volume_share"),
        *fields(np.uint8, "pressed", len(CONTACTS)),
        *fields(bool, "muted"),
    ],
    align=True,
)
# The mappings that are not learned. `scale` has the allowed notes, in semitones above C.
FIXED = np.dtype(
    [
        *fields(float, "neutral_height_m neutral_pitch_hz octave_m pedal_up pedal_down"),
        *fields(np.int64, "scale_length"),
        *fields(float, "scale", SEMITONES),
    ]
)
STATE = np.dtype(
    [
        # The controls as the right hand makes them, as a stop leaves them, and as it found them.
        *fields(float, "flowing heard at_press", F0),
        # The time constants that the last consonant left behind.
        *fields(float, "f1_s glide_s rise_s"),
        *fields(float, "gate hz fade_db sounding_s"),
        # In MIDI numbers: the pitch, and the note of the scale that it is drawn to.
        *fields(float, "note snapped_note"),
        # The stop that is under way, and the time since it was closed or released.
        *fields(np.int64, "stop"),
        *fields(float, "phase_s pressure"),
        *fields(float, "unchanged_s", len(CONTACTS)),
        *fields(np.uint8, "down stuck", len(CONTACTS)),
        *fields(bool, "released closed_in_silence ahead"),
    ],
    align=True,
)

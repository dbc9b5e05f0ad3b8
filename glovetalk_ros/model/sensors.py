"""The four sensors: their names, and their movements over time."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

RATE_HZ = 100
STALE_AFTER_S = 0.15
PEDAL_PLAY = 0.02  # the share of its travel that is still silent

SLOTS = ("glove", "tracker", "contacts", "pedal")
TRACKER_FRAME = "tracker_base"
LEVEL = (0.0, 0.0, 0.0, 1.0)  # the orientation of a tracker that reports none

# In CyberGlove order. An 18-sensor glove lacks the four `_dip`.
JOINTS = (
    *("thumb_rotation", "thumb_mcp", "thumb_ip", "thumb_abduction"),
    *("index_mcp", "index_pip", "index_dip"),
    *("middle_mcp", "middle_pip", "middle_dip", "middle_index_abduction"),
    *("ring_mcp", "ring_pip", "ring_dip", "ring_middle_abduction"),
    *("little_mcp", "little_pip", "little_dip", "little_ring_abduction"),
    *("palm_arch", "wrist_pitch", "wrist_yaw"),
)
PAPER_JOINTS = (*JOINTS[:6], "middle_mcp", "middle_pip", "ring_mcp", "ring_pip")

CONTACTS = ("b", "d", "g", "j", "p", "t", "k", "ch", "ng")

VOWEL = "vowel"
CONSONANTS = ("DH", "F", "H", "L", "M", "N", "R", "S", "SH", "TH", "V", "W", "Z", "ZH")
SHAPE_SOUNDS = (VOWEL, *CONSONANTS, "NG")


@dataclass(frozen=True)
class Gestures:
    """What the four sensors read, one row every 10 ms."""

    joints_rad: Array  # (n, 22), in the order of JOINTS
    position_m: Array  # (n, 3)
    contacts: NDArray[np.bool_]  # (n, 9), in the order of CONTACTS
    pedal: Array  # (n,)
    # (n,): written notes, as if from a keyboard, since no hand can leap so fast. 0 is no note.
    pitch_hz: Array = field(default_factory=lambda: np.zeros(0))

    def __post_init__(self) -> None:
        if not len(self.pitch_hz):
            object.__setattr__(self, "pitch_hz", np.zeros(len(self)))

    def __len__(self) -> int:
        return len(self.pedal)

    def after(self, row: int) -> "Gestures":
        return Gestures(*(track[row:] for track in vars(self).values()))

    @property
    def duration_s(self) -> float:
        return len(self) / RATE_HZ

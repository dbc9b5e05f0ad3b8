"""The four sensors: their names, and their movements over time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.support.errors import GloveTalkError

Array = NDArray[np.float64]

RATE_HZ = 100
STALE_AFTER_S = 0.15
PEDAL_PLAY = 0.02  # the share of its travel that is still silent

MAX_ANGLE_RAD = 2 * math.pi
MAX_DISTANCE_M = 10.0
PEDAL_ROUNDING = 1e-3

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

# The columns of each array, and its least and greatest values.
_GESTURE_LIMITS: dict[str, tuple[tuple[int, ...], float, float]] = {
    "pedal": ((), -PEDAL_ROUNDING, 1 + PEDAL_ROUNDING),
    "joints_rad": ((len(JOINTS),), -MAX_ANGLE_RAD, MAX_ANGLE_RAD),
    "position_m": ((3,), -MAX_DISTANCE_M, MAX_DISTANCE_M),
    "contacts": ((len(CONTACTS),), 0, 1),
    "pitch_hz": ((), 0, 20_000),
}


@dataclass(frozen=True)
class Gestures:
    """What the four sensors read, one row every 10 ms."""

    joints_rad: Array  # (n, 22), in the order of JOINTS
    position_m: Array  # (n, 3)
    contacts: NDArray[np.bool_]  # (n, 9), in the order of CONTACTS
    pedal: Array  # (n,)
    # (n,): written notes, as if from a keyboard, since no hand can leap so fast. 0 is no note.
    pitch_hz: Array = field(default_factory=lambda: np.zeros(0))
    # For each row, or for none: what the performer means by it, as on the topic `meant`.
    meant: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not len(self.pitch_hz):
            object.__setattr__(self, "pitch_hz", np.zeros(len(self)))

    def __len__(self) -> int:
        return len(self.pedal)

    def after(self, row: int) -> "Gestures":
        return Gestures(*(track[row:] for track in vars(self).values()))

    def checked(self) -> "Gestures":
        """As arrays of floats, or a refusal that names the first row at fault."""
        arrays: dict[str, Any] = {}
        for name, (columns, lowest, highest) in _GESTURE_LIMITS.items():
            try:
                values = arrays[name] = np.asarray(getattr(self, name), float)
            except (TypeError, ValueError) as error:
                raise GloveTalkError(f"{name} must be an array of numbers: {error}") from error
            if values.shape != (shape := (len(self), *columns)):
                raise GloveTalkError(f"{name} must have the shape {shape}, not {values.shape}")
            if not (good := (values >= lowest) & (values <= highest)).all():
                at = tuple(np.argwhere(~good)[0])
                raise GloveTalkError(
                    f"{name} is {values[at]:g} in row {at[0]}, and must be from "
                    f"{round(lowest, 2) + 0:g} to {round(highest, 2):g}"
                )
        arrays["contacts"] = arrays["contacts"] > 0.5
        return replace(self, **arrays)

    @property
    def duration_s(self) -> float:
        return len(self) / RATE_HZ

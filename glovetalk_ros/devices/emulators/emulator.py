"""What every emulated device has in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from glovetalk_ros.devices import roll
from glovetalk_ros.devices.protocol import MAX_RECORD_BYTES
from glovetalk_ros.model.sensors import RATE_HZ, Array, Gestures


@dataclass(frozen=True)
class Pose:
    """The player at one moment."""

    joints_rad: Array  # in the order of JOINTS
    position_m: Array
    contacts: Sequence[bool]
    pedal: float
    note_hz: float = 0.0  # a written one, which no device measures

    @property
    def roll_deg(self) -> float:
        """The wrist follows the foot, so that the `roll` pedal can be emulated too."""
        return roll.TRAVEL.raw(self.pedal)

    @classmethod
    def at(cls, gestures: Gestures, time_s: float) -> "Pose":
        """The pose between two rows, since few devices run at their rate. The ends are held."""
        last = len(gestures) - 1
        rows = min(max(time_s * RATE_HZ, 0.0), last)
        before, after, share = int(rows), min(int(rows) + 1, last), rows % 1

        def between(values: Array) -> Array:
            return np.asarray(values[before] + share * (values[after] - values[before]))

        return cls(
            between(gestures.joints_rad),
            between(gestures.position_m),
            gestures.contacts[round(rows)].tolist(),
            float(between(gestures.pedal)),
            float(gestures.pitch_hz[round(rows)]),
        )


class Emulator(ABC):
    """A device as it is at power-up. Its commands are the matches of `COMMAND`."""

    COMMAND: re.Pattern[bytes]
    baud: int
    boot_text = b""
    rate_hz: float = RATE_HZ
    streaming = False
    _unread = b""

    def receive(self, data: bytes, pose: Pose) -> bytes:
        """Take bytes from the host and return the replies."""
        self._unread += data
        replies = []
        while match := self.COMMAND.match(self._unread):
            self._unread = self._unread[match.end() :]
            replies.append(self.obey(match[0], pose))
        self._unread = self._unread[-MAX_RECORD_BYTES:]
        return b"".join(replies)

    @abstractmethod
    def obey(self, command: bytes, pose: Pose) -> bytes:
        """Carry out one command and return its reply."""

    @abstractmethod
    def sample(self, pose: Pose) -> bytes:
        """What the device sends in one period while it streams."""

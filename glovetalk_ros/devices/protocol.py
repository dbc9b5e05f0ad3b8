"""What a serial device's protocol must provide, and what the serial link gives it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from re import Match
from typing import Protocol

from glovetalk_ros.devices.readings import Reading

# No record of any device is longer, so a parser never keeps more while it waits for an ending.
MAX_RECORD_BYTES = 512


class NoAnswerError(Exception):
    """The device did not give the expected reply in time."""


class NotReadyError(Exception):
    """The device must be started again, for the reason given."""


@dataclass(frozen=True)
class Damage:
    """Bytes that gave no reading. `reported` is true when the device itself said what is wrong."""

    reason: str
    reported: bool = False


class Line(Protocol):
    """The two ways to talk to a device before it streams."""

    def tell(self, command: bytes) -> None:
        """Send a command, then discard what arrives until the device falls silent."""

    def ask(self, command: bytes, reply: bytes) -> Match[bytes]:
        """Send a command and wait for the regular expression `reply`, or raise NoAnswerError."""


class SerialProtocol(ABC):
    """Bytes in, readings out."""

    name: str
    stop_command = b""
    pedal_query = b""  # makes it send its pedal again at once

    @abstractmethod
    def start(self, line: Line) -> bytes:
        """Set the device up from any state, and return the command that makes it stream."""

    @abstractmethod
    def feed(self, data: bytes) -> list[Reading | Damage]:
        """Take the next bytes of the stream, cut anywhere, and return what they complete."""

    def reply(self) -> bytes:
        """What the device must be sent in return for the bytes fed so far."""
        return b""

    def why_silent(self) -> str:
        """What the protocol knows of why a device that has answered sends no more."""
        return ""


class SteadyLayout:
    """Tells a torn record from a device that lays its records out differently: that one repeats."""

    REPEATS = 8

    def __init__(self, expected: object = None) -> None:
        self._expected = expected
        self._rival: object = None
        self._repeats = 0

    def accepts(self, layout: object) -> bool:
        self._repeats = self._repeats + 1 if layout == self._rival else 1
        self._rival = layout
        if self._expected is None or self._repeats >= self.REPEATS:
            self._expected = layout
        return layout == self._expected


def split_records(data: bytes, ending: bytes) -> tuple[list[bytes], bytes]:
    """The finished records in `data`, and the unfinished rest, which is kept short."""
    *records, rest = data.split(ending)
    return records, rest[-MAX_RECORD_BYTES:]

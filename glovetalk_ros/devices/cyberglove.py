"""The CyberGlove, with 18 or 22 sensors: one byte a sensor, and a zero after a record."""

import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from glovetalk_ros.devices.protocol import (
    Damage,
    Line,
    NotReadyError,
    SerialProtocol,
    SteadyLayout,
    split_records,
)
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ, Array

BAUD = 115200
CLOCK_HZ = 115200
STOP = b"\x03"
PLUGGED_IN = 0x01  # in the status byte
GLOVE_IS_THERE = 0x02  # in the reply to ?G
MAX_TRAILING_BYTES = 4
JOINTS_BY_COUNT = {22: JOINTS, 18: tuple(name for name in JOINTS if not name.endswith("_dip"))}
ERRORS = {
    b"eg": "the CyberGlove is not plugged into its interface unit",
    b"es": "the CyberGlove cannot send 100 records a second: raise its baud rate to 38400 or more",
}

# The count of an open hand and the radians per count. The first is the median of four wearers in
# the UC2017 data (Simão and colleagues); the second makes their fists about as curled as ours.
LINES = {
    "thumb_rotation": (116, 0.020),
    "thumb_mcp": (128, 0.020),
    "thumb_ip": (130, 0.012),
    "thumb_abduction": (129, -0.008),
    "index_mcp": (82, 0.016),
    "index_pip": (64, 0.012),
    "index_dip": (82, 0.016),
    "middle_mcp": (67, 0.015),
    "middle_pip": (64, 0.016),
    "middle_dip": (92, 0.016),
    "middle_index_abduction": (137, -0.006),
    "ring_mcp": (80, 0.018),
    "ring_pip": (67, 0.016),
    "ring_dip": (77, 0.020),
    "ring_middle_abduction": (123, -0.006),
    "little_mcp": (70, 0.022),
    "little_pip": (93, 0.014),
    "little_dip": (106, 0.020),
    "little_ring_abduction": (126, -0.006),
    "palm_arch": (66, 0.005),
    "wrist_pitch": (133, 0.010),
    "wrist_yaw": (73, 0.008),
}


def _lines(joints: Sequence[str]) -> Array:
    return np.array([LINES[name] for name in joints], dtype=float).T


def to_radians(counts: ArrayLike, joints: Sequence[str]) -> Array:
    """Angles for counts whose last axis follows `joints`."""
    open_counts, radians_per_count = _lines(joints)
    return np.asarray((np.asarray(counts) - open_counts) * radians_per_count)


def to_counts(angles_rad: ArrayLike, joints: Sequence[str]) -> Array:
    """The inverse of `to_radians`, neither rounded nor clamped."""
    open_counts, radians_per_count = _lines(joints)
    return np.asarray(np.asarray(angles_rad) / radians_per_count + open_counts)


class CyberGlove(SerialProtocol):
    """Streams at 100 Hz with the status byte on, and the timestamp and the filter off."""

    name = "CyberGlove"
    stop_command = STOP

    def __init__(self, sensors: int = 22) -> None:
        self._expect(sensors)

    def _expect(self, sensors: int) -> None:
        self._joints = JOINTS_BY_COUNT[sensors]
        every_count = np.arange(256)[:, np.newaxis]
        self._radians_by_count = to_radians(every_count, self._joints).T.tolist()
        self._length = SteadyLayout(1 + sensors + 1)
        self._rest = b""
        self._bytes_in_tail = 0

    def start(self, line: Line) -> bytes:
        line.tell(STOP)
        if not line.ask(b"?G", rb"\?G(.)\x00")[1][0] & GLOVE_IS_THERE:
            raise NotReadyError(ERRORS[b"eg"])
        sensors = line.ask(b"?S", rb"\?S([\x12\x16])\x00")[1]
        self._expect(sensors[0])
        # The mask may hold a zero, so it is read by its length. A unit without one says `e?`.
        mask = line.ask(b"?K", rb"\?K(...)\x00|e\?[^\x00]*\x00")[1]
        period = struct.pack(">HH", CLOCK_HZ // RATE_HZ, 1)
        settings = [b"N" + sensors, b"D\x00", b"F\x00", b"U\x01", b"T" + period]
        for command in [b"M" + mask, *settings] if mask else settings:
            line.ask(command, rb"\x00")
        return b"S"

    def feed(self, data: bytes) -> list[Reading | Damage]:
        # Data bytes often spell S, G or e, so only the zero can mark where a record begins.
        records, self._rest = split_records(self._rest + data, b"\x00")
        items = []
        for record in records:
            # A sensor at zero cuts its record into pieces, which are counted as one.
            if len(record) < self._bytes_in_tail:
                self._bytes_in_tail -= len(record) + 1
                self._length.accepts(0)  # so a status of zero is not taken for no status
            else:
                items.append(self._parse(record))
                self._bytes_in_tail = len(self._joints) + 2 - len(record)
        return items

    def _parse(self, record: bytes) -> Reading | Damage:
        sensors = len(self._joints)
        trailing = record[1 + sensors :]
        # An error comes alone, or between a record's last sensor and its zero.
        if error := ERRORS.get((record if len(record) <= 4 else trailing)[-2:]):
            return Damage(error, reported=True)
        # A CyberGlove III sends no status byte.
        whole = record.startswith(b"S") and 0 <= len(record) - 1 - sensors <= MAX_TRAILING_BYTES
        if not (whole and self._length.accepts(len(record))):
            return Damage("a torn record, or one with a sensor at zero")
        if trailing and not trailing[0] & PLUGGED_IN:
            return Damage(ERRORS[b"eg"], reported=True)
        counts = zip(self._radians_by_count, record[1:], strict=False)
        return Reading(self._joints, [radians[count] for radians, count in counts])

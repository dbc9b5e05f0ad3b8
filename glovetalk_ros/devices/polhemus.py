"""The Polhemus FASTRAK, PATRIOT and LIBERTY, over RS-232. The unit is recognized by its replies.

Their axes are x forward, y right and z down: half a turn about x from ours.
"""

import math
import re
import struct
from collections.abc import Sequence

from glovetalk_ros.devices.protocol import (
    Damage,
    Line,
    NoAnswerError,
    SerialProtocol,
    split_records,
)
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.support.errors import GloveTalkError, choose

BAUD = 115200
MAX_STATIONS = 16
MAX_RANGE_CM = 999.0
# The side of the source on which the hand stays, in the tracker's own axes.
HEMISPHERES = {
    "forward": b"1,0,0",
    "back": b"-1,0,0",
    "left": b"0,-1,0",
    "right": b"0,1,0",
    "above": b"0,0,-1",
    "below": b"0,0,1",
}
# `c` stops a FASTRAK and `P` stops the others; the returns finish any half-sent command.
STOP = b"\rc\rP"

# Nothing separates a FASTRAK's fields, so they are cut by width.
FASTRAK_RECORD = re.compile(rb"0[1-4]([ A-Za-z])" + rb"(?=.{4}\.)( *[+-]? *\d*\.\d\d)" * 6 + rb"\r")
# Preamble, station, command, error, a spare byte, the body's length, six floats and CR LF.
BINARY_RECORD = struct.Struct("<2sBcBxH6f2s")
BINARY_BODY_BYTES = 26
BINARY_HEADER = re.compile(rb"(?:PA|LY)[\x01-\x10]...\x1a\x00", re.DOTALL)
NO_ERROR = b"\x00 "
# A FASTRAK's notices about its memory, compensation, video sync and envelopes leave a pose valid.
FASTRAK_NOTICES = b"mtuvwxy"
FAULTS = {
    "j": "move the receiver away from the source",
    "k": "bring the receiver nearer the source",
}


class Polhemus(SerialProtocol):
    """A FASTRAK streams text, where most damage shows; the newer units stream binary."""

    name = "Polhemus tracker"
    stop_command = STOP

    def __init__(self, station: int = 1, hemisphere: str = "forward", binary: bool = False) -> None:
        if not 1 <= station <= MAX_STATIONS:
            raise GloveTalkError(f"station must be from 1 to {MAX_STATIONS}, not {station}")
        self._station = station
        self._hemisphere = HEMISPHERES[choose("hemisphere", hemisphere, HEMISPHERES)]
        self._binary = binary
        self._rest = b""

    def start(self, line: Line) -> bytes:
        self._rest = b""
        line.tell(STOP)
        try:
            line.ask(b"S", rb"2[1-4]S[^\n]*\n")
            self._binary = False
        except NoAnswerError:
            line.ask(b"\rF1\rP", rb"(PA|LY)[\x01-\x10]P")
            self._binary = True
        # A unit may hold someone else's saved settings, so each one that matters is sent.
        hemisphere = b"H%d,%s\r" % (self._station, self._hemisphere)
        if self._binary:
            line.tell(b"U1\rO*,2,4,1\r" + hemisphere)
            return b"C\r"
        line.tell(b"FuO%d,2,4,1\r" % self._station + hemisphere)
        return b"C"

    def feed(self, data: bytes) -> list[Reading | Damage]:
        parse = self._parse_binary if self._binary else self._parse_text
        return parse(self._rest + data)

    def _parse_text(self, data: bytes) -> list[Reading | Damage]:
        lines, self._rest = split_records(data, b"\n")
        others = [b"0%d" % station for station in range(1, 5) if station != self._station]
        return [_text_reading(line) for line in lines if line[:2] not in others]

    def _parse_binary(self, data: bytes) -> list[Reading | Damage]:
        items: list[Reading | Damage] = []
        start = 0
        while header := BINARY_HEADER.search(data, start):
            if header.start() > start:
                items.append(Damage("a torn record"))
            start = header.start()
            if start + BINARY_RECORD.size > len(data):
                break
            _, station, _, error, _, *values, ending = BINARY_RECORD.unpack_from(data, start)
            end = start + BINARY_RECORD.size
            if ending != b"\r\n" or BINARY_HEADER.search(data, start + 1, end):
                start += 1
                continue
            start = end
            if station == self._station:
                items.append(_reading(values) if error in NO_ERROR else _fault(error))
        self._rest = data[start:][-BINARY_RECORD.size :]
        return items


def _text_reading(line: bytes) -> Reading | Damage:
    match = FASTRAK_RECORD.fullmatch(line)
    if match is None:
        return Damage("a torn record")
    error, *fields = match.groups()
    if error not in NO_ERROR + FASTRAK_NOTICES:
        return _fault(error[0])
    return _reading([float(field.replace(b" ", b"")) for field in fields])


def _fault(code: int) -> Damage:
    name = chr(code) if bytes([code]).isalpha() else str(code)
    remedy = FAULTS.get(name, "check the receiver, the source and their cables")
    return Damage(f"the Polhemus tracker reports error {name}: {remedy}", reported=True)


def _reading(values: Sequence[float]) -> Reading | Damage:
    x_cm, y_cm, z_cm, azimuth, elevation, roll = values
    limits = (MAX_RANGE_CM, MAX_RANGE_CM, MAX_RANGE_CM, 180.01, 90.01, 180.01)
    if not all(abs(value) <= limit for value, limit in zip(values, limits, strict=True)):
        return Damage("a record with an impossible position or angle")
    return Reading(
        position_m=(x_cm / 100, -y_cm / 100, -z_cm / 100),
        orientation=_quaternion(yaw_deg=-azimuth, pitch_deg=-elevation, roll_deg=roll),
    )


def _quaternion(yaw_deg: float, pitch_deg: float, roll_deg: float) -> tuple[float, ...]:
    """Rz(yaw) Ry(pitch) Rx(roll), as x, y, z, w."""
    halves = [math.radians(angle) / 2 for angle in (yaw_deg, pitch_deg, roll_deg)]
    cos_y, cos_p, cos_r = map(math.cos, halves)
    sin_y, sin_p, sin_r = map(math.sin, halves)
    return (
        cos_y * cos_p * sin_r - sin_y * sin_p * cos_r,
        cos_y * sin_p * cos_r + sin_y * cos_p * sin_r,
        sin_y * cos_p * cos_r - cos_y * sin_p * sin_r,
        cos_y * cos_p * cos_r + sin_y * sin_p * sin_r,
    )

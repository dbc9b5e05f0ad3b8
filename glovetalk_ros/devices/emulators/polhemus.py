"""A Polhemus tracker's side of the line, with one receiver. Each starts in text and inches."""

import re

from glovetalk_ros.devices import polhemus
from glovetalk_ros.devices.emulators.emulator import Emulator, Pose

UNITS_PER_M = {"inches": 100 / 2.54, "centimetres": 100.0}


def _values(pose: Pose, units: str) -> tuple[float, ...]:
    x, y, z = pose.position_m * UNITS_PER_M[units]
    return (x, -y, -z, 0.0, 0.0, pose.roll_deg)


class FastrakEmulator(Emulator):
    """Single letters act at once; commands with arguments end in a return."""

    COMMAND = re.compile(rb"[OHl][^\r]*\r|[^OHl]")
    rate_hz = 120

    def __init__(self, baud: int = polhemus.BAUD) -> None:
        self.baud = baud
        self._units = "inches"

    def obey(self, command: bytes, pose: Pose) -> bytes:
        if command == b"P":
            return self.sample(pose)
        if command == b"S":
            return b"21S".ljust(53) + b"\r\n"
        if command in (b"C", b"c"):
            self.streaming = command == b"C"
        elif command in (b"U", b"u"):
            self._units = "inches" if command == b"U" else "centimetres"
        elif not re.fullmatch(rb"[F\r]|O1,2,4,1\r|H1(,-?[01]){3}\r", command):
            return b"2 E*ERROR*%s*ERROR* EC-99\r\n" % command.strip()
        return b""

    def sample(self, pose: Pose) -> bytes:
        return b"01 " + b"%7.2f" * 6 % _values(pose, self._units) + b"\r\n"


class PatriotEmulator(Emulator):
    """Every command but `P` ends in a return. A LIBERTY differs in its preamble and its rate."""

    COMMAND = re.compile(rb"P|[^\r]*\r")

    def __init__(self, liberty: bool = False, baud: int = polhemus.BAUD) -> None:
        self.baud = baud
        self.boot_text = b"Liberty Ready!\r\n" if liberty else b"Patriot Ready!\r\n"
        self.rate_hz = 240 if liberty else 60
        self._preamble = b"LY" if liberty else b"PA"
        self._units = "inches"
        self._binary = False

    def obey(self, command: bytes, pose: Pose) -> bytes:
        command = command.strip().upper()
        if command == b"P":
            self.streaming = False
            return self.sample(pose)
        if command == b"C":
            self.streaming = True
        elif command in (b"U0", b"U1"):
            self._units = "inches" if command == b"U0" else "centimetres"
        elif command in (b"F0", b"F1"):
            self._binary = command == b"F1"
        elif not re.fullmatch(rb"|O[1*],2,4,1|H1(,-?[01]){3}", command):
            return b"Invalid Command\r\n"
        return b""

    def sample(self, pose: Pose) -> bytes:
        values = _values(pose, self._units)
        if not self._binary:
            return b"01  " + b"%8.3f " * 6 % values + b"\r\n"
        header = (
            self._preamble,
            1,
            b"C" if self.streaming else b"P",
            0,
            polhemus.BINARY_BODY_BYTES,
        )
        return polhemus.BINARY_RECORD.pack(*header, *values, b"\r\n")

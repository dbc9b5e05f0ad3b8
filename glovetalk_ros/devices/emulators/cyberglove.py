"""A CyberGlove's side of the line."""

import re
import struct

import numpy as np

from glovetalk_ros.devices import cyberglove
from glovetalk_ros.devices.emulators.emulator import Emulator, Pose
from glovetalk_ros.model.sensors import JOINTS

MASKS = {18: b"\x3f\xbb\x7b", 22: b"\x7f\xff\x7f"}
STATUS = b"\x81"
TIMESTAMP = b"\x8f\x01\x01\x01\x01"  # the flags say that all four bytes of the count are zero


class CyberGloveEmulator(Emulator):
    """Starts with the timestamp on and the status byte off, as another program might leave it."""

    COMMAND = re.compile(rb"T....|M...|[?UDFLN].|[^TM?UDFLN]", re.DOTALL)

    def __init__(self, sensors: int = 22, baud: int = cyberglove.BAUD) -> None:
        self.baud = baud
        self.rate_hz = 30
        self._joints = cyberglove.JOINTS_BY_COUNT[sensors]
        self._columns = [JOINTS.index(name) for name in self._joints]
        self._options = {b"N": sensors, b"D": 1, b"U": 0, b"F": 1, b"L": 1}
        self.answers = {
            b"?S": bytes([sensors]),
            b"?K": MASKS[sensors],
            b"?G": b"\x03",
            b"?R": b"\x01",
            b"?i": b"CyberGlove emulator",
        }

    def obey(self, command: bytes, pose: Pose) -> bytes:
        letter = command[:1]
        if command in self.answers:
            return command + self.answers[command] + b"\x00"
        if letter == b"G":
            return b"G" + self.sample(pose)[1:]
        if letter == b"S":
            self.streaming = True
            return b""
        if letter == cyberglove.STOP:
            self.streaming = False
        elif letter == b"T":
            first, second = struct.unpack(">HH", command[1:])
            self.rate_hz = min(cyberglove.CLOCK_HZ / max(first * second, 1), 150)
        elif letter in self._options:
            self._options[letter] = command[1]
        elif letter != b"M":
            return letter + b" e?\x00"
        return letter + b"\x00"

    def sample(self, pose: Pose) -> bytes:
        counts = cyberglove.to_counts(pose.joints_rad[self._columns], self._joints)
        values = np.clip(counts.round(), 1, 255).astype(np.uint8).tobytes()[: self._options[b"N"]]
        extras = TIMESTAMP * bool(self._options[b"D"]) + STATUS * bool(self._options[b"U"])
        return b"S" + values + extras + b"\x00"

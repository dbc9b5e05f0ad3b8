"""A LucidGlove's side of the line, as on an ESP32 with force feedback on."""

import re

import numpy as np

from glovetalk_ros.devices import lucidgloves
from glovetalk_ros.devices.emulators.emulator import Emulator, Pose
from glovetalk_ros.model.sensors import JOINTS

# A string along each finger measures the sum of its joints' angles.
CURLS_PER_RAD = np.array(
    [[(name in fist) / sum(fist.values()) for name in JOINTS] for fist in lucidgloves.FIST_RAD]
)


class LucidGlovesEmulator(Emulator):
    """After each line it waits for one from the host, for at most a second."""

    COMMAND = re.compile(rb"[^\n]*\n")
    boot_text = b"ets Jun  8 2016 00:22:57\r\n\r\nrst:0x1 (POWERON_RESET),boot:0x13\r\n"
    rate_hz = 200

    def __init__(self, baud: int = lucidgloves.BAUD) -> None:
        self.baud = baud
        self._periods_to_wait = 0

    def obey(self, command: bytes, pose: Pose) -> bytes:
        self.streaming = True
        self._periods_to_wait = 0
        return b""

    def sample(self, pose: Pose) -> bytes:
        if self._periods_to_wait > 0:
            self._periods_to_wait -= 1
            return b""
        self._periods_to_wait = round(self.rate_hz)
        curls = np.clip(CURLS_PER_RAD @ pose.joints_rad, 0, 1) * lucidgloves.FULL_SCALE
        return b"A%dB%dC%dD%dE%dF2047G2047P0\n" % tuple(curls.round())

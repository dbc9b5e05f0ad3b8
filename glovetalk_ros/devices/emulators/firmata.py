"""The side of an Arduino Uno running StandardFirmata, wired as the driver expects by default."""

import re

from glovetalk_ros.devices import firmata
from glovetalk_ros.devices.emulators.emulator import Emulator, Pose

VERSION = bytes([firmata.VERSION, 2, 5])
SKETCH_NAME = "StandardFirmata.ino".encode("utf-16-le")  # two seven-bit bytes for each letter


def _message(command: int, value: int) -> bytes:
    return bytes([command, value & 0x7F, value >> 7])


class FirmataEmulator(Emulator):
    """A pin reads as closed until its pull-up is on, and switches are sent only on change."""

    COMMAND = re.compile(
        rb"\xf0[^\xf7]*\xf7|\xf4..|[\xc0-\xdf].|[^\xf0\xf4\xc0-\xdf]", flags=re.DOTALL
    )
    boot_text = VERSION + b"\xf0\x79\x02\x05" + SKETCH_NAME + b"\xf7"

    def __init__(self, baud: int = firmata.BAUD) -> None:
        self.baud = baud
        self.rate_hz = 1000 / 19
        self._pulled_up: set[int] = set()
        self._sent_levels: dict[int, int] = {}

    def obey(self, command: bytes, pose: Pose) -> bytes:
        if command[0] == firmata.VERSION:
            return VERSION
        if command[0] == firmata.SET_PIN_MODE and command[2] == firmata.INPUT_PULLUP:
            self._pulled_up.add(command[1])
        elif command.startswith(bytes([firmata.SYSEX, firmata.SAMPLING_INTERVAL])):
            self.rate_hz = 1000 / max(command[2], 1)
        elif command[0] == firmata.REPORT_ANALOG | firmata.PEDAL_PIN:
            self.streaming = bool(command[1])
        elif command[0] & 0xF0 == firmata.REPORT_DIGITAL:
            port = command[0] & 0x0F
            self._sent_levels.pop(port, None)
            if command[1]:
                self._sent_levels[port] = -1
                return self._changed_switches(pose)
        return b""

    def sample(self, pose: Pose) -> bytes:
        count = round(firmata.TRAVEL.raw(pose.pedal))
        return self._changed_switches(pose) + _message(firmata.ANALOG | firmata.PEDAL_PIN, count)

    def _changed_switches(self, pose: Pose) -> bytes:
        closed = {pin for pin, on in zip(firmata.CONTACT_PINS, pose.contacts, strict=True) if on}
        messages = b""
        for port, sent in self._sent_levels.items():
            levels = sum(1 << pin % 8 for pin in self._pulled_up - closed if pin // 8 == port)
            if levels != sent:
                self._sent_levels[port] = levels
                messages += _message(firmata.DIGITAL | port, levels)
        return messages

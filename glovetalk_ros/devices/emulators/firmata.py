"""The side of an Arduino Uno running StandardFirmata, wired as the driver expects by default."""

import re

from glovetalk_ros.devices import firmata
from glovetalk_ros.devices.emulators.emulator import Emulator, Pose

VERSION = bytes([firmata.VERSION, 2, 5])
SKETCH_NAME = "StandardFirmata.ino".encode("utf-16-le")  # two seven-bit bytes for each letter
PINS, FIRST_DIGITAL_PIN, FIRST_ANALOG_PIN = 20, 2, 14


def _message(command: int, value: int) -> bytes:
    return bytes([command, value & 0x7F, value >> 7])


class FirmataEmulator(Emulator):
    """A pin reads as closed until its pull-up is on, and switches are sent only on change."""

    COMMAND = re.compile(
        rb"\xf0[^\xf7]*\xf7|\xf4..|[\xc0-\xdf].|[^\xf0\xf4\xc0-\xdf]", flags=re.DOTALL
    )
    boot_text = VERSION + b"\xf0\x79\x02\x05" + SKETCH_NAME + b"\xf7"

    def __init__(self, baud: int = firmata.BAUD, bits: int = 10) -> None:
        self.bits = self.claimed_bits = bits
        self.baud = baud
        self.rate_hz = 1000 / 19
        self._pulled_up: set[int] = set()
        self._sent_levels: dict[int, int] = {}

    def obey(self, command: bytes, pose: Pose) -> bytes:
        if command[0] == firmata.VERSION:
            return VERSION
        if command[0] == firmata.SYSEX and (answer := self._describe_pins(command[1])):
            return bytes([firmata.SYSEX, command[1] + 1, *answer, firmata.END_SYSEX])
        if command[0] == firmata.SET_PIN_MODE and command[2] == firmata.INPUT_PULLUP:
            self._pulled_up.add(command[1])
        elif command.startswith(bytes([firmata.SYSEX, firmata.SAMPLING_INTERVAL])):
            self.rate_hz = 1000 / max(command[2], 1)
        elif command[0] == firmata.REPORT_ANALOG | firmata.PEDAL_PIN:
            self.streaming = bool(command[1])
            return self._pedal(pose) if self.streaming else b""
        elif command[0] & 0xF0 == firmata.REPORT_DIGITAL:
            port = command[0] & 0x0F
            self._sent_levels.pop(port, None)
            if command[1]:
                self._sent_levels[port] = -1
                return self._changed_switches(pose)
        return b""

    def sample(self, pose: Pose) -> bytes:
        return self._changed_switches(pose) + self._pedal(pose)

    def _pedal(self, pose: Pose) -> bytes:
        count = round(firmata.TRAVEL.raw(pose.pedal) * 2 ** (self.bits - 10))
        return _message(firmata.ANALOG | firmata.PEDAL_PIN, count)

    def _describe_pins(self, query: int) -> bytes:
        channels = [pin - FIRST_ANALOG_PIN for pin in range(PINS)]
        if query == firmata.ANALOG_MAPPING_QUERY:
            return bytes(channel if channel >= 0 else 0x7F for channel in channels)
        if query != firmata.CAPABILITY_QUERY:
            return b""
        return b"".join(
            bytes([firmata.INPUT_PULLUP, 1]) * (pin >= FIRST_DIGITAL_PIN)
            + bytes([firmata.ANALOG_INPUT, self.claimed_bits]) * (channel >= 0)
            + firmata.END_OF_PIN
            for pin, channel in enumerate(channels)
        )

    def _changed_switches(self, pose: Pose) -> bytes:
        closed = {pin for pin, on in zip(firmata.CONTACT_PINS, pose.contacts, strict=True) if on}
        messages = b""
        for port, sent in self._sent_levels.items():
            levels = sum(1 << pin % 8 for pin in self._pulled_up - closed if pin // 8 == port)
            if levels != sent:
                self._sent_levels[port] = levels
                messages += _message(firmata.DIGITAL | port, levels)
        return messages

"""An Arduino running StandardFirmata: nine switches to ground, and a pedal on an analog pin."""

import re
from collections.abc import Sequence

from glovetalk_ros.devices.protocol import Damage, Line, NotReadyError, SerialProtocol
from glovetalk_ros.devices.readings import Reading, Travel
from glovetalk_ros.model.sensors import CONTACTS, RATE_HZ
from glovetalk_ros.support.errors import GloveTalkError

BAUD = 57600
CONTACT_PINS = tuple(range(2, 11))
PEDAL_PIN = 0
FULL_SCALE = 1023
# The margins let a pedal that misses its ends still reach silence and full volume.
TRAVEL = Travel(silent=40, loudest=983)

DIGITAL, REPORT_ANALOG, REPORT_DIGITAL, ANALOG = 0x90, 0xC0, 0xD0, 0xE0
SYSEX, SET_PIN_MODE, END_SYSEX, VERSION = 0xF0, 0xF4, 0xF7, 0xF9
SAMPLING_INTERVAL, INPUT_PULLUP = 0x7A, 0x0B
# Switches are sent only when they change, so they are asked for now and then in case one was lost.
REFRESH_SAMPLES = 20

# Only a command has its top bit set.
MESSAGE = re.compile(rb"[\x80-\xff][\x00-\x7f]*|[\x00-\x7f]+")
VERSION_REPLY = rb"\xf9[\x02\x03][\x00-\x1f]"


class Firmata(SerialProtocol):
    """The pedal's steady stream shows that the board lives, so an old value is never sent again."""

    name = "Firmata board"

    def __init__(
        self,
        contact_pins: Sequence[int] = CONTACT_PINS,
        pedal_pin: int = PEDAL_PIN,
        travel: Travel = TRAVEL,
    ) -> None:
        usable = {pin for pin in contact_pins if 0 <= pin < 128}
        if not len(usable) == len(contact_pins) == len(CONTACTS):
            raise GloveTalkError(
                f"contact_pins must be nine different pins, for {' '.join(CONTACTS)}, "
                f"not {list(contact_pins)}"
            )
        if not 0 <= pedal_pin < 16:
            raise GloveTalkError(f"pedal_pin must be from 0 (A0) to 15, not {pedal_pin}")
        self._pins = [divmod(pin, 8) for pin in contact_pins]
        self._ports = sorted({port for port, _ in self._pins})
        self._pedal_pin = pedal_pin
        self._travel = travel
        self._highest_count = max(FULL_SCALE, travel.silent, travel.loudest)
        self.stop_command = self._reports(False)
        self._forget()

    def _forget(self) -> None:
        self._levels: dict[int, int] = {}
        self._contacts: tuple[bool, ...] | None = None
        self._samples_to_refresh = REFRESH_SAMPLES
        self._rest = b""

    def _switch_reports(self, on: bool) -> bytes:
        return b"".join(bytes([REPORT_DIGITAL | port, on]) for port in self._ports)

    def _reports(self, on: bool) -> bytes:
        return self._switch_reports(on) + bytes([REPORT_ANALOG | self._pedal_pin, on])

    def start(self, line: Line) -> bytes:
        self._forget()
        line.ask(bytes([VERSION]), VERSION_REPLY)
        # Pull-ups come before reports: a pin without one reads as a closed switch.
        modes = (bytes([SET_PIN_MODE, 8 * port + bit, INPUT_PULLUP]) for port, bit in self._pins)
        interval = bytes([SYSEX, SAMPLING_INTERVAL, 1000 // RATE_HZ, 0, END_SYSEX])
        line.tell(self._reports(False) + b"".join(modes) + interval)
        return self._reports(True)

    def feed(self, data: bytes) -> list[Reading | Damage]:
        messages = MESSAGE.findall(self._rest + data)
        unfinished = messages and len(messages[-1]) < 3
        self._rest = messages.pop() if unfinished else b""
        items = (self._parse(message) for message in messages)
        return [item for item in items if item is not None]

    def reply(self) -> bytes:
        if self._samples_to_refresh > 0:
            return b""
        self._samples_to_refresh = REFRESH_SAMPLES
        return self._switch_reports(True)

    def _parse(self, message: bytes) -> Reading | Damage | None:
        if message[0] == VERSION and re.fullmatch(VERSION_REPLY, message):
            raise NotReadyError("the Firmata board restarted")
        if message[0] in (SYSEX, END_SYSEX):
            return None
        kind, channel = message[0] & 0xF0, message[0] & 0x0F
        value = message[1] + 128 * message[2] if len(message) == 3 else -1
        if kind == DIGITAL and 0 <= value <= 0xFF:
            self._levels[channel] = value
            if not all(port in self._levels for port in self._ports):
                return None
            self._contacts = tuple(not self._levels[port] >> bit & 1 for port, bit in self._pins)
            return Reading(contacts=self._contacts)
        if kind == ANALOG and 0 <= value <= self._highest_count:
            if channel != self._pedal_pin:
                return None
            self._samples_to_refresh -= 1
            return Reading(contacts=self._contacts, pedal=self._travel.depression(value))
        self._samples_to_refresh = 0
        return Damage("a torn message")

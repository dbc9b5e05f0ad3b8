"""An Arduino running StandardFirmata: nine switches to ground, and a pedal on an analog pin."""

import re
from collections.abc import Sequence

from glovetalk_ros.devices.pedal import Travel
from glovetalk_ros.devices.protocol import (
    Damage,
    Line,
    NoAnswerError,
    NotReadyError,
    SerialProtocol,
    SteadyLayout,
)
from glovetalk_ros.devices.readings import Reading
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
ANALOG_MAPPING_QUERY, CAPABILITY_QUERY, SAMPLING_INTERVAL = 0x69, 0x6B, 0x7A
ANALOG_INPUT, INPUT_PULLUP = 0x02, 0x0B
END_OF_PIN = b"\x7f"
SERIAL_PINS = (0, 1)
# Switches are sent only when they change, so they are asked for now and then in case one was lost.
REFRESH_SAMPLES = 20
ANSWER_SAMPLES = 2  # a board that is asked for its switches has answered by then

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
        self._pins = contact_pins
        self._ports = sorted({pin // 8 for pin in contact_pins})
        self._pedal_pin = pedal_pin
        self._given_travel = travel
        self._use_resolution(FULL_SCALE.bit_length())
        self.stop_command = self._reports(False)
        self.pedal_query = bytes([REPORT_ANALOG | pedal_pin, True])
        self._forget()

    def _use_resolution(self, bits: int) -> None:
        travel = self._given_travel
        if travel == TRAVEL:
            scale = 2**bits / (FULL_SCALE + 1)
            travel = Travel(travel.silent * scale, travel.loudest * scale)
        self._travel = travel
        # StandardFirmata claims ten bits on any board, so wider ends are believed over it.
        self._highest_count = (
            2 ** max(bits, int(max(travel.silent, travel.loudest)).bit_length()) - 1
        )

    def _forget(self) -> None:
        self._levels: dict[int, int] = {}
        self._doubted: dict[int, tuple[int, int]] = {}  # by port: levels, and at which sample
        self._samples = self._counts_too_high = 0
        self._refresh_at = REFRESH_SAMPLES
        self._rest = b""

    def _switch_reports(self, on: bool) -> bytes:
        return b"".join(bytes([REPORT_DIGITAL | port, on]) for port in self._ports)

    def _reports(self, on: bool) -> bytes:
        return self._switch_reports(on) + bytes([REPORT_ANALOG | self._pedal_pin, on])

    def start(self, line: Line) -> bytes:
        self._forget()
        line.ask(bytes([VERSION]), VERSION_REPLY)
        # Pull-ups come before reports: a pin without one reads as a closed switch.
        pin_modes = dict.fromkeys(self._pins, INPUT_PULLUP) | self._check_pins(line)
        modes = (bytes([SET_PIN_MODE, pin, mode]) for pin, mode in pin_modes.items())
        interval = bytes([SYSEX, SAMPLING_INTERVAL, 1000 // RATE_HZ, 0, END_SYSEX])
        line.tell(self._reports(False) + b"".join(modes) + interval)
        return self._reports(True)

    def _check_pins(self, line: Line) -> dict[int, int]:
        """Ask the board what its pins can do, and return the mode that the pedal's must have."""
        try:
            channels = list(_query(line, ANALOG_MAPPING_QUERY))
            listed = _query(line, CAPABILITY_QUERY).split(END_OF_PIN)
        except NoAnswerError:  # small sketches leave these out
            _refuse_contacts([pin for pin in self._pins if pin in SERIAL_PINS])
            return {}
        bits = {
            pin: dict(zip(each[::2], each[1::2], strict=False)) for pin, each in enumerate(listed)
        }
        _refuse_contacts([pin for pin in self._pins if INPUT_PULLUP not in bits.get(pin, ())])
        if self._pedal_pin not in channels:
            raise NotReadyError(self._no_pedal_pin())
        pin = channels.index(self._pedal_pin)
        if pin in self._pins:
            raise NotReadyError(f"pin {pin} in `contact_pins` is A{self._pedal_pin}, the pedal's")
        self._use_resolution(bits.get(pin, {}).get(ANALOG_INPUT, FULL_SCALE.bit_length()))
        return {pin: ANALOG_INPUT}

    def _no_pedal_pin(self) -> str:
        return (
            f"the Firmata board has no analog input A{self._pedal_pin}: "
            "`pedal_pin` is the number after the A, so 0 for A0"
        )

    def why_silent(self) -> str:
        return self._no_pedal_pin() if self._levels and not self._samples else ""

    def feed(self, data: bytes) -> list[Reading | Damage]:
        messages = MESSAGE.findall(self._rest + data)
        unfinished = messages and len(messages[-1]) < 3
        self._rest = messages.pop() if unfinished else b""
        items = (self._parse(message) for message in messages)
        return [item for item in items if item is not None]

    def reply(self) -> bytes:
        if self._samples < self._refresh_at:
            return b""
        self._refresh_at = self._samples + REFRESH_SAMPLES
        return self._switch_reports(True)

    def _parse(self, message: bytes) -> Reading | Damage | None:
        if message[0] == VERSION and re.fullmatch(VERSION_REPLY, message):
            raise NotReadyError("the Firmata board restarted")
        if message[0] in (SYSEX, END_SYSEX):
            return None
        kind, channel = message[0] & 0xF0, message[0] & 0x0F
        value = message[1] + 128 * message[2] if len(message) == 3 else -1
        if kind == DIGITAL and 0 <= value <= 0xFF:
            self._take_levels(channel, value)
            contacts = self._contacts()
            return Reading(contacts=contacts) if contacts else None
        if kind == ANALOG and value >= 0:
            return self._take_count(value) if channel == self._pedal_pin else None
        self._refresh_at = 0
        return Damage("a torn message")

    def _take_levels(self, port: int, levels: int) -> None:
        """A release starts a sound, and stray bytes can spell one, so the board is asked again."""
        known = self._levels.get(port, levels)
        doubted, _ = self._doubted.pop(port, (0, 0))
        self._levels[port] = levels & (known | doubted)
        if self._levels[port] != levels:
            self._doubted[port] = (levels, self._samples)
        if levels != known:
            self._refresh_at = 0

    def _take_count(self, count: int) -> Reading | Damage:
        self._samples += 1
        for port, (levels, sample) in list(self._doubted.items()):
            if self._samples > sample + ANSWER_SAMPLES:
                self._take_levels(port, levels)
        self._counts_too_high = self._counts_too_high + 1 if count > self._highest_count else 0
        if self._counts_too_high >= SteadyLayout.REPEATS:
            raise NotReadyError(
                f"the pedal's counts go above {self._highest_count}: "
                "on a 12-bit board, set `silent` to 160 and `loudest` to 3932"
            )
        if self._counts_too_high:
            return Damage(f"a pedal count above {self._highest_count}")
        return Reading(contacts=self._contacts(), pedal=self._travel.depression(count))

    def _contacts(self) -> tuple[bool, ...] | None:
        if not all(port in self._levels for port in self._ports):
            return None
        return tuple(not self._levels[pin // 8] >> pin % 8 & 1 for pin in self._pins)


def _query(line: Line, query: int) -> bytes:
    reply = re.escape(bytes([SYSEX, query + 1])) + rb"([\x00-\x7f]*)\xf7"
    return line.ask(bytes([SYSEX, query, END_SYSEX]), reply)[1]


def _refuse_contacts(pins: Sequence[int]) -> None:
    if pins:
        why = ", which carry the serial line" if set(pins) & set(SERIAL_PINS) else ""
        raise NotReadyError(
            f"the Firmata board cannot read switches on pins {list(pins)}{why}: set `contact_pins`"
        )

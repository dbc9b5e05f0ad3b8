"""MIDI messages as readings: a pedal, nine notes as the contacts, and the other notes as a tune."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from glovetalk_ros.devices.pedal import PedalKind, Travel
from glovetalk_ros.devices.readings import HeldKey, Reading
from glovetalk_ros.model.notes import midi_to_hz, vibrato_semitones
from glovetalk_ros.model.sensors import CONTACTS
from glovetalk_ros.support.errors import GloveTalkError

NOTE_OFF, NOTE_ON, KEY_PRESSURE, CONTROL_CHANGE = 0x80, 0x90, 0xA0, 0xB0
CHANNEL_PRESSURE, PITCH_BEND, ACTIVE_SENSING, SYSTEM_RESET = 0xD0, 0xE0, 0xFE, 0xFF
MODULATION, BREATH, EXPRESSION, SUSTAIN = 1, 2, 11, 64
ALL_SOUND_OFF, RESET_CONTROLLERS, ALL_NOTES_OFF = 120, 121, 123
BEND_CENTRE, KNOB_CENTRE, FULL = 8192, 64, 127

TRAVEL = Travel(silent=0, loudest=FULL)
CONTACT_NOTES = tuple(range(36, 45))  # up from C2, where drum pads start
VOWEL_CONTROLLERS = (74, 71)  # the brightness and resonance knobs of most keyboards
BEND_SEMITONES = 2.0
SENSING_LOST_S = 0.33  # a device that sends Active Sensing is never quiet for 300 ms


@dataclass(frozen=True)
class MidiSettings:
    channel: int = 0  # 0 listens to all sixteen
    controller: int = EXPRESSION
    travel: Travel = TRAVEL
    contact_notes: Sequence[int] = CONTACT_NOTES
    bend_semitones: float = BEND_SEMITONES
    vowel_controllers: Sequence[int] = VOWEL_CONTROLLERS
    keys_sound: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.channel <= 16:
            raise GloveTalkError(f"channel must be from 1 to 16, or 0 for all, not {self.channel}")
        if not 0 <= self.controller < ALL_SOUND_OFF:
            raise GloveTalkError(f"controller must be from 0 to 119, not {self.controller}")
        if self.contact_notes and not _are_different(self.contact_notes, len(CONTACTS), 128):
            raise GloveTalkError(
                f"contact_notes must be nine different notes from 0 to 127, for "
                f"{' '.join(CONTACTS)}, not {list(self.contact_notes)}"
            )
        if not _are_different(self.vowel_controllers, 2, ALL_SOUND_OFF):
            raise GloveTalkError(
                "vowel_controllers must be two different numbers from 0 to 119, "
                f"not {list(self.vowel_controllers)}"
            )
        if not 0 <= self.bend_semitones <= 48:
            raise GloveTalkError(
                f"bend_semitones must be from 0 to 48, not {self.bend_semitones:g}"
            )


def _are_different(numbers: Sequence[int], count: int, limit: int) -> bool:
    return len({each for each in numbers if 0 <= each < limit}) == len(numbers) == count


@dataclass(eq=False)
class _Channel:
    bend: float = 0.0
    pressure: float = 0.0
    controllers: dict[int, float] = field(default_factory=dict)  # from 0 to 1, once heard


@dataclass(eq=False)
class _Key:
    channel: _Channel
    number: int
    velocity: float
    pressure: float = 0.0
    is_down: bool = True  # or else only the sustain pedal holds it

    def hz(self, bend_semitones: float, now_s: float) -> float:
        vibrato = vibrato_semitones(now_s, self.channel.controllers.get(MODULATION, 0.0))
        return midi_to_hz(self.number + self.channel.bend * bend_semitones + vibrato)

    def level(self) -> float:
        """Breath, once it has been heard; or else the velocity, which aftertouch swells."""
        pressure = max(self.pressure, self.channel.pressure)
        return self.channel.controllers.get(BREATH, self.velocity + (1 - self.velocity) * pressure)


class MidiControls:
    """The state of a MIDI device. Notes, bend, pressure and the wheels belong to their channel."""

    def __init__(self, settings: MidiSettings) -> None:
        self._settings = settings
        self._presses = 0
        self.forget()

    def forget(self) -> None:
        """A pedal says nothing until it moves, so a device starts silent."""
        self.knobs = [0.0, 0.0]  # across the vowel map and forward, from -1 to 1
        self._pedal: float | None = None
        self._channels = [_Channel() for _ in range(16)]
        self._held: list[_Key] = []
        self._sung: _Key | None = None
        self._sensed_s = math.inf

    def check_cable(self, now_s: float) -> None:
        """Nothing else shows that a five-pin cable has been pulled, perhaps during a note."""
        if now_s - self._sensed_s > SENSING_LOST_S:
            self.forget()

    def take(self, message: Sequence[int], now_s: float) -> None:
        status, number, value = (*message, 0, 0)[:3]
        kind, channel = status & 0xF0, self._channels[status % 16]
        if status == ACTIVE_SENSING or self._sensed_s < math.inf:
            self._sensed_s = now_s
        if status == SYSTEM_RESET:
            self.forget()
        is_whole = len(message) == (2 if kind == CHANNEL_PRESSURE else 3)
        if not is_whole or self._settings.channel not in (0, status % 16 + 1):
            return
        keys = [key for key in self._held if key.channel is channel and key.number == number]
        if kind == NOTE_ON and value:
            self._held = [key for key in self._held if key not in keys]
            self._held.append(_Key(channel, number, value / FULL))
            self._presses += number not in self._settings.contact_notes
        elif kind in (NOTE_ON, NOTE_OFF):
            for key in keys:
                key.is_down = False
        elif kind == KEY_PRESSURE:
            for key in keys:
                key.pressure = value / FULL
        elif kind == CHANNEL_PRESSURE:
            channel.pressure = number / FULL
        elif kind == PITCH_BEND:
            channel.bend = (number + 128 * value) / BEND_CENTRE - 1
        elif kind == CONTROL_CHANGE:
            self._control(channel, number, value)
        self._held = [key for key in self._held if key.is_down or self._is_sustained(key)]
        self._sung = next(filter(self._is_tune, reversed(self._held)), self._sung)

    def reading(self, now_s: float) -> Reading:
        """The newest key that is held gives the pitch. With none, the hand has it again."""
        settings, sung = self._settings, self._sung
        numbers = {key.number for key in self._held}
        reading = Reading(
            contacts=tuple(number in numbers for number in settings.contact_notes) or None,
            pedal=self._pedal or 0.0,
            pedal_kind=PedalKind.VOLUME if self._pedal is None else PedalKind.POSITION,
            note=HeldKey(),
        )
        level = 0.0
        if sung:
            is_held, hz = sung in self._held, sung.hz(settings.bend_semitones, now_s)
            level = is_held * sung.level() * (1.0 if self._pedal is None else self._pedal)
            reading.note = HeldKey(is_held * self._presses, hz, level)
            reading.pitch_hz = hz if is_held else None
        if settings.keys_sound:
            reading.pedal, reading.pedal_kind = level, PedalKind.VOLUME
        return reading

    def _control(self, channel: _Channel, number: int, value: int) -> None:
        settings = self._settings
        keys = [key for key in self._held if key.channel is channel]
        if number == settings.controller:
            self._pedal = settings.travel.depression(value)
        elif number in settings.vowel_controllers:
            knob = max((value - KNOB_CENTRE) / (FULL - KNOB_CENTRE), -1.0)
            self.knobs[settings.vowel_controllers.index(number)] = knob
        elif number == RESET_CONTROLLERS:
            # MIDI would also put the expression pedal right down, which could start a sound.
            channel.bend = channel.pressure = 0.0
            channel.controllers.pop(MODULATION, None)
            channel.controllers.pop(SUSTAIN, None)
            for key in keys:
                key.pressure = 0.0
        elif number == ALL_SOUND_OFF or number >= ALL_NOTES_OFF:  # changes of mode end notes too
            self._held = [key for key in self._held if key not in keys]
        else:
            channel.controllers[number] = value / FULL

    def _is_tune(self, key: _Key) -> bool:
        return key.number not in self._settings.contact_notes

    def _is_sustained(self, key: _Key) -> bool:
        """Only the note that is sounding, or an earlier one would come back after it."""
        is_pedalled = key.channel.controllers.get(SUSTAIN, 0.0) > 0.5
        is_newest = key is next(filter(self._is_tune, reversed(self._held)), None)
        return self._settings.keys_sound and is_pedalled and is_newest

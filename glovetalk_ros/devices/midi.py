"""MIDI: a controller as the pedal, nine notes as the contacts, and the other notes as the pitch."""

import threading
import time
from collections.abc import Sequence
from typing import Any

from glovetalk_ros.devices.extras import missing_extra
from glovetalk_ros.devices.readings import (
    REPEAT_S,
    RETRY_S,
    PedalKind,
    Reading,
    ReadingSink,
    Travel,
)
from glovetalk_ros.model.notes import midi_to_hz
from glovetalk_ros.model.sensors import CONTACTS
from glovetalk_ros.support.errors import GloveTalkError, choose

EXPRESSION = 11
TRAVEL = Travel(silent=0, loudest=127)
CONTACT_NOTES = tuple(range(36, 45))  # up from C2, where drum pads start
BEND_SEMITONES = 2.0
SYSTEMS = {"default": "API_UNSPECIFIED", "alsa": "API_LINUX_ALSA", "jack": "API_UNIX_JACK"}

NOTE_OFF, NOTE_ON, CONTROL_CHANGE, PITCH_BEND = 0x80, 0x90, 0xB0, 0xE0
ALL_SOUND_OFF, ALL_NOTES_OFF = 120, 123
BEND_CENTRE = 8192
POLL_S = 0.001
NO_SYSTEM_RETRY_S = 5.0  # each try makes ALSA print a line


class MidiControls:
    """The state of a MIDI device. `channel` 0 listens to all sixteen."""

    def __init__(
        self,
        channel: int = 0,
        controller: int = EXPRESSION,
        travel: Travel = TRAVEL,
        contact_notes: Sequence[int] = CONTACT_NOTES,
        bend_semitones: float = BEND_SEMITONES,
    ) -> None:
        if not 0 <= channel <= 16:
            raise GloveTalkError(f"channel must be from 1 to 16, or 0 for all, not {channel}")
        if not 0 <= controller < ALL_SOUND_OFF:
            raise GloveTalkError(f"controller must be from 0 to 119, not {controller}")
        usable = {note for note in contact_notes if 0 <= note < 128}
        if contact_notes and not len(usable) == len(contact_notes) == len(CONTACTS):
            raise GloveTalkError(
                f"contact_notes must be nine different notes from 0 to 127, for "
                f"{' '.join(CONTACTS)}, not {list(contact_notes)}"
            )
        if not 0 <= bend_semitones <= 48:
            raise GloveTalkError(f"bend_semitones must be from 0 to 48, not {bend_semitones:g}")
        self._channel = channel
        self._controller = controller
        self._travel = travel
        self._contact_notes = contact_notes
        self._bend_semitones = bend_semitones
        self.forget()

    def forget(self) -> None:
        """A pedal says nothing until it moves, so a device starts silent."""
        self._pedal: float | None = None
        self._bend = 0.0
        self._held_notes: list[int] = []

    def take(self, message: Sequence[int]) -> None:
        if len(message) != 3 or self._channel not in (0, message[0] % 16 + 1):
            return
        kind, number, value = message[0] & 0xF0, message[1], message[2]
        if kind in (NOTE_ON, NOTE_OFF):
            self._held_notes = [note for note in self._held_notes if note != number]
            if kind == NOTE_ON and value:
                self._held_notes.append(number)
        elif kind == PITCH_BEND:
            self._bend = (number + 128 * value) / BEND_CENTRE - 1
        elif kind == CONTROL_CHANGE and number == self._controller:
            self._pedal = self._travel.depression(value)
        elif kind == CONTROL_CHANGE and number in (ALL_SOUND_OFF, ALL_NOTES_OFF):
            self._held_notes = []

    def reading(self) -> Reading:
        """The newest key that is held gives the pitch. With none, the hand has it again."""
        sung = [note for note in self._held_notes if note not in self._contact_notes]
        return Reading(
            contacts=tuple(note in self._held_notes for note in self._contact_notes) or None,
            pedal=self._pedal or 0.0,
            pedal_kind=PedalKind.VOLUME if self._pedal is None else PedalKind.POSITION,
            pitch_hz=midi_to_hz(sung[-1] + self._bend * self._bend_semitones) if sung else None,
        )


class MidiInput:
    """Listens to the first port whose name holds `port`, whenever there is one."""

    def __init__(self, controls: MidiControls, port: str = "", system: str = "default") -> None:
        with missing_extra("midi"):
            import rtmidi
        self._make_input = rtmidi.MidiIn
        self._api = getattr(rtmidi, SYSTEMS[choose("MIDI system", system, SYSTEMS)])
        self._errors = rtmidi.RtMidiError
        self._controls = controls
        self._wanted = port.casefold()

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                midi_in = self._make_input(self._api, "glovetalk")
            except self._errors as error:
                sink.lose(f"MIDI is not available ({error}): load snd-seq, or set `system`")
                stop.wait(NO_SYSTEM_RETRY_S)
                continue
            try:
                sink.lose(self._listen(midi_in, sink, stop))
            except self._errors as error:
                sink.lose(f"cannot open the MIDI port: {error}")
            finally:
                midi_in.close_port()
                midi_in.delete()
            stop.wait(RETRY_S)

    def _listen(self, midi_in: Any, sink: ReadingSink, stop: threading.Event) -> str:
        """Pass on one port's messages until it goes, and return the reason."""
        names = midi_in.get_ports()
        name = next(filter(self._is_wanted, names), None)
        if name is None:
            found = ", ".join(names) or "none"
            return f"no MIDI input matches port {self._wanted!r}: plug one in (found: {found})"
        self._controls.forget()
        midi_in.open_port(names.index(name), "in")
        # A port gives no sign of being unplugged, except that its name goes.
        sent_s = time.monotonic()
        while not stop.is_set() and name in midi_in.get_ports():
            readings = [self._controls.reading()]
            for message in _next_messages(midi_in):
                self._controls.take(message)
                readings.append(self._controls.reading())
            sink.send_newest(readings[1:] or readings, time.monotonic() - sent_s)
            sent_s = time.monotonic()
        return f"the MIDI device {name} was unplugged"

    def _is_wanted(self, name: str) -> bool:
        # ALSA's loopback port is always there, and is nobody's instrument unless named.
        return self._wanted in name.casefold() if self._wanted else "Midi Through" not in name


def _next_messages(midi_in: Any) -> list[list[int]]:
    """All that is waiting, or that comes before the state is due to be repeated."""
    # A callback would be quicker, but python-rtmidi deadlocks if a port closes during one.
    deadline_s = time.monotonic() + REPEAT_S
    while not (events := list(iter(midi_in.get_message, None))) and time.monotonic() < deadline_s:
        time.sleep(POLL_S)
    return [message for message, _ in events]

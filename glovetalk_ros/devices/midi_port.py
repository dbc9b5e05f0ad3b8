"""A MIDI input port, whenever there is one."""

import ctypes
import threading
import time
from contextlib import suppress
from typing import Any

from glovetalk_ros.devices.extras import missing_extra
from glovetalk_ros.devices.midi import MidiControls
from glovetalk_ros.devices.readings import RETRY_S, ReadingSink
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.support.errors import choose

SYSTEMS = {"default": "UNSPECIFIED", "alsa": "LINUX_ALSA", "jack": "UNIX_JACK"}
POLL_S = 0.001
NO_SYSTEM_RETRY_S = 3.0  # each try makes ALSA or JACK print some lines


def midi_library() -> Any:
    # Its wheel holds a copy of libjack, which can talk to only one release of the server, and not
    # to PipeWire. The machine's own takes that copy's place by being loaded first.
    with suppress(OSError):
        ctypes.CDLL("libjack.so.0", ctypes.RTLD_GLOBAL)
    with missing_extra("midi"):
        import supriya_midi
    return supriya_midi


class MidiInput:
    """Listens to the first port whose name holds `port`."""

    def __init__(self, controls: MidiControls, port: str = "", system: str = "default") -> None:
        library = midi_library()
        self._make_input = library.MidiIn
        self._api = library.RtMidiAPI[SYSTEMS[choose("MIDI system", system, SYSTEMS)]]
        self._errors = (library.RtMidiError, RuntimeError)
        self._controls = controls
        self._wanted = port.casefold()

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                with self._make_input(self._api, "glovetalk") as midi_in:
                    sink.lose(self._listen(midi_in, sink, stop))
                midi_in.delete()
                stop.wait(RETRY_S)
            except self._errors as error:
                sink.lose(f"MIDI is not available ({error}): load snd-seq, or set `system`")
                stop.wait(NO_SYSTEM_RETRY_S)

    def _listen(self, midi_in: Any, sink: ReadingSink, stop: threading.Event) -> str:
        """Pass on one port's messages until it goes, and return the reason."""
        names = midi_in.get_ports()
        name = next(filter(self._is_wanted, names), None)
        if name is None:
            found = ", ".join(names) or "none"
            return f"no MIDI input matches port {self._wanted!r}: plug one in (found: {found})"
        self._controls.forget()
        sink.send(self._controls.reading(time.monotonic()))
        midi_in.ignore_types(active_sense=False)
        midi_in.open_port(names.index(name), "in")
        # A port gives no sign of being unplugged, except that its name goes.
        sent_s = time.monotonic()
        while not stop.is_set() and name in midi_in.get_ports():
            messages = _next_messages(midi_in, deadline_s=sent_s + 1 / RATE_HZ)
            now_s, readings = time.monotonic(), []
            for message in messages:
                self._controls.take(message, now_s)
                readings.append(self._controls.reading(now_s))
            self._controls.check_cable(now_s)
            sink.send_newest(readings or [self._controls.reading(now_s)], now_s - sent_s)
            sent_s = now_s
        return f"the MIDI device {name} was unplugged"

    def _is_wanted(self, name: str) -> bool:
        # ALSA's loopback port is always there, and is nobody's instrument unless named.
        return self._wanted in name.casefold() if self._wanted else "Midi Through" not in name


def _next_messages(midi_in: Any, deadline_s: float) -> list[list[int]]:
    """All that is waiting, or that comes before the state is due to be repeated."""
    # Polled, since a callback runs on the library's thread and can deadlock a closing port.
    while not (events := list(iter(midi_in.get_message, None))) and time.monotonic() < deadline_s:
        time.sleep(POLL_S)
    return [message for message, _ in events]

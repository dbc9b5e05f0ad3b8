"""A MIDI input port, whenever there is one."""

import threading
import time
from typing import Any

from glovetalk_ros.devices.extras import missing_extra
from glovetalk_ros.devices.midi import MidiControls
from glovetalk_ros.devices.readings import RETRY_S, ReadingSink
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.support.errors import choose

SYSTEMS = {"default": "API_UNSPECIFIED", "alsa": "API_LINUX_ALSA", "jack": "API_UNIX_JACK"}
POLL_S = 0.001
NO_SYSTEM_RETRY_S = 5.0  # each try makes ALSA print a line


class MidiInput:
    """Listens to the first port whose name holds `port`."""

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
        sink.send(self._controls.reading(time.monotonic()))
        midi_in.open_port(names.index(name), "in")
        # A port gives no sign of being unplugged, except that its name goes.
        sent_s = time.monotonic()
        while not stop.is_set() and name in midi_in.get_ports():
            messages = _next_messages(midi_in, deadline_s=sent_s + 1 / RATE_HZ)
            now_s, readings = time.monotonic(), []
            for message in messages:
                self._controls.take(message)
                readings.append(self._controls.reading(now_s))
            sink.send_newest(readings or [self._controls.reading(now_s)], now_s - sent_s)
            sent_s = now_s
        return f"the MIDI device {name} was unplugged"

    def _is_wanted(self, name: str) -> bool:
        # ALSA's loopback port is always there, and is nobody's instrument unless named.
        return self._wanted in name.casefold() if self._wanted else "Midi Through" not in name


def _next_messages(midi_in: Any, deadline_s: float) -> list[list[int]]:
    """All that is waiting, or that comes before the state is due to be repeated."""
    # A callback would be quicker, but python-rtmidi deadlocks if a port closes during one.
    while not (events := list(iter(midi_in.get_message, None))) and time.monotonic() < deadline_s:
        time.sleep(POLL_S)
    return [message for message, _ in events]

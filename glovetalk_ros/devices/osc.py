"""Open Sound Control over UDP. The addresses are the topics' names, in the topics' units."""

import math
import select
import socket
import threading
import time
from collections.abc import Sequence
from typing import Any

from pythonosc import osc_message

from glovetalk_ros.devices.cyberglove import JOINTS_BY_COUNT
from glovetalk_ros.devices.pedal import PedalKind
from glovetalk_ros.devices.readings import LOST_AFTER_S, REPEAT_S, RETRY_S, Reading, ReadingSink
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, LEVEL, PAPER_JOINTS
from glovetalk_ros.support.errors import GloveTalkError, choose

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = "9000"
MAX_PACKET_BYTES = 8192
MAX_PACKETS_AT_ONCE = 256
BUNDLE = b"#bundle\x00"
BUNDLE_HEADER_BYTES = 16
UNNAMED_JOINTS = {**JOINTS_BY_COUNT, len(PAPER_JOINTS): PAPER_JOINTS}
ADDRESSES = (
    *("/glove/joints", "/tracker/pose", "/pedal", "/pitch", "/contacts"),
    *(f"/contacts/{name}" for name in CONTACTS),
)


def unpack(packet: bytes) -> list[osc_message.OscMessage]:
    """The messages of a packet, in order. Time tags are ignored: a gesture is played on arrival."""
    if len(packet) > MAX_PACKET_BYTES:
        raise GloveTalkError(f"an OSC packet of more than {MAX_PACKET_BYTES} bytes")
    # Bundles are opened here because python-osc never returns from one with a negative size.
    messages, start = [], 0
    packet = len(packet).to_bytes(4, "big") + packet
    while start < len(packet):
        size = int.from_bytes(packet[start : start + 4], "big")
        start += 4
        if start + size > len(packet):
            raise GloveTalkError("an OSC bundle that is cut short")
        if packet.startswith(BUNDLE, start):
            start += BUNDLE_HEADER_BYTES
            continue
        try:
            messages.append(osc_message.OscMessage(packet[start : start + size]))
        except (osc_message.ParseError, ValueError, OverflowError) as error:
            raise GloveTalkError("a packet that is not OSC") from error
        start += size
    return messages


class OscControls:
    """Turns messages into readings. It remembers the contacts, which may be sent one by one."""

    def __init__(self) -> None:
        self._contacts = dict.fromkeys(CONTACTS, False)

    def read(self, address: str, values: Sequence[Any]) -> Reading:
        address = choose("OSC address", address[:100], ADDRESSES)
        if address == "/glove/joints":
            return _glove(values)
        if address == "/tracker/pose":
            pose = _numbers(address, values, (3, 7))
            return Reading(position_m=pose[:3], orientation=pose[3:] or LEVEL)
        if address == "/pitch":
            return Reading(pitch_hz=_numbers(address, values, (1,))[0])
        if address == "/pedal":
            (depression,) = _numbers(address, values, (1,))
            if not 0 <= depression <= 1:
                raise GloveTalkError(f"/pedal takes a number from 0 to 1, not {depression:g}")
            return Reading(pedal=depression, pedal_kind=PedalKind.GESTURE)
        names = CONTACTS if address == "/contacts" else (address.removeprefix("/contacts/"),)
        for name, value in zip(names, _numbers(address, values, (len(names),)), strict=True):
            self._contacts[name] = value >= 0.5
        return Reading(contacts=tuple(self._contacts.values()))


def _glove(values: Sequence[Any]) -> Reading:
    if values and isinstance(values[0], str):
        names = tuple(choose("joint", str(name)[:100], JOINTS) for name in values[::2])
        return Reading(names, _numbers("/glove/joints", values[1::2], (len(names),)))
    angles_rad = _numbers("/glove/joints", values, tuple(UNNAMED_JOINTS))
    return Reading(UNNAMED_JOINTS[len(angles_rad)], angles_rad)


def _numbers(address: str, values: Sequence[Any], counts: tuple[int, ...]) -> list[float]:
    finite = all(isinstance(value, int | float) and abs(value) < 1e30 for value in values)
    if len(values) not in counts or not finite:
        raise GloveTalkError(f"{address} takes {' or '.join(map(str, counts))} finite numbers")
    return [float(value) for value in values]


class OscInput:
    """Listens at `9000` or `HOST:9000`. The state lasts for `hold_s` after the last packet."""

    def __init__(self, port: str = DEFAULT_PORT, hold_s: float = 0.0) -> None:
        host, _, number = port.rpartition(":")
        if not (number.isdecimal() and 0 < int(number) < 65536):
            raise GloveTalkError(f"the OSC port must be like 9000 or HOST:9000, not {port!r}")
        if not 0 <= hold_s < math.inf:
            raise GloveTalkError(f"hold_s must be 0 or more seconds, not {hold_s:g}")
        self._address = (host or DEFAULT_HOST, int(number))
        self._place = f"UDP {host or DEFAULT_HOST}:{number}"
        self._hold_s = hold_s

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                with socket.socket(type=socket.SOCK_DGRAM) as listener:
                    listener.bind(self._address)
                    self._listen(listener, sink, stop)
            except OSError as error:
                sink.lose(f"cannot listen on {self._place}: {error.strerror}; set `port`")
                stop.wait(RETRY_S)

    def _listen(self, listener: socket.socket, sink: ReadingSink, stop: threading.Event) -> None:
        controls, state = OscControls(), Reading()
        heard_s, looked_s = -math.inf, time.monotonic()
        while not stop.is_set():
            readings = _receive(listener, controls, sink)
            now_s = time.monotonic()
            if readings:
                heard_s = now_s
            if now_s - heard_s < self._hold_s:
                held = []
                for reading in readings:
                    state = reading.over(state)
                    held.append(state)
                readings = held or [state]
            if readings:
                sink.send_newest(readings, now_s - looked_s)
            elif now_s - heard_s > LOST_AFTER_S:
                controls, state = OscControls(), Reading()
                sink.lose(f"nothing is arriving on {self._place}: send 20 times a second or more")
            looked_s = now_s


def _receive(listener: socket.socket, controls: OscControls, sink: ReadingSink) -> list[Reading]:
    """The readings in every packet that is waiting, or that comes soon."""
    readings = []
    for count in range(MAX_PACKETS_AT_ONCE):
        if not select.select([listener], [], [], 0 if count else REPEAT_S)[0]:
            break
        try:
            messages = unpack(listener.recv(MAX_PACKET_BYTES + 1))
        except GloveTalkError as error:
            sink.drop(str(error))
            continue
        for message in messages:
            try:
                readings.append(controls.read(message.address, message.params))
            except GloveTalkError as error:
                sink.drop(str(error))
    return readings

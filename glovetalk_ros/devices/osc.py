"""Open Sound Control over UDP."""

import math
import select
import socket
import threading
import time
from dataclasses import replace
from functools import lru_cache
from ipaddress import ip_address

from glovetalk_ros.devices.osc_controls import OscControls
from glovetalk_ros.devices.osc_packets import MAX_PACKET_BYTES, parse, unpack
from glovetalk_ros.devices.pedal import PedalKind
from glovetalk_ros.devices.readings import LOST_AFTER_S, REPEAT_S, RETRY_S, Reading, ReadingSink
from glovetalk_ros.model.sensors import CONTACTS
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.socket_owners import is_trusted, sockets
from glovetalk_ros.transport.discovery import admits_every_account

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = "9000"
MAX_PACKETS_AT_ONCE = 256
SURFACE_HOLD_S = 5.0


@lru_cache(maxsize=16)
def _is_another_account(sender: tuple[str, int], _second: int) -> bool:
    """Looked up once a second. A socket that has closed, or is on another machine, has no owner."""
    address, port = ip_address(sender[0]), sender[1]
    return address.is_loopback and any(
        each.local[1] == port and not is_trusted(each.uid)
        for each in sockets("udp")
        if each.local[0] == address or each.local[0].is_unspecified
    )


class OscInput:
    """Listens at `9000` or `HOST:9000`. The state lasts for `hold_s` after the last packet.

    Controls that have jobs are a surface's, which speaks only when touched. They stay where they
    were left, and only its pedal is let up after `hold_s`.
    """

    def __init__(self, controls: OscControls, port: str = DEFAULT_PORT, hold_s: float = 0) -> None:
        host, _, number = port.rpartition(":")
        if not (number.isdecimal() and 0 < int(number) < 65536):
            raise GloveTalkError(f"the OSC port must be like 9000 or HOST:9000, not {port!r}")
        if not 0 <= hold_s < math.inf:
            raise GloveTalkError(f"hold_s must be 0 or more seconds, not {hold_s:g}")
        self._controls = controls
        self._address = (host or DEFAULT_HOST, int(number))
        self._place = f"UDP {host or DEFAULT_HOST}:{number}"
        self._hold_s = hold_s
        self._guarded = not admits_every_account()
        self._heard_s = -math.inf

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
        is_surface = bool(self._controls.jobs)
        state = Reading(contacts=(False,) * len(CONTACTS)) if is_surface else Reading()
        looked_s = time.monotonic()
        while not stop.is_set():
            readings = self._receive(listener, sink)
            now_s = time.monotonic()
            is_held = now_s - self._heard_s < self._hold_s
            if is_surface and not (is_held and state.pedal is not None):
                state = replace(state, pedal=0.0, pedal_kind=PedalKind.VOLUME)
            if is_held or is_surface:
                readings = [state := reading.over(state) for reading in readings] or [state]
            if readings:
                sink.send_newest(readings, now_s - looked_s)
            elif now_s - self._heard_s > LOST_AFTER_S:
                state = Reading()
                self._controls.open_contacts()
                sink.lose(f"nothing is arriving on {self._place}: send 20 times a second or more")
            looked_s = now_s

    def _receive(self, listener: socket.socket, sink: ReadingSink) -> list[Reading]:
        """The readings in every packet that is waiting, or that comes soon."""
        readings = []
        for count in range(MAX_PACKETS_AT_ONCE):
            if not select.select([listener], [], [], 0 if count else REPEAT_S)[0]:
                break
            packet, sender = listener.recvfrom(MAX_PACKET_BYTES + 1)
            if self._guarded and _is_another_account(sender, int(time.monotonic())):
                sink.drop("a packet from another account, which accounts:=all would let in")
                continue
            try:
                messages = unpack(packet)
            except GloveTalkError as error:
                sink.drop(str(error))
                continue
            for message in messages:
                try:
                    parsed = parse(message)
                    if parsed.address != "/ping":
                        readings.append(self._controls.read(parsed.address, parsed.params))
                    self._heard_s = time.monotonic()
                except GloveTalkError as error:
                    sink.drop(str(error))
        return readings

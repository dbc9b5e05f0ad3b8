"""Keeps other accounts out of this process's DDS, which knows nothing of accounts.

DDS listens on ports of no standard number, where the kernel admits only packets from this account's
sockets. The doorkeeper holds the standard discovery port in its place, and passes announcements
between it and this account's programs. A stranger is never discovered, so nothing is sent to it.
"""

import os
import secrets
import select
import socket
import threading
import time
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from pathlib import Path

import psutil

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.socket_owners import End, is_trusted, sockets
from glovetalk_ros.transport.socket_filter import admit_only, has_received

LOOPBACK = "127.0.0.1"
_HIDDEN_PORTS = range(61000, 65400, 2)  # above those that Linux hands out
_LOOK_EVERY_S = 0.2
_LOOK_AT_MOST_EVERY_S = 0.02
_LARGEST_PACKET = 65536


def discovery_ports(domain_id: int) -> range:
    """Where a domain's programs listen for each other: section 9.6 of the RTPS standard."""
    first = 7400 + 250 * domain_id
    return range(first + 10, min(first + 250, 2**16), 2)


class Doorkeeper(ExitStack):
    """Have DDS listen from `hidden_port` up and announce itself to `port`. Then call `guard`."""

    def __init__(self, domain_id: int, every_account: bool = False) -> None:
        super().__init__()
        self._ports, self._every_account = discovery_ports(domain_id), every_account
        self._door, self._hall = self._socket(), self._socket()
        self._hall.bind((LOOPBACK, 0))
        self.port: int = self._hall.getsockname()[1]
        self.hidden_port = secrets.choice(_HIDDEN_PORTS)
        # Programs send from these. Lower ports, such as multicast's, may be shared by anyone.
        handed_out = Path("/proc/sys/net/ipv4/ip_local_port_range").read_text()
        self._lowest_sender = int(handed_out.split()[0])
        self._earlier = _own_sockets()
        self._guarded: dict[int, socket.socket] = {}
        self._trusted: set[End] = set()
        self._announcement = b""
        self._looked_s = 0.0
        self._closing = threading.Event()

    def guard(self) -> None:
        """Take charge of the sockets that have been opened since, or refuse if they are open."""
        opened = {end: fd for end, fd in _own_sockets().items() if end not in self._earlier}
        hidden = sorted(port for _, port in opened if port >= self.hidden_port)
        if not hidden or any(address != LOOPBACK for address, _ in opened):
            raise GloveTalkError(
                "Fast DDS did not take the settings that keep the graph private. Reinstall "
                "Glove-Talk, and make no other ROS node in this process before this one"
            )
        self._inside = (LOOPBACK, hidden[0])
        for (_, port), descriptor in opened.items():
            self._guarded[port] = self.enter_context(socket.socket(fileno=os.dup(descriptor)))
            admit_only(self._guarded[port], ())
        # Nobody has been told of these ports yet, and DDS discovers through no others.
        if any(has_received(self._guarded[port]) for port in hidden):
            raise GloveTalkError("another program reached this node's ports before they were shut")
        self._take_discovery_port()
        self._look()
        thread = threading.Thread(target=self._keep_door, daemon=True)
        thread.start()
        self.callback(thread.join)
        self.callback(self._hall.sendto, b"", self._hall.getsockname())
        self.callback(self._closing.set)

    def _socket(self) -> socket.socket:
        return self.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))

    def _take_discovery_port(self) -> None:
        for port in self._ports:
            with suppress(OSError):
                return self._door.bind((LOOPBACK, port))
        raise GloveTalkError("this ROS domain has no free port; choose another ROS_DOMAIN_ID")

    def _keep_door(self) -> None:
        while not self._closing.is_set():
            ready, _, _ = select.select([self._hall, self._door], [], [], _LOOK_EVERY_S)
            if time.monotonic() - self._looked_s > _LOOK_EVERY_S:
                self._look()
            for each in ready:
                packet, (address, port) = each.recvfrom(_LARGEST_PACKET)
                if each is self._door:
                    self._on_knock(packet, address, port)
                elif address == LOOPBACK and port in self._guarded:
                    self._announcement = packet
                    self._announce(self._trusted)

    def _on_knock(self, packet: bytes, address: str, port: int) -> None:
        ends = {(ip_address(each), port) for each in (address, "0.0.0.0")}
        if not ends & self._trusted:
            time.sleep(max(self._looked_s + _LOOK_AT_MOST_EVERY_S - time.monotonic(), 0))
            self._look()
        if ends & self._trusted and port >= self._lowest_sender:
            self._hall.sendto(packet, self._inside)

    def _look(self) -> None:
        """Admit the account's new sockets, and tell its new programs of this one."""
        trusted = self._trusted_ends()
        if self._trusted - trusted:  # Linux may skip a line if the list changes while it is read
            trusted |= self._trusted_ends()
        self._looked_s = time.monotonic()
        if trusted != self._trusted:
            senders = [end for end in trusted if end[1] >= self._lowest_sender]
            for each in self._guarded.values():
                admit_only(each, senders)
            self._announce(trusted - self._trusted)
            self._trusted = trusted

    def _trusted_ends(self) -> set[End]:
        return {
            each.local
            for each in sockets("udp")
            if each.local[0].version == 4 and (self._every_account or is_trusted(each.uid))
        }

    def _announce(self, listeners: set[End]) -> None:
        for port in {port for _, port in listeners} - {self._door.getsockname()[1]}:
            if self._announcement and port in self._ports:
                self._hall.sendto(self._announcement, (LOOPBACK, port))


def _own_sockets() -> dict[tuple[str, int], int]:
    sockets = psutil.Process().net_connections("udp")
    return {(each.laddr.ip, each.laddr.port): each.fd for each in sockets if each.laddr}

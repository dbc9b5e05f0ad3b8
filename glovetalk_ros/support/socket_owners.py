"""Which account owns each socket of this machine, as Linux lists them in /proc/net."""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import Literal, NamedTuple

End = tuple[IPv4Address | IPv6Address, int]  # an address and a port


class Socket(NamedTuple):
    local: End
    remote: End
    uid: int


def sockets(protocol: Literal["tcp", "udp"]) -> Iterator[Socket]:
    """Those that a process holds, in this network namespace. Other systems list none."""
    for table in (protocol, f"{protocol}6"):
        with suppress(FileNotFoundError):
            for line in Path("/proc/net", table).read_text().splitlines()[1:]:
                _, local, remote, _, _, _, _, uid, _, inode, *_ = line.split()
                if inode != "0":  # one that was closed lingers, and is shown as root's
                    yield Socket(_end(local), _end(remote), int(uid))


def is_trusted(uid: int) -> bool:
    """Whether it is this account, or root, from whom nothing can be kept."""
    return uid in (os.geteuid(), 0)


def peer_uid(own: tuple[str, int], peer: tuple[str, int]) -> int | None:
    """The owner of the other end of a TCP connection, if that end is on this machine."""
    ends = (ip_address(peer[0]), peer[1]), (ip_address(own[0]), own[1])
    return next((each.uid for each in sockets("tcp") if (each.local, each.remote) == ends), None)


def _end(text: str) -> End:
    digits, port = text.split(":")
    words = [int(digits[start : start + 8], 16) for start in range(0, len(digits), 8)]
    address = ip_address(struct.pack(f"={len(words)}I", *words))
    return getattr(address, "ipv4_mapped", None) or address, int(port, 16)

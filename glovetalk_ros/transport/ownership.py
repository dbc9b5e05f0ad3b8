"""One mapper and one synthesizer for each account, domain and namespace of this machine.

A claim is a name among the abstract Unix sockets. Only one process can take it, it is freed however
that process ends, and like DDS's own ports it belongs to a network namespace.
"""

import hashlib
import os
import socket
import time
from collections.abc import Iterable
from contextlib import suppress

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.discovery import domain_id

ROLES = ("mapper", "synthesizer")
# The nodes of a launcher that was killed take about a second to notice.
_ORPHANS_END_S = 5.0


class VoiceTakenError(GloveTalkError):
    def __init__(self, role: str, namespace: str, where: str = "") -> None:
        super().__init__(
            f"a {role} is already running{where} in ROS domain {domain_id()}, namespace "
            f"{namespace}. Stop it first. To run two, give this one a namespace of its own "
            "(namespace:=second, or -r __ns:=/second for a lone node) or another ROS_DOMAIN_ID. "
            "A console's port is then already in use too, so add console_port:=0"
        )


def reserve(roles: Iterable[str], namespace: str) -> list[socket.socket]:
    """For a launcher before it starts anything, or a lone node. Keep what this returns.

    A launcher's reservation also covers the moments in which it is restarting a node.
    """
    held = []
    for role in sorted(roles):  # in one order, so that of two rigs one gets both
        held.append(_take(f"reserved {role}", role, namespace, 0.0))
        occupy(role, namespace).close()
    return held


def occupy(role: str, namespace: str) -> socket.socket:
    """For the node itself, which may outlive its launcher. Keep what this returns."""
    return _take(f"running {role}", role, namespace, _ORPHANS_END_S)


def is_reserved(role: str, namespace: str) -> bool:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as probe:
        return probe.connect_ex(_address(f"reserved {role}", namespace)) == 0


def _take(claim: str, role: str, namespace: str, patience_s: float) -> socket.socket:
    holder = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    deadline_s = time.monotonic() + patience_s
    while True:
        with suppress(OSError):
            holder.bind(_address(claim, namespace))
            return holder
        if time.monotonic() >= deadline_s:
            holder.close()
            raise VoiceTakenError(role, namespace)
        time.sleep(0.05)


def _address(claim: str, namespace: str) -> str:
    # A namespace can be longer than an address.
    digest = hashlib.sha256(namespace.strip("/").encode()).hexdigest()[:32]
    return f"\0glovetalk {os.geteuid()} {domain_id()} {digest} {claim}"

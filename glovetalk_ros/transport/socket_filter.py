"""Has the kernel drop every UDP packet that does not come from a listed socket."""

import ctypes
import errno
import fcntl
import select
import socket
import struct
from collections.abc import Iterable

from glovetalk_ros.support.socket_owners import End

# From Linux's filter.h, socket.h and sockios.h.
_SO_ATTACH_FILTER, _SIOCGSTAMP = 26, 0x8906
_LOAD_WORD, _LOAD_HALF_WORD, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x28, 0x15, 0x06
_SOURCE_PORT, _SOURCE_ADDRESS = 0, 2**32 - 0x100000 + 12  # in the UDP and the IP header
_WHOLE_PACKET = 2**32 - 1


def admit_only(receiver: socket.socket, senders: Iterable[End]) -> None:
    """A sender is where an IPv4 socket is bound. This replaces the list given before."""
    program = []
    for address, port in senders:
        tests = [(_LOAD_HALF_WORD, _SOURCE_PORT, port)]
        if not address.is_unspecified:
            tests.append((_LOAD_WORD, _SOURCE_ADDRESS, int(address)))
        for done, (load, place, wanted) in enumerate(tests):
            to_next_sender = 2 * (len(tests) - done) - 1
            program += [(load, 0, 0, place), (_JUMP_IF_EQUAL, 0, to_next_sender, wanted)]
        program.append((_RETURN, 0, 0, _WHOLE_PACKET))
    program.append((_RETURN, 0, 0, 0))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *each) for each in program))
    described = struct.pack("HP", len(program), ctypes.addressof(code))
    receiver.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, described)


def has_received(receiver: socket.socket) -> bool:
    """Whether any packet has ever reached it, read or not."""
    waiting = select.poll()
    waiting.register(receiver, select.POLLIN)
    if waiting.poll(0):
        return True
    try:
        fcntl.ioctl(receiver, _SIOCGSTAMP, bytes(16))
    except OSError as error:
        if error.errno == errno.ENOENT:
            return False
        raise
    return True

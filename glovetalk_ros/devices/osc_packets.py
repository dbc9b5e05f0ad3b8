"""OSC 1.0 on the wire: bundles, messages, and the patterns by which a message names addresses."""

import re
from collections.abc import Iterator

from pythonosc.osc_message import OscMessage, ParseError
from pythonosc.parsing import osc_types

from glovetalk_ros.support.errors import GloveTalkError

MAX_PACKET_BYTES = 8192
MAX_ADDRESS_CHARACTERS = 200
_BUNDLE = b"#bundle\x00"
_BUNDLE_HEADER_BYTES = 16
_KNOWN_TYPES = re.compile(r",[ihfdsbrmtTFN\[\]]*")
_PATTERN_PART = re.compile(r"\[(!?)([^\]]*)\]|\{([^}]*)\}|.", re.DOTALL)
_RANGE = re.compile(r"(.)(?:-(.))?", re.DOTALL)


def unpack(packet: bytes) -> list[bytes]:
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
        if packet.startswith(_BUNDLE, start):
            start += _BUNDLE_HEADER_BYTES
        else:
            messages.append(packet[start : start + size])
            start += size
    return messages


def parse(message: bytes) -> OscMessage:
    try:
        address, end = osc_types.get_string(message, 0)
        types = osc_types.get_string(message, end)[0] if end < len(message) else ","
        # python-osc would skip an unknown tag, and read that argument's bytes as the next one's.
        parsed = OscMessage(message) if _KNOWN_TYPES.fullmatch(types) else None
    except (ParseError, osc_types.ParseError, ValueError, OverflowError) as error:
        raise GloveTalkError("a packet that is not OSC") from error
    if parsed is None:
        raise GloveTalkError(f"an OSC message with an unknown type tag in {types[:20]!r}")
    if len(address) > MAX_ADDRESS_CHARACTERS:
        raise GloveTalkError(f"an OSC address of more than {MAX_ADDRESS_CHARACTERS} characters")
    return parsed


def matches(pattern: str, address: str) -> bool:
    # Every way of matching is followed at once: a regular expression can take minutes over `*?*?`.
    ends = {0}
    for part in _PATTERN_PART.finditer(pattern):
        ends = {end for start in ends for end in _ends_of(part, address, start)}
        if not ends:
            break
    return len(address) in ends


def _ends_of(part: re.Match[str], address: str, start: int) -> Iterator[int]:
    """Where one part of a pattern can end. No wildcard passes a slash."""
    name = address[start:].partition("/")[0]
    negated, listed, words = part.groups()
    if part[0] == "*":
        yield from range(start, start + len(name) + 1)
    elif words is not None:
        yield from (start + len(word) for word in words.split(",") if name.startswith(word))
    elif listed is not None:
        is_listed = any(low <= name[:1] <= (high or low) for low, high in _RANGE.findall(listed))
        if name and is_listed != bool(negated):
            yield start + 1
    elif (part[0] == "?" and name) or address.startswith(part[0], start):
        yield start + 1

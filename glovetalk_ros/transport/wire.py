"""The inputs and the frames as ROS sends and stores them, to and from plain values.

Each is a stamp, some texts that seldom change, and then numbers, so one `struct` call does what
costs a general library, or rclpy's message objects, most of a live step or of a render.
"""

import struct
from functools import lru_cache
from typing import Any

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.samples import (
    ContactsSample,
    FrameSample,
    GloveSample,
    PedalSample,
    PitchSample,
    Sample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import CONTACTS, TRACKER_FRAME
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.topics import TABLE

NS_PER_S = 10**9
STAMP = slice(4, 12)  # of every message but a pitch

# The first two bytes of plain CDR, which is all that ROS writes.
_BYTE_ORDERS = {b"\0\0": ">", b"\0\1": "<"}
_LITTLE_ENDIAN = b"\0\1\0\0"
# The numbers after the texts. A glove has one for each joint, and then two more lists.
_NUMBERS: dict[type, tuple[int, str]] = {
    TrackerSample: (7, "d"),
    ContactsSample: (len(CONTACTS), "?"),
    PedalSample: (1, "f"),
    FrameSample: (len(CONTROLS), "f"),
}
_TWO_EMPTY_LISTS = "8x"


class DamagedMessageError(GloveTalkError):
    """Bytes that are not a message of their topic's type."""


class Decoder:
    """Reads the messages of one input's topic, or the frames."""

    def __init__(self, topic: str) -> None:
        kind = TABLE[topic].sample
        assert kind
        self._topic, self._kind = topic, kind
        self._start: bytes | None = None
        self._texts = b""
        self._names: tuple[str, ...] = ()

    def __call__(self, raw: bytes) -> tuple[int, Any]:
        """The stamp in nanoseconds (0 for a pitch), and a sample of the topic's kind."""
        kind = self._kind
        try:
            if kind is PitchSample:
                return 0, PitchSample(*struct.unpack_from(f"{_BYTE_ORDERS[raw[:2]]}4xf", raw))
            if raw[:2] != self._start or not raw.startswith(self._texts, STAMP.stop):
                self._learn(raw)
            fields = self._layout.unpack_from(raw)
        except (KeyError, struct.error, UnicodeDecodeError) as error:
            raise DamagedMessageError(
                f"{len(raw)} bytes are not a {self._topic} message"
            ) from error
        stamp_ns = fields[0] * NS_PER_S + fields[1]
        if kind is GloveSample:
            return stamp_ns, GloveSample(self._names, fields[2:])
        if kind is TrackerSample:
            return stamp_ns, TrackerSample(fields[2:5], fields[5:])
        if kind is PedalSample:
            return stamp_ns, PedalSample(fields[2])
        return stamp_ns, (ContactsSample if kind is ContactsSample else FrameSample)(fields[2:])

    def _learn(self, raw: bytes) -> None:
        order, end = _BYTE_ORDERS[raw[:2]], STAMP.stop

        def length() -> int:
            nonlocal end
            end += -end % 4 + 4
            return int(struct.unpack_from(f"{order}I", raw, end - 4)[0])

        def text() -> str:
            nonlocal end
            size = length()
            end += size
            return raw[end - size : end - 1].decode()

        text()  # the frame's name
        if self._kind is GloveSample:
            names = tuple(text() for _ in range(length()))
            count = length()
        else:
            names, count = (), _NUMBERS[self._kind][0]
        numbers = _numbers_format(self._kind, count, end)
        layout = struct.Struct(f"{order}4xiI{end - STAMP.stop}x{numbers}")
        self._start, self._texts = raw[:2], raw[STAMP.stop : end]
        self._names, self._layout = names, layout


def pack(sample: Sample, stamp_ns: int) -> bytes:
    """One message. A pitch has no place for the stamp."""
    if isinstance(sample, PitchSample):
        return struct.pack("<4sf", _LITTLE_ENDIAN, sample.hz)
    numbers = sample.numbers
    names = sample.names if isinstance(sample, GloveSample) else ()
    kind: type = type(sample)
    layout, texts = _packing(kind, names, len(numbers))
    return layout.pack(_LITTLE_ENDIAN, *divmod(stamp_ns, NS_PER_S), texts, *numbers)


def shift_stamp(raw: bytes, shift_ns: int) -> bytes:
    """The same message with its stamp moved. One that was never stamped is left alone."""
    if len(raw) < STAMP.stop:  # a pitch
        return raw
    stamp = struct.Struct("<iI" if raw[1] else ">iI")
    seconds, nanoseconds = stamp.unpack(raw[STAMP])
    stamp_ns = seconds * NS_PER_S + nanoseconds
    if not (stamp_ns and 0 < stamp_ns + shift_ns < 2**31 * NS_PER_S):
        return raw
    shifted = stamp.pack(*divmod(stamp_ns + shift_ns, NS_PER_S))
    return raw[: STAMP.start] + shifted + raw[STAMP.stop :]


@lru_cache(maxsize=32)
def _packing(kind: type, names: tuple[str, ...], count: int) -> tuple[struct.Struct, bytes]:
    texts = bytearray()

    def add_length(length: int) -> None:
        texts.extend(bytes(-len(texts) % 4) + struct.pack("<I", length))

    def add_text(text: str) -> None:
        add_length(len(text.encode()) + 1)
        texts.extend(text.encode() + b"\0")

    add_text(TRACKER_FRAME if kind is TrackerSample else "")
    if kind is GloveSample:
        add_length(len(names))
        for name in names:
            add_text(name)
        add_length(count)
    numbers = _numbers_format(kind, count, STAMP.stop + len(texts))
    # Unsigned seconds, so that no stamp that a frame inherits from an input can overflow.
    return struct.Struct(f"<4sII{len(texts)}s{numbers}"), bytes(texts)


def _numbers_format(kind: type, count: int, at: int) -> str:
    """CDR aligns a number to its own size, counting from the end of the first four bytes."""
    if kind is GloveSample:
        return f"{(4 - at) % 8 if count else 0}x{count}d{_TWO_EMPTY_LISTS}"
    count, code = _NUMBERS[kind]
    return f"{(4 - at) % struct.calcsize(code)}x{count}{code}"

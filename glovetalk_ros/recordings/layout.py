"""Fast decoding of a stream of messages that differ only in their numbers.

A general decoder spends most of a render's time on the same 22 joint names. Here the first
message of a stream gives a `struct` format, which serves for as long as the texts and the list
lengths stay the same.
"""

import struct
from operator import itemgetter
from typing import Any

from rosbags.interfaces import Nodetype
from rosbags.serde import SerdeError

from glovetalk_ros.recordings.topics import typestore

_CODES = {"bool": "?", "int32": "i", "uint32": "I", "float32": "f", "float64": "d"}
_ENCAPSULATION_BYTES = 4


class Layout:
    """Where each field of one serialized message lies, by the rules of CDR."""

    def __init__(self, type_name: str, raw: bytes) -> None:
        self.places: dict[str, slice] = {}  # of each dotted field, in what `unpack` returns
        self._raw = raw
        self._format = f"{'<' if any(raw[1:2]) else '>'}2s2x"
        self._size = 0
        self._count = 1
        self._fixed = [0]
        self._add_fields(type_name, "")
        # rclpy.serialize_message leaves spare bytes at the end, which the library would refuse.
        used = raw[: _ENCAPSULATION_BYTES + self._size]
        self.message: Any = typestore().deserialize_cdr(used, type_name)
        self._struct = struct.Struct(self._format)
        self._skeleton_of = itemgetter(*self._fixed)
        self._skeleton = self._skeleton_of(self._struct.unpack_from(raw))

    def unpack(self, raw: bytes) -> tuple[Any, ...] | None:
        """The message's values, or None if it is laid out in another way."""
        if len(raw) != len(self._raw):
            return None
        values = self._struct.unpack_from(raw)
        return values if self._skeleton_of(values) == self._skeleton else None

    def _add_fields(self, type_name: str, prefix: str) -> None:
        for name, description in typestore().fielddefs[type_name][1]:
            self._add(prefix + name, description)

    def _add(self, name: str, description: Any) -> None:
        kind, detail = description
        repeats = 1
        if kind == Nodetype.SEQUENCE:
            repeats = self._add_length()
            (kind, detail), _ = detail
        first = self._count
        for _ in range(repeats):
            if kind == Nodetype.NAME:
                self._add_fields(detail, f"{name}.")
            elif detail[0] == "string":
                length = self._add_length()
                self._fixed.append(self._count)
                self._put(f"{length}s", alignment=1)
            else:
                code = _CODES[detail[0]]
                self._put(code, alignment=struct.calcsize(f"<{code}"))
        self.places[name] = slice(first, self._count)

    def _add_length(self) -> int:
        self._fixed.append(self._count)
        self._put("I", alignment=4)
        offset = _ENCAPSULATION_BYTES + self._size - 4
        return int(struct.unpack_from(f"{self._format[0]}I", self._raw, offset)[0])

    def _put(self, code: str, alignment: int) -> None:
        # Padding is skipped, not compared: a publisher may leave anything in it.
        padding = -self._size % alignment
        self._format += f"{padding}x{code}"
        self._size += padding + struct.calcsize(f"<{code}")
        self._count += 1
        if _ENCAPSULATION_BYTES + self._size > len(self._raw):
            raise SerdeError(f"its {len(self._raw)} bytes end before its fields do")

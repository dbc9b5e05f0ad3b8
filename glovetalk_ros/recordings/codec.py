"""Serialized messages to and from the plain values that the mapper takes."""

import struct
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

import numpy as np

from glovetalk_ros.recordings.layout import Layout
from glovetalk_ros.recordings.topics import FRAMES, INPUTS, PITCH, TYPES, typestore
from glovetalk_ros.sensors import CONTACTS, TRACKER_FRAME
from glovetalk_ros.voice.controls import CONTROLS

NS_PER_S = 10**9

_FIELDS = {
    "tracker": tuple(f"pose.position.{axis}" for axis in "xyz"),
    "contacts": CONTACTS,
    "pedal": ("depression",),
    PITCH: ("data",),
    FRAMES: CONTROLS,
}


class Decoder:
    """Reads one input's messages, or the frames."""

    def __init__(self, topic: str) -> None:
        self._type_name = TYPES[topic]
        self._source = INPUTS[topic][0] if topic in INPUTS else topic
        self._unpack: Callable[[bytes], tuple[Any, ...] | None] = lambda raw: None

    def __call__(self, raw: bytes) -> tuple[int, Any]:
        """The stamp in nanoseconds (0 for `pitch`), and the values as a `Session` takes them."""
        fields = self._unpack(raw) or self._learn(raw)
        if self._source == PITCH:
            return 0, self._values_of(fields)
        seconds, nanoseconds = self._stamp_of(fields)
        return seconds * NS_PER_S + nanoseconds, self._values_of(fields)

    def _learn(self, raw: bytes) -> tuple[Any, ...]:
        layout = Layout(self._type_name, raw)
        self._unpack = layout.unpack
        self._values_of: Callable[[tuple[Any, ...]], Any]
        if self._source == "glove":
            names, angles = tuple(layout.message.name), layout.places["position"]
            self._values_of = lambda fields: (names, fields[angles])
        else:
            places = [layout.places[name].start for name in _FIELDS[self._source]]
            self._values_of = itemgetter(*places)
        self._stamp_of = itemgetter(layout.places.get("header.stamp", slice(0)))
        return layout.unpack(raw) or ()


def decode(topic: str, raw: bytes) -> Any:
    """The whole message, for topics that are rare or hold text."""
    return typestore().deserialize_cdr(raw, TYPES[topic])


def encode(topic: str, stamp_ns: int | None = None, frame_id: str = "", **fields: Any) -> bytes:
    """Serialize a topic's message from its fields. Only one with a header takes a stamp."""
    if stamp_ns is not None:
        stamp = _make("builtin_interfaces/msg/Time", *divmod(stamp_ns, NS_PER_S))
        fields["header"] = _make("std_msgs/msg/Header", stamp, frame_id)
    return bytes(typestore().serialize_cdr(_make(TYPES[topic], **fields), TYPES[topic]))


def encode_values(topic: str, stamp_ns: int, values: Any) -> bytes:
    """The inverse of a `Decoder`."""
    source = INPUTS[topic][0] if topic in INPUTS else topic
    if source == "glove":
        names, angles_rad = values
        nothing = np.empty(0)
        position = np.array(angles_rad, float)
        return encode(
            topic, stamp_ns, name=list(names), position=position, velocity=nothing, effort=nothing
        )
    if source == "tracker":
        point = _make("geometry_msgs/msg/Point", *values)
        upright = _make("geometry_msgs/msg/Quaternion", 0.0, 0.0, 0.0, 1.0)
        pose = _make("geometry_msgs/msg/Pose", point, upright)
        return encode(topic, stamp_ns, TRACKER_FRAME, pose=pose)
    if source == PITCH:
        return encode(topic, data=values)
    listed: Sequence[Any] = (values,) if source == "pedal" else values
    return encode(topic, stamp_ns, **dict(zip(_FIELDS[source], listed, strict=True)))


def shift_stamp(topic: str, raw: bytes, shift_ns: int) -> bytes:
    """The same message with its stamp moved. One that was never stamped is left alone."""
    if topic == PITCH:
        return raw
    stamp = struct.Struct("<iI" if raw[1] else ">iI")  # every other message starts with one
    seconds, nanoseconds = stamp.unpack_from(raw, 4)
    stamp_ns = seconds * NS_PER_S + nanoseconds
    if not (stamp_ns and 0 < stamp_ns + shift_ns < 2**31 * NS_PER_S):
        return raw
    return raw[:4] + stamp.pack(*divmod(stamp_ns + shift_ns, NS_PER_S)) + raw[4 + stamp.size :]


def _make(type_name: str, *values: Any, **fields: Any) -> Any:
    return typestore().types[type_name](*values, **fields)

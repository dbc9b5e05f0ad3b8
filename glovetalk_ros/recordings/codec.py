"""A take's serialized messages to and from plain values."""

from typing import Any

from glovetalk_ros.model.sensors import LEVEL, PITCH
from glovetalk_ros.recordings.topics import INPUTS, TYPES, typestore
from glovetalk_ros.transport.wire import NS_PER_S, Decoder, pack


def decoder_for(topic: str) -> Decoder:
    """For an input's messages, or the frames."""
    return Decoder(_source_of(topic))


def decode(topic: str, raw: bytes) -> Any:
    """The whole message, for topics that are rare or hold text."""
    return typestore().deserialize_cdr(raw, TYPES[topic])


def encode(topic: str, stamp_ns: int | None = None, **fields: Any) -> bytes:
    """Serialize a topic's message from its fields. Only one with a header takes a stamp."""
    if stamp_ns is not None:
        stamp = _make("builtin_interfaces/msg/Time", *divmod(stamp_ns, NS_PER_S))
        fields["header"] = _make("std_msgs/msg/Header", stamp, "")
    return bytes(typestore().serialize_cdr(_make(TYPES[topic], **fields), TYPES[topic]))


def encode_values(topic: str, stamp_ns: int, values: Any) -> bytes:
    """The inverse of a decoder."""
    source = _source_of(topic)
    if source == PITCH:
        return encode(topic, data=values)
    if source == "glove":
        return pack(source, stamp_ns, values[1], tuple(values[0]))
    if source == "tracker":
        return pack(source, stamp_ns, (*values, *LEVEL))
    return pack(source, stamp_ns, (values,) if source == "pedal" else values)


def _source_of(topic: str) -> str:
    return INPUTS[topic][0] if topic in INPUTS else topic


def _make(type_name: str, *values: Any, **fields: Any) -> Any:
    return typestore().types[type_name](*values, **fields)

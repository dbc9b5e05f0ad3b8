"""A take's rarer messages, and their types, without ROS. `wire` reads the frequent ones."""

from functools import cache
from typing import Any

from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from glovetalk_ros.support.files import CONFIG_DIR
from glovetalk_ros.transport.topics import TABLE
from glovetalk_ros.transport.wire import NS_PER_S

MSG_DIR = CONFIG_DIR.parent / "msg"


@cache
def typestore() -> Typestore:
    """ROS's standard types, and ours from their definitions."""
    store = get_typestore(Stores.ROS2_JAZZY)
    for path in sorted(MSG_DIR.glob("*.msg")):
        definition = path.read_text(encoding="utf-8")
        store.register(get_types_from_msg(definition, f"glovetalk/msg/{path.stem}"))
    return store


def decode(topic: str, raw: bytes) -> Any:
    """The whole message, for topics that are rare or hold text."""
    return typestore().deserialize_cdr(raw, TABLE[topic].type_name)


def encode(topic: str, stamp_ns: int | None = None, **fields: Any) -> bytes:
    """Serialize a topic's message from its fields. Only one with a header takes a stamp."""
    if stamp_ns is not None:
        stamp = _make("builtin_interfaces/msg/Time", *divmod(stamp_ns, NS_PER_S))
        fields["header"] = _make("std_msgs/msg/Header", stamp, "")
    return bytes(
        typestore().serialize_cdr(_make(TABLE[topic].type_name, **fields), TABLE[topic].type_name)
    )


def _make(type_name: str, *values: Any, **fields: Any) -> Any:
    return typestore().types[type_name](*values, **fields)

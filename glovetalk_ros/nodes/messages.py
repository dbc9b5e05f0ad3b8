"""Plain values to ROS messages and back, and the publishing of the four inputs."""

import operator
import struct
import time
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from builtin_interfaces.msg import Time
from geometry_msgs.msg import PoseStamped
from glovetalk.msg import Contacts, FormantFrame, Pedal
from rclpy.node import Node
from sensor_msgs.msg import JointState

from glovetalk_ros.errors import choose
from glovetalk_ros.nodes.base import NEWEST, RELIABLE
from glovetalk_ros.sensors import CONTACTS, JOINTS, SLOTS, TOPICS, TRACKER_FRAME, Array, Gestures
from glovetalk_ros.voice.controls import CONTROLS

ASSIST = "assist/"
SLOT_TYPES = {"glove": JointState, "tracker": PoseStamped, "contacts": Contacts, "pedal": Pedal}
# A missed press matters; a missed angle is replaced 10 ms later.
SLOT_QOS = {"glove": NEWEST, "tracker": NEWEST, "contacts": RELIABLE, "pedal": NEWEST}

_NS_PER_S = 1_000_000_000
_FRAME_ID_AT = 12  # after CDR's own four bytes, and the stamp

# Each of these gives a message's values as a tuple, in the project's order.
position_of = operator.attrgetter(*(f"pose.position.{axis}" for axis in "xyz"))
contacts_of = operator.attrgetter(*CONTACTS)
frame_of = operator.attrgetter(*CONTROLS)
# What `Session.receive` takes from each slot's message.
SLOT_VALUES = {
    "glove": operator.attrgetter("name", "position"),
    "tracker": position_of,
    "contacts": contacts_of,
    "pedal": operator.attrgetter("depression"),
}


def stamp_ns_of(message: Any) -> int:
    stamp = message.header.stamp
    return int(stamp.sec * _NS_PER_S + stamp.nanosec)


def set_stamp(stamp: Time, stamp_ns: int) -> None:
    stamp.sec, stamp.nanosec = divmod(stamp_ns, _NS_PER_S)


def frame_in(raw: bytes) -> tuple[float, ...]:
    """The controls in a serialized frame, without the cost of making its three Python objects."""
    order = "<" if raw[1] & 1 else ">"
    (name_length,) = struct.unpack_from(f"{order}I", raw, _FRAME_ID_AT)
    start = _FRAME_ID_AT + 4 + name_length
    return struct.unpack_from(f"{order}{len(CONTROLS)}f", raw, start + -start % 4)


def fill_frame(message: FormantFrame, frame: Array) -> None:
    for name, value in zip(CONTROLS, frame.tolist(), strict=True):
        setattr(message, name, value)


class SlotPublisher:
    """Publishes some of the four inputs, with one stamp and the glove last."""

    def __init__(self, node: Node, slots: Collection[str], prefix: str = "") -> None:
        chosen = {choose("slot", slot, SLOTS) for slot in slots}
        self.publishers = {
            slot: node.create_publisher(SLOT_TYPES[slot], prefix + TOPICS[slot], RELIABLE)
            for slot in reversed(SLOTS)
            if slot in chosen
        }
        # Making a message costs more than sending it, so each one is filled again and again.
        self._messages = {slot: SLOT_TYPES[slot]() for slot in SLOTS}
        self._stamp = Time()
        for message in self._messages.values():
            message.header.stamp = self._stamp
        self._messages["tracker"].header.frame_id = TRACKER_FRAME

    def publish(
        self,
        *,
        joints_rad: Iterable[float] | None = None,
        joint_names: Sequence[str] = JOINTS,
        position_m: Iterable[float] | None = None,
        orientation_xyzw: Iterable[float] = (0.0, 0.0, 0.0, 1.0),
        contacts: Iterable[object] | None = None,
        pedal: float | None = None,
        stamp_ns: int | None = None,
    ) -> None:
        """Publish each given value whose slot is one of ours, stamped now unless told."""
        set_stamp(self._stamp, time.time_ns() if stamp_ns is None else stamp_ns)
        if pedal is not None and "pedal" in self.publishers:
            self._messages["pedal"].depression = float(pedal)
            self._send("pedal")
        if contacts is not None and "contacts" in self.publishers:
            for name, held in zip(CONTACTS, contacts, strict=True):
                setattr(self._messages["contacts"], name, bool(held))
            self._send("contacts")
        if position_m is not None and "tracker" in self.publishers:
            pose = self._messages["tracker"].pose
            pose.position.x, pose.position.y, pose.position.z = map(float, position_m)
            turn = pose.orientation
            turn.x, turn.y, turn.z, turn.w = map(float, orientation_xyzw)
            self._send("tracker")
        if joints_rad is not None and "glove" in self.publishers:
            self._messages["glove"].name = list(joint_names)
            self._messages["glove"].position = list(joints_rad)
            self._send("glove")

    def publish_row(self, gestures: Gestures, row: int, pedal: float | None = None) -> None:
        """Publish one moment of a performance, with its own pedal unless another is given."""
        self.publish(
            joints_rad=gestures.joints_rad[row].tolist(),
            position_m=gestures.position_m[row].tolist(),
            contacts=gestures.contacts[row].tolist(),
            pedal=gestures.pedal[row] if pedal is None else pedal,
        )

    def _send(self, slot: str) -> None:
        self.publishers[slot].publish(self._messages[slot])

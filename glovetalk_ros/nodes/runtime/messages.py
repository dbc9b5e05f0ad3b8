"""Publishing and hearing the four inputs and the frames, as plain values."""

import time
from collections.abc import Callable, Collection, Sequence
from typing import Any

from geometry_msgs.msg import PoseStamped
from glovetalk.msg import Contacts, FormantFrame, Pedal
from rclpy.node import Node
from sensor_msgs.msg import JointState

from glovetalk_ros.model.sensors import FRAMES, JOINTS, LEVEL, SLOTS, TOPICS, Gestures
from glovetalk_ros.nodes.runtime.base import NEWEST, RELIABLE
from glovetalk_ros.support.errors import choose
from glovetalk_ros.transport.wire import DamagedMessageError, Decoder, pack

SLOT_TYPES = {"glove": JointState, "tracker": PoseStamped, "contacts": Contacts, "pedal": Pedal}
# A missed press matters; a missed angle is replaced 10 ms later.
SLOT_QOS = {"glove": NEWEST, "tracker": NEWEST, "contacts": RELIABLE, "pedal": NEWEST}


def listen(
    node: Node, source: str, hear: Callable[[int, Any], None], prefix: str = "", qos: Any = NEWEST
) -> Any:
    """Call `hear` with the stamp and the values of each message from a slot, or of each frame."""
    decode, topic = Decoder(source), prefix + TOPICS.get(source, source)

    def take(raw: bytes) -> None:
        try:
            stamp_ns, values = decode(raw)
        except DamagedMessageError as error:
            node.get_logger().warning(f"{topic}: {error}", throttle_duration_sec=10)
        else:
            hear(stamp_ns, values)

    message_type = FormantFrame if source == FRAMES else SLOT_TYPES[source]
    return node.create_subscription(message_type, topic, take, qos, raw=True)


class SlotPublisher:
    """Publishes some of the four inputs, with one stamp and the glove last."""

    def __init__(self, node: Node, slots: Collection[str], prefix: str = "") -> None:
        chosen = {choose("slot", slot, SLOTS) for slot in slots}
        self.publishers = {
            slot: node.create_publisher(SLOT_TYPES[slot], prefix + TOPICS[slot], RELIABLE)
            for slot in reversed(SLOTS)
            if slot in chosen
        }

    def publish(
        self,
        *,
        joints_rad: Sequence[float] | None = None,
        joint_names: tuple[str, ...] = JOINTS,
        position_m: Sequence[float] | None = None,
        orientation_xyzw: Sequence[float] = LEVEL,
        contacts: Sequence[object] | None = None,
        pedal: float | None = None,
        stamp_ns: int | None = None,
    ) -> None:
        """Publish each given value whose slot is one of ours, stamped now unless told."""
        stamp_ns = time.time_ns() if stamp_ns is None else stamp_ns
        publishers = self.publishers
        if pedal is not None and "pedal" in publishers:
            publishers["pedal"].publish(pack("pedal", stamp_ns, (pedal,)))
        if contacts is not None and "contacts" in publishers:
            publishers["contacts"].publish(pack("contacts", stamp_ns, contacts))
        if position_m is not None and "tracker" in publishers:
            pose = (*position_m, *orientation_xyzw)
            publishers["tracker"].publish(pack("tracker", stamp_ns, pose))
        if joints_rad is not None and "glove" in publishers:
            publishers["glove"].publish(pack("glove", stamp_ns, joints_rad, joint_names))

    def publish_row(self, gestures: Gestures, row: int, pedal: float | None = None) -> None:
        """Publish one moment of a performance, with its own pedal unless another is given."""
        self.publish(
            joints_rad=gestures.joints_rad[row].tolist(),
            position_m=gestures.position_m[row].tolist(),
            contacts=gestures.contacts[row].tolist(),
            pedal=gestures.pedal[row] if pedal is None else pedal,
        )

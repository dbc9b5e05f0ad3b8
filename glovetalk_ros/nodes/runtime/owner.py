"""What makes a node the only mapper, or the only synthesizer, of its domain and namespace."""

import time
import uuid
from typing import Any

from std_msgs.msg import String

from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.transport.discovery import admits_every_account, reaches_other_machines
from glovetalk_ros.transport.ownership import VoiceTakenError, occupy, reserve
from glovetalk_ros.transport.topics import CLAIMS
from glovetalk_ros.transport.wire import NS_PER_S

# Nodes announce themselves every second.
_DISCOVERY_S = 1.5
_SETTLED = "0"  # sorts before every bid


class OwnerNode(GloveTalkNode):
    """Refuses to start beside another of its role."""

    def __init__(self, role: str) -> None:
        super().__init__(role)
        namespace = self.get_namespace()
        self._claims = [] if self.launcher else reserve([role], namespace)
        self._claims.append(occupy(role, namespace))
        if reaches_other_machines() or admits_every_account():
            self._claim_among_machines(role)

    def _claim_among_machines(self, role: str) -> None:
        """The lowest bid wins. A killed node lingers in the graph, but delivers no bid."""
        # Both nodes of a rig bid alike, so that of two rigs one gets both.
        own = uuid.uuid5(uuid.NAMESPACE_URL, str(self.launcher)) if self.launcher else uuid.uuid4()
        bids: set[str] = set()
        claims = publisher(self, CLAIMS)
        if not self.restarted:
            claims.publish(String(data=f"{role} {own}"))
            heard = subscribe(self, CLAIMS, lambda claim: bids.add(claim.data), depth=10)
            end_s = time.monotonic() + _DISCOVERY_S
            while time.monotonic() < end_s:
                self.spin_once()
            self.destroy_subscription(heard)
        if any(bid.startswith(role) and bid < f"{role} {own}" for bid in bids):
            raise VoiceTakenError(role, self.get_namespace(), " elsewhere")
        claims.publish(String(data=f"{role} {_SETTLED}"))


class OwnedTopic:
    """A latched topic whose owner has the last word, when a bag plays an old value on it."""

    def __init__(self, node: GloveTalkNode, topic: str) -> None:
        self._node, self._publisher = node, publisher(node, topic)
        self._message = self._heard = None
        self._publisher_count = 1
        self._answered = False  # only once between checks, so that two owners cannot start a storm
        subscribe(node, topic, self._hear)
        node.every(0.5, self._check)

    def publish(self, message: Any) -> None:
        if hasattr(message, "header"):  # by which subscribers tell it from a recorded one
            stamp = message.header.stamp
            stamp.sec, stamp.nanosec = divmod(time.time_ns(), NS_PER_S)
        self._message = self._heard = message
        self._publisher.publish(message)

    def _hear(self, message: Any) -> None:
        self._heard = message
        if message != self._message and not self._answered:
            self._answered = True
            self.publish(self._message)

    def _check(self) -> None:
        count = self._node.count_publishers(self._publisher.topic_name)
        if count != self._publisher_count or self._heard != self._message:
            self.publish(self._message)
        self._publisher_count, self._answered = count, False

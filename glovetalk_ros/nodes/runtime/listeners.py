"""Lets a node that plays something once wait until those who should hear it are listening."""

import math
import time

from glovetalk.msg import MapperState

from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import subscribe
from glovetalk_ros.transport.topics import FRAMES, STATE, TOPICS

# After this the text starts even if the mapper is muted, since another input may never come.
_MUTED_WAIT_S = 4.0


class ListenerWait:
    """Declares the parameter `wait_for`, which a rig sets."""

    def __init__(self, node: GloveTalkNode) -> None:
        self._node = node
        self.missing: list[str] = node.parameter(
            "wait_for", [], "The nodes that must be listening before the text starts."
        )
        self._give_up_s = math.inf
        self._rig_started = False
        self._states = None
        if "mapper" in self.missing:
            self._states = subscribe(node, STATE, self._on_state)

    def ready(self) -> bool:
        """Whether each one has subscribed, and the mapper is hearing all four inputs.

        Seeing a subscriber does not mean that it has yet found every publisher.
        """
        # Should one of the rig's own nodes refuse to start, those listening may be another rig's.
        launcher = self._node.launcher
        self._rig_started = self._rig_started or not launcher or launcher.rig_started
        if not self._rig_started:
            return False
        if self.missing:
            listening = {
                subscriber.node_name
                for topic in (TOPICS["glove"], FRAMES)
                for subscriber in self._node.get_subscriptions_info_by_topic(
                    self._node.resolve_topic_name(topic)
                )
            }
            self.missing = [name for name in self.missing if name not in listening]
            self._give_up_s = time.monotonic() + _MUTED_WAIT_S
        elif time.monotonic() > self._give_up_s:
            self._stop_waiting()
        return not self.missing and self._states is None

    def _on_state(self, state: MapperState) -> None:
        if not state.muted_reason:
            self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._states is not None:
            self._node.destroy_subscription(self._states)
            self._states = None

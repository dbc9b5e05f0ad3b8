"""Lets a node that plays something once wait until those who should hear it are listening."""

from glovetalk_ros.nodes.base import GloveTalkNode
from glovetalk_ros.sensors import TOPICS


class Audience:
    """Declares the parameter `wait_for`, which a rig sets."""

    def __init__(self, node: GloveTalkNode) -> None:
        self._node = node
        self.missing: list[str] = node.parameter(
            "wait_for", [], "The nodes that must be listening before the text starts."
        )

    def ready(self) -> bool:
        """Whether each one has subscribed to an input or to the frames, which they do last."""
        if self.missing:
            listening = {
                subscriber.node_name
                for topic in (TOPICS["glove"], "formants")
                for subscriber in self._node.get_subscriptions_info_by_topic(
                    self._node.resolve_topic_name(topic)
                )
            }
            self.missing = [name for name in self.missing if name not in listening]
        return not self.missing

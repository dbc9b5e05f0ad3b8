"""The mapper's end of `formants`, which it leaves to anyone else who is sending frames."""

import itertools
import math
from collections import deque

from glovetalk_ros.model.sensors import STALE_AFTER_S
from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.support.clock import elapsed_s
from glovetalk_ros.transport.topics import FRAMES

# The inputs that came with a take's frames must have gone stale too.
_GIVE_WAY_S = 2 * STALE_AFTER_S
_DEPTH = 10
_FRAMES_PER_LOOK = 5  # asking the graph costs as much as making a frame


class FramePublisher:
    """A bag holds both the inputs and their frames, and only one of the two may be heard."""

    def __init__(self, node: GloveTalkNode) -> None:
        self._node, self._publisher = node, publisher(node, FRAMES)
        self._topic = node.resolve_topic_name(FRAMES)
        self._subscription = None  # only beside another publisher, since it hears ours too
        self._unheard: deque[bytes] = deque(maxlen=100)
        self._foreign_s = -math.inf
        self._sent = itertools.count()

    @property
    def giving_way(self) -> bool:
        return elapsed_s() - self._foreign_s < _GIVE_WAY_S

    def publish(self, raw: bytes) -> bool:
        """Returns whether the frame was sent."""
        if self.giving_way:
            return False
        self._publisher.publish(raw)
        if self._subscription:
            self._unheard.append(raw)
        if next(self._sent) % _FRAMES_PER_LOOK == 0:
            self._look_for_others()
        return True

    def _look_for_others(self) -> None:
        shared = self._node.count_publishers(self._topic) > 1
        if shared and not self._subscription:
            self._unheard.clear()
            self._subscription = subscribe(self._node, FRAMES, self._hear, _DEPTH, raw=True)
        elif self._subscription and not shared:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None

    def _hear(self, raw: bytes) -> None:
        if raw in self._unheard:
            self._unheard.remove(raw)
        else:
            self._foreign_s = elapsed_s()

"""Settings that a replayed take lends to the mapper or the synthesizer, for as long as it plays."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import subscribe
from glovetalk_ros.support.clock import elapsed_s
from glovetalk_ros.support.errors import GloveTalkError

REPEAT_S = 0.25
_LASTS_S = 4 * REPEAT_S

Lent = TypeVar("Lent")


class Loan(Generic[Lent]):
    """It ends once the lender has gone or stopped repeating it, so no crash can leave it behind."""

    def __init__(
        self,
        node: GloveTalkNode,
        topic: str,
        read: Callable[[Any], Lent],
        changed: Callable[[], None],
    ) -> None:
        self.value: Lent | None = None
        self._node, self._read, self._changed = node, read, changed
        self._message = None
        self._heard_s = 0.0
        self._topic = subscribe(node, topic, self._hear).topic_name
        self._watch = node.every(0.05, self._check)
        self._watch.cancel()

    def decline(self) -> None:
        """For when the player makes a choice of their own."""
        self.value = None

    def _hear(self, message: Any) -> None:
        self._heard_s = elapsed_s()
        if message != self._message:
            self._message = message
            self._watch.reset()
            try:
                self.value = self._read(message)
            except GloveTalkError as error:
                self.value = None
                self._node.get_logger().warning(f"ignored {self._topic}: {error}")
            self._changed()

    def _check(self) -> None:
        if elapsed_s() - self._heard_s > _LASTS_S or not self._node.count_publishers(self._topic):
            self._watch.cancel()
            self._message = self.value = None
            self._changed()

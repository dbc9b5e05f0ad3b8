"""The one mute switch, which the mapper, the synthesizer and the console all hold."""

import time
from collections.abc import Callable
from contextlib import suppress

from rclpy.parameter import Parameter
from std_msgs.msg import String

from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import write_text
from glovetalk_ros.transport.ownership import ROLES
from glovetalk_ros.transport.topics import MUTE


class MuteSwitch:
    """Any holder can throw it, and the newest throw wins, whoever was down at the time.

    Each holder latches its position, a number that only grows and is odd while muted. A rig's
    holders also keep it in one file, for when all of them restart together.
    """

    def __init__(
        self, node: GloveTalkNode, holder: str, changed: Callable[[], None] = lambda: None
    ) -> None:
        """The mapper and the synthesizer get the parameter `muted`, which follows the switch."""
        self.heard: set[str] = set()  # the other holders
        self._node, self._holder, self._changed = node, holder, changed
        self._file = node.launcher and node.launcher.path.with_name("mute")
        self._position = self._kept()
        self._insisting = (
            holder in ROLES
            and node.parameter("muted", False, "Silence the voice.", live=self._on_parameter)
            and not node.restarted
        )
        self._positions = publisher(node, MUTE)
        self._move(self._thrown(True) if self._insisting else self._position)
        self._show()
        subscribe(node, MUTE, self._on_position, depth=10)

    @property
    def muted(self) -> bool:
        return bool(self._position % 2)

    def set(self, muted: bool) -> None:
        self._insisting = False
        self._move(self._thrown(muted))
        self._changed()

    def _thrown(self, muted: bool) -> int:
        # The wall clock orders throws by holders that have not heard of each other's.
        return 2 * max(time.time_ns() // 1000, self._position // 2 + 1) + muted

    def _on_parameter(self, muted: bool) -> None:
        if muted != self.muted:
            self.set(muted)

    def _on_position(self, message: String) -> None:
        holder, _, number = message.data.partition(" ")
        if holder == self._holder or not number.isdecimal():
            return
        self.heard.add(holder)
        position = max(int(number), self._kept())
        if position > self._position:
            # Another machine's clock may be ahead, and must not undo a start with muted:=true.
            self._move(position | self._insisting)
            self._show()
        self._insisting = False
        self._changed()

    def _move(self, position: int) -> None:
        self._position = position
        self._positions.publish(String(data=f"{self._holder} {position}"))
        if self._file and position > self._kept():
            with suppress(GloveTalkError):  # a full disk must not undo a mute
                write_text(self._file, str(position))

    def _kept(self) -> int:
        return int(self._file.read_text()) if self._file and self._file.exists() else 0

    def _show(self) -> None:
        node = self._node
        if self._holder in ROLES and node.get_parameter("muted").value != self.muted:
            node.set_parameters([Parameter("muted", value=self.muted)])

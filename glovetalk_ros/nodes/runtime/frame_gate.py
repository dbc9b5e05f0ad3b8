"""The last stage before the sound: no frame passes while muted, or from before a stall."""

import math
from collections.abc import Callable

from glovetalk_ros.model.controls import SILENT_FRAME
from glovetalk_ros.model.samples import FrameSample
from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.messages import listen
from glovetalk_ros.nodes.runtime.mute import MuteSwitch
from glovetalk_ros.support.clock import BACKLOG_S, StallWatch, elapsed_s
from glovetalk_ros.transport.ownership import is_reserved
from glovetalk_ros.transport.topics import FRAMES

_SILENCE = FrameSample(list(SILENT_FRAME))


class FrameGate:
    """Calls `play` with each frame on `formants`, whoever sent it, or with silence in its place."""

    def __init__(self, node: GloveTalkNode, play: Callable[[FrameSample], None]) -> None:
        self._node, self._play = node, play
        self._frames = None
        self._stall = StallWatch()
        self._deaf_until_s = -math.inf
        self._mute = MuteSwitch(node, "synthesizer", self._check)
        node.every(0.25, self._check)
        self._check()

    @property
    def muted(self) -> bool:
        return self._mute.muted

    def _check(self) -> None:
        if self._is_shut():
            self._play(_SILENCE)
        # A mapper may be muted, so one that is there must have had its say first.
        if self._frames is None and (
            "mapper" in self._mute.heard or not is_reserved("mapper", self._node.get_namespace())
        ):
            self._frames = listen(self._node, FRAMES, self._on_frame)

    def _is_shut(self) -> bool:
        now_s = elapsed_s()
        if self._stall.stalled(now_s):
            self._deaf_until_s = now_s + BACKLOG_S
        return self._mute.muted or now_s < self._deaf_until_s

    def _on_frame(self, _stamp_ns: int, frame: FrameSample) -> None:
        self._play(_SILENCE if self._is_shut() else frame)

"""Stop, which ends whatever sounds by itself, and Mute, which silences the player too."""

import asyncio
import math
from collections.abc import Sequence

from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tabs

_JUST_MISSED_S = 1.0  # an Esc this soon after a phrase has ended was meant for that phrase


class Silencing(Part):
    def __init__(self, tabs: Tabs, graph: Graph, parts: Sequence[Part]) -> None:
        self._tabs, self._graph, self._parts = tabs, graph, parts
        self._busy_s = self._stopped_s = -math.inf
        self.actions = {
            "stop": self._stop,
            "mute": lambda request: self._mute(request, request.flag("muted")),
            "escape": self._escape,
        }

    def tick(self, now_s: float) -> None:
        busy = self._any_busy()
        if busy and now_s - self._stopped_s > _JUST_MISSED_S:
            self._busy_s = now_s
        self._tabs.show("busy", busy)
        self._tabs.show("muted", self._graph.mute.muted)

    def _any_busy(self) -> bool:
        return any(part.busy for part in self._parts)

    async def _escape(self, request: Request) -> None:
        """Stop. With nothing to stop, the unwanted sound is the player's own, so mute."""
        if self._any_busy() or request.arrived_s - self._busy_s < _JUST_MISSED_S:
            await self._stop(request)
        else:
            await self._mute(request, True)

    async def _stop(self, request: Request) -> None:
        self._busy_s, self._stopped_s = -math.inf, request.arrived_s
        await asyncio.gather(*(part.stop() for part in self._parts))

    async def _mute(self, request: Request, muted: bool) -> None:
        self._graph.mute.set(muted)
        if muted:  # nothing that was cut off may come back by itself
            await self._stop(request)

"""Stepping through lyrics from the page: its taps go out as notes, and the words come back."""

import math
from collections.abc import Sequence

from glovetalk_ros.console.choices import Choices
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import MAX_ID, Request
from glovetalk_ros.console.tabs import Tab, Tabs

_LET_GO_AFTER_S = 0.2  # a page repeats what it holds every 50 ms
_SHOWN_BEFORE, _SHOWN_AFTER = 30, 60  # syllables


class LyricsBar(Part):
    def __init__(self, tabs: Tabs, graph: Graph, choices: Choices) -> None:
        self._tabs, self._graph, self._choices = tabs, graph, choices
        self._newest: dict[Tab, float] = {}  # each tab numbers its own presses
        self._holder: Tab | None = None
        self._count, self._heard_s = 0, -math.inf
        self.actions = {"step": self._step}
        self.at_once = {"tap": self._tap}

    def show(self, syllables: Sequence[str], next_index: int) -> None:
        first = max(next_index - _SHOWN_BEFORE, 0)
        shown = list(syllables[first : next_index + _SHOWN_AFTER])
        self._tabs.show("lyrics", {"syllables": shown, "next": next_index - first})

    def tick(self, now_s: float) -> None:
        if self._holder:
            self._hold(self._holder if now_s - self._heard_s < _LET_GO_AFTER_S else None)

    def leave(self, tab: Tab) -> None:
        self._newest.pop(tab, None)
        if tab is self._holder:
            self._hold(None)

    async def _step(self, request: Request) -> None:
        text = request.text("text") if "text" in request else ""
        await self._graph.step(request.text("move"), text)

    def _tap(self, request: Request) -> None:
        press, tab = request.number("press", 0, MAX_ID), request.tab
        if press > self._newest.get(tab, 0):
            self._newest[tab], self._heard_s = press, request.arrived_s
            self._count += 1
            self._hold(tab)
        elif tab is self._holder:
            self._heard_s = request.arrived_s
            if not press:
                self._hold(None)

    def _hold(self, tab: Tab | None) -> None:
        self._holder = tab
        self._graph.tap(self._count if tab else 0, self._choices.faders["volume"])

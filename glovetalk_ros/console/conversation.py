"""Saying phrases: what is being said, what waits, and what could not be said."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict

from glovetalk_ros.console.choices import Choices
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.observed import Observed
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import MAX_ID, Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.model.utterance import FAILED
from glovetalk_ros.support.errors import GloveTalkError

SAME_PRESS_S = 0.7  # the same words again this soon are a bounce, or a held key


class Conversation(Part):
    """`make_way` is awaited before each phrase, and `note` is told of each that is accepted."""

    def __init__(
        self,
        tabs: Tabs,
        graph: Graph,
        observed: Observed,
        choices: Choices,
        make_way: Callable[[], Awaitable[object]],
        note: Callable[[str], Awaitable[None]],
    ) -> None:
        self._tabs, self._graph, self._observed, self._choices = tabs, graph, observed, choices
        self._make_way, self._note = make_way, note
        self._in_turn = asyncio.Lock()
        self._asking: set[asyncio.Task[None]] = set()
        self._leaving: asyncio.Task[None] | None = None
        self._own: dict[int, str] = {}  # the text of each that has not ended
        self._unsaid: list[dict[str, object]] = []
        self._last_text, self._last_s = "", -math.inf
        self.actions = {"say": self._say, "remove": self._remove}
        self.at_once = {"dismiss": self._dismiss}
        self.show()

    @property
    def busy(self) -> bool:
        waiting = (not each.ended for each in self._observed.utterances)
        return bool(self._asking or self._own or any(waiting))

    def tick(self, now_s: float) -> None:
        if self._shown is not self._observed.utterances:
            self.show()

    def show(self) -> None:
        self._shown = self._observed.utterances
        for number, text in list(self._own.items()):
            if (utterance := self._observed.utterance(number)).ended:
                del self._own[number]
                if utterance.state == FAILED:
                    self._unsaid.append(asdict(utterance) | {"text": text})
        waiting = [asdict(each) for each in self._observed.utterances if not each.ended]
        self._tabs.show("speech", {"queue": waiting, "unsaid": self._unsaid})

    def leave(self, tab: Tab) -> None:
        """With no tab there is no Stop button, so nothing of the page's may go on."""
        if not self._tabs:
            self._leaving = asyncio.create_task(self._take_back())

    async def stop(self) -> None:
        for asking in self._asking:
            asking.cancel()
        self._last_text = ""
        self._own, self._unsaid = {}, []
        self.show()
        await self._graph.say()

    async def _say(self, request: Request) -> None:
        text = request.text("text").strip()
        if not text:
            raise GloveTalkError("Type something to say first.")
        again = text == self._last_text and request.arrived_s - self._last_s < SAME_PRESS_S
        self._last_text, self._last_s = text, request.arrived_s
        if again:
            return
        asking = asyncio.create_task(self._ask(text))
        self._asking.add(asking)
        await asyncio.wait([asking])
        self._asking.remove(asking)
        if asking.cancelled() or asking.exception():
            self._last_text = ""
        if not asking.cancelled():
            asking.result()
            if "trial" not in request:
                await self._note(text)

    async def _ask(self, text: str) -> None:
        async with self._in_turn:
            await self._make_way()
            await self._choices.share_faders()
            number = await self._graph.say(text, pace=self._choices.pace)
            self._own[number] = text
        self._unsaid = [each for each in self._unsaid if each["text"] != text]
        self.show()

    async def _remove(self, request: Request) -> None:
        self._last_text = ""
        await self._graph.unsay(int(request.number("id", 1, MAX_ID)))

    def _dismiss(self, request: Request) -> None:
        number = request.number("id", 1, MAX_ID)
        self._unsaid = [each for each in self._unsaid if each["id"] != number]
        self.show()

    async def _take_back(self) -> None:
        async with self._in_turn:  # a request that is under way has no id yet
            with suppress(GloveTalkError):
                # The last first, so that none of them starts.
                await asyncio.gather(*map(self._graph.unsay, reversed(list(self._own))))

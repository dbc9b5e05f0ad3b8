"""What the player has lately said, from which the page offers recent phrases and completions."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.stored import Content, StoredFile

MAX_RECENT = 500


def _filled(content: Content) -> Content:
    on, recent = content.get("on", True), content.get("recent", [])
    if not (isinstance(on, bool) and all(isinstance(text, str) for text in recent)):
        raise TypeError("'on' must be true or false, and 'recent' a list of texts")
    return {"on": on, "recent": list(recent)}


class History(Part):
    def __init__(self, tabs: Tabs, folder: Path) -> None:
        self._tabs, self._file = tabs, StoredFile(folder / "history.json", check=_filled)
        self._in_turn = asyncio.Lock()
        self.actions = {"keep_history": self._switch, "forget": self._forget}

    def greet(self, tab: Tab) -> None:
        self._tabs.show("history", _filled(self._file.load()))

    async def note(self, text: str) -> None:
        def change(history: Content) -> Content:
            recent = list(dict.fromkeys([text, *history["recent"]]))[:MAX_RECENT]
            return history | {"recent": recent} if history["on"] else history

        try:
            await self._change(change)
        except GloveTalkError as error:  # the phrase is being said all the same
            self._tabs.tell("notice", f"Recent phrases are not being kept: {error}")

    async def _switch(self, request: Request) -> None:
        on = request.flag("on")
        await self._change(lambda history: {"on": on, "recent": history["recent"] if on else []})

    async def _forget(self, request: Request) -> None:
        """One phrase, or all of them."""
        text = request.text("text") if "text" in request else None
        await self._change(
            lambda history: (
                history | {"recent": [x for x in history["recent"] if text not in (x, None)]}
            )
        )

    async def _change(self, change: Callable[[Content], Content]) -> None:
        def save() -> Content:
            with self._file.changing() as content:
                content.update(change(_filled(content)))
                return _filled(content)

        async with self._in_turn:
            self._tabs.show("history", await asyncio.to_thread(save))

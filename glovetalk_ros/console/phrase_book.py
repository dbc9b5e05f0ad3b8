"""Changing the phrase book from the page. Every change can be undone."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from aiohttp import web

from glovetalk_ros.console import phrases
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.phrases import Book, SavedPhrase
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.support.errors import GloveTalkError

_UNDOABLE = 50


class PhraseBook(Part):
    def __init__(self, tabs: Tabs, folder: Path) -> None:
        self._tabs, self._file = tabs, phrases.PhraseFile(folder)
        self._folder = folder
        self._sounds: Sounds | None = None
        self._changes: deque[tuple[str, Book, Book]] = deque(maxlen=_UNDOABLE)
        self._in_turn = asyncio.Lock()
        self.actions = {
            "save_phrase": self._save,
            "delete_phrase": self._delete,
            "undo_phrases": self._undo,
        }
        self.routes = [
            web.get("/phrases.txt", self._export),
            web.post("/phrases.txt", self._import),
        ]

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        """Each language has a book of its own."""
        self._sounds = mapping.sounds
        if mapping.sounds.language != self._file.language:
            self._file = phrases.PhraseFile(self._folder, mapping.sounds.language)
            self._changes.clear()
            try:
                self._show(self._file.load())
            except GloveTalkError as error:
                self._show([])
                self._tabs.tell("notice", str(error))

    def greet(self, tab: Tab) -> None:
        self._show(self._file.load())

    def _show(self, book: Book) -> None:
        last = self._changes[-1][0] if self._changes else ""
        self._tabs.show("phrases", {"book": list(map(asdict, book)), "last_change": last})

    async def _change(self, what: str, change: Callable[[Book], Book]) -> int:
        """Returns how many more phrases there are now."""
        async with self._in_turn:
            before = await asyncio.to_thread(self._file.load)
            after = await asyncio.to_thread(change, before)
            if after != before:
                await asyncio.to_thread(self._file.replace, before, after)
                self._changes.append((what, before, after))
            self._show(after)
        return len(after) - len(before)

    async def _save(self, request: Request) -> bool:
        text, group, key = (request.text(name) for name in ("text", "group", "key"))
        old = _named(request) if "old_text" in request else None
        await self._change(
            f"{'Changed' if old else 'Saved'} “{text.strip()}”",
            lambda book: phrases.with_phrase(
                book, phrases.checked(text, group, key, self._sounds), old
            ),
        )
        return True

    async def _delete(self, request: Request) -> bool:
        old = _named(request)
        await self._change(f"Deleted “{old.text}”", lambda book: phrases.without_phrase(book, old))
        return True

    async def _undo(self, _: Request) -> None:
        async with self._in_turn:
            if not self._changes:
                raise GloveTalkError("There is nothing to undo.")
            _what, before, after = self._changes[-1]
            await asyncio.to_thread(self._file.replace, after, before)
            self._changes.pop()
            self._show(before)

    async def _export(self, _: web.Request) -> web.Response:
        try:
            text = phrases.to_text(self._file.load())
        except GloveTalkError as error:
            raise web.HTTPConflict(text=str(error)) from error
        return web.Response(text=text, headers={"Cache-Control": "no-store"})

    async def _import(self, request: web.Request) -> web.Response:
        content, problems = await request.read(), list[str]()

        def change(book: Book) -> Book:
            book, problems[:] = phrases.with_text(book, content, self._sounds)
            return book

        try:
            added = await self._change("Imported a file", change)
        except GloveTalkError as error:
            raise web.HTTPBadRequest(text=str(error)) from error
        return web.json_response({"added": added, "problems": problems})


def _named(request: Request) -> SavedPhrase:
    return SavedPhrase(request.text("old_text"), request.text("old_group"))

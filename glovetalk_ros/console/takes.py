"""The Perform tab's takes: recording, replaying, naming, deleting and downloading."""

import asyncio
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from aiohttp import web

from glovetalk_ros.console.apart import run_apart
from glovetalk_ros.console.jobs import Job
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.console.take_shelf import Listed, TakeShelf
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.topics import LENDABLE

_JOBS = "glovetalk_ros.nodes.take_jobs"


class Takes(Part):
    def __init__(self, tabs: Tabs, folder: Path, namespace: str) -> None:
        self._tabs, self.shelf, self._namespace = tabs, TakeShelf(folder / "takes"), namespace
        self._recording = Job("A recording is already running.")
        self._replaying = Job("A take is already playing.")
        self._rendering = asyncio.Lock()
        self._running: dict[str, dict[str, str]] = {}  # each job's take and phase
        self._listing: asyncio.Task[object] | None = None
        self.on_listed: Callable[[Sequence[Listed]], None] = lambda _: None
        self.actions = {
            "record": self._record,
            "replay": self._replay,
            "list_takes": lambda _: self._change(lambda: None),
            "rename_take": self._rename,
            "delete_take": self._delete,
            "undo_takes": lambda _: self._change(self.shelf.undelete),
        }
        self.routes = [web.get("/take.wav", self._download)]
        tabs.show("take_jobs", self._running)

    @property
    def busy(self) -> bool:
        return self._replaying.running

    def greet(self, tab: Tab) -> None:
        self._listing = asyncio.create_task(self.refresh())

    def leave(self, tab: Tab) -> None:
        if not self._tabs:
            self._replaying.cancel()

    async def stop(self) -> None:
        await self._replaying.stop()

    async def close(self) -> None:
        await asyncio.gather(self._recording.stop(), self._replaying.stop())
        self.shelf.empty_bin()

    async def replay(
        self,
        name: str,
        live: Sequence[str],
        rate: float = 1.0,
        start_s: float = 0.0,
        started: Callable[[], None] = lambda: None,
    ) -> None:
        """In place of any that is playing. Cancelling this ends it."""
        take = self.shelf.path(name)
        await self._replaying.stop()
        try:
            playing = self._run("replay", take, live, rate, start_s, started=started)
            await self._replaying.run(playing)
        except asyncio.CancelledError:
            await self._replaying.stop()
            raise

    async def refresh(self) -> Sequence[Listed]:
        """Look at the shelf again, and show what is on it."""
        found = await asyncio.to_thread(self.shelf.listed)
        unfinished = self._running.get("record", {}).get("take")
        takes = [take for take in found if take.name != unfinished]
        deleted = self.shelf.deleted[-1].name if self.shelf.deleted else ""
        self._tabs.show("takes", {"listed": [asdict(take) for take in takes], "deleted": deleted})
        self.on_listed(takes)
        return takes

    async def _record(self, request: Request) -> None:
        if request.flag("on"):
            await self._recording.run(self._run("record", self.shelf.new_path()))
        elif recording := self._running.get("record"):
            self._show_phase("record", recording["take"], "ending")
            await self._recording.stop()

    async def _replay(self, request: Request) -> None:
        """Play the take of this name, or stop when it is empty."""
        if name := request.text("name"):
            is_live = "live" in request and request.flag("live")
            await self.replay(name, LENDABLE if is_live else ())
        else:
            await self._replaying.stop()

    async def _rename(self, request: Request) -> None:
        name, new_name = self._idle_take(request), request.text("to")
        await self._change(lambda: self.shelf.rename(name, new_name))

    async def _delete(self, request: Request) -> None:
        name = self._idle_take(request)
        await self._change(lambda: self.shelf.delete(name))

    def _idle_take(self, request: Request) -> str:
        name = request.text("name")
        if any(job["take"] == name for job in self._running.values()):
            raise GloveTalkError("That take is in use. Stop it first.")
        return name

    async def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        finally:
            await self.refresh()

    async def _download(self, request: web.Request) -> web.StreamResponse:
        try:
            take = self.shelf.path(request.query.get("name", ""))
            async with self._rendering:
                with tempfile.TemporaryDirectory() as folder:
                    wav = Path(folder) / "take.wav"
                    await run_apart(f"{_JOBS}:render", take, wav)
                    # The open file outlasts its folder, and is closed once it has been sent.
                    return web.Response(body=wav.open("rb"), content_type="audio/wav")
        except GloveTalkError as error:
            raise web.HTTPConflict(text=str(error)) from error

    async def _run(
        self, job: str, take: Path, *arguments: object, started: Callable[[], None] = lambda: None
    ) -> None:
        def running() -> None:
            self._show_phase(job, take.name, "running")
            started()

        self._show_phase(job, take.name, "starting")
        try:
            await run_apart(f"{_JOBS}:{job}", take, self._namespace, *arguments, started=running)
        finally:
            del self._running[job]
            await self.refresh()
            self._tabs.show("take_jobs", self._running)

    def _show_phase(self, job: str, take: str, phase: str) -> None:
        self._running[job] = {"take": take, "phase": phase}
        self._tabs.show("take_jobs", self._running)

"""Banking a voice: the page records sentences, and a process of its own learns from them."""

import asyncio
import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aiohttp import web

from glovetalk_ros.console.apart import run_apart
from glovetalk_ros.console.jobs import Job
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tabs
from glovetalk_ros.console.uploads import read_recording, whole_number
from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice.learned.store import own_path
from glovetalk_ros.voice_learning.reading import LONGEST_S, ReadingAloud, sentences

_LOOK_EVERY_S = 1.0


class OwnVoice(Part):
    def __init__(self, tabs: Tabs, folder: Path, on_learned: Callable[[], None]) -> None:
        self._tabs, self._folder, self._on_learned = tabs, folder / "readings", on_learned
        self._learning = Job("A voice is being learned already.")
        self.actions = {
            "reading": lambda request: asyncio.to_thread(self._describe, request.text("name")),
            "learn_voice": lambda request: self._learning.run(self._learn(request)),
            "pause_learning": lambda _: self._learning.stop(),
        }
        self.routes = [web.post("/reading", self._keep), web.get("/reading", self._send)]

    async def close(self) -> None:
        await self._learning.stop()

    def _reading(self, name: str) -> ReadingAloud:
        return ReadingAloud(self._folder / own_path(name).stem)

    def _describe(self, name: str) -> dict[str, Any]:
        reading = self._reading(name)
        recorded = reading.recorded()
        return {
            "name": reading.folder.name,
            "sentences": [{"text": text, "read": text in recorded} for text in sentences()],
            "learned": own_path(name).exists(),
            "longest_s": LONGEST_S,
        }

    def _sentence(self, request: web.Request) -> tuple[ReadingAloud, int]:
        number = whole_number(request, "number", range(len(sentences())))
        return self._reading(request.query.get("name", "")), number

    async def _keep(self, request: web.Request) -> web.Response:
        try:
            reading, number = self._sentence(request)
            pcm, rate = await read_recording(request, LONGEST_S)
            await asyncio.to_thread(reading.keep, number, pcm, rate)
        except GloveTalkError as error:
            return web.json_response({"fault": str(error)})
        return web.json_response({})

    async def _send(self, request: web.Request) -> web.FileResponse:
        try:
            reading, number = self._sentence(request)
            recorded = await asyncio.to_thread(reading.recorded)
            return web.FileResponse(recorded[sentences()[number]])
        except (GloveTalkError, KeyError) as error:
            raise web.HTTPNotFound(text="That sentence has not been recorded.") from error

    async def _learn(self, request: Request) -> None:
        path, reading = own_path(request.text("name")), self._reading(request.text("name"))
        if path.exists() and not request.flag("again"):
            raise GloveTalkError(f"You have a voice named {path.stem} already.")
        if not await asyncio.to_thread(reading.recorded):
            raise GloveTalkError("Record some sentences first.")
        with tempfile.TemporaryDirectory() as folder:
            report, learned = Path(folder) / "report.json", False
            watching = asyncio.create_task(self._watch(path.stem, report))
            try:
                await run_apart(f"{__name__}:learn_and_report", reading.folder, path, report)
                learned = True
                self._on_learned()
            finally:
                watching.cancel()
                self._show(path.stem, "learned" if learned else "paused", report)

    async def _watch(self, name: str, report: Path) -> None:
        while True:
            self._show(name, "learning", report)
            await asyncio.sleep(_LOOK_EVERY_S)

    def _show(self, name: str, phase: str, report: Path) -> None:
        told = json.loads(report.read_text()) if report.exists() else {"done": 0, "set_aside": []}
        self._tabs.show("own_voice", {"name": name, "phase": phase, **told})


def learn_and_report(folder: Path, path: Path, report: Path) -> None:
    """Runs apart, and gives way to the voice that is being played meanwhile."""
    from glovetalk_ros.voice_learning.learning import learn_voice

    os.nice(5)
    texts = {each.stem: text for text, each in ReadingAloud(folder).recorded().items()}
    set_aside: list[str] = []
    done = 0.0

    def write() -> None:
        files.write_text(report, json.dumps({"done": done, "set_aside": set_aside}))

    def note(name: str, reason: str) -> None:
        set_aside.append(f"“{texts.get(name, name)}”: {reason}.")
        write()

    def advance(share: float) -> None:
        nonlocal done
        before, done = done, done + share
        if int(100 * done) > int(100 * before):
            write()

    learn_voice(folder, path, note, advance)

"""Lessons from the player's takes, and recording a line to make one."""

import asyncio
import re
from collections.abc import Callable

from aiohttp import web

from glovetalk_ros.console import take_lessons
from glovetalk_ros.console.apart import run_apart
from glovetalk_ros.console.jobs import Job
from glovetalk_ros.console.lessons import Lesson, take_lesson
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.takes import Takes
from glovetalk_ros.console.target import checked_words
from glovetalk_ros.console.uploads import read_recording
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.performer.line import PerformedLine
from glovetalk_ros.support.errors import GloveTalkError

_NAME_CHARACTERS = 40


class OwnLines(Part):
    def __init__(self, takes: Takes) -> None:
        self._takes, self._profile, self._language = takes, "builtin", ENGLISH
        self._imitating = Job("Another recording is being made into a lesson.")
        self._reading = asyncio.Lock()
        self._last_read: dict[str, tuple[PerformedLine, float]] = {}
        self.routes = [web.post("/line", self._keep)]

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        self._profile, self._language = profile_name, mapping.sounds.language

    async def close(self) -> None:
        await self._imitating.stop()

    async def line(self, lesson: Lesson) -> PerformedLine:
        return (await self._read(lesson))[0]

    async def play(self, lesson: Lesson, speed: float, started: Callable[[], None]) -> None:
        """From the start of its line, in today's voice."""
        _, start_s = await self._read(lesson)
        await self._takes.replay(lesson.take, ["voice"], speed, start_s, started)

    async def _read(self, lesson: Lesson) -> tuple[PerformedLine, float]:
        async with self._reading:  # a page asks several times as it opens a lesson
            if lesson.id not in self._last_read:
                path = self._takes.shelf.path(lesson.take)
                read = await run_apart(f"{take_lessons.__name__}:read_line", path)
                self._last_read = {lesson.id: read}
            return self._last_read[lesson.id]

    async def _keep(self, request: web.Request) -> web.Response:
        """The take is kept, and the recording itself is not."""
        try:
            text = checked_words(request.query.get("text", ""))
            pcm, rate = await read_recording(request, take_lessons.LONGEST_LINE_S)
            name = " ".join(re.findall(r"[\w']+", text))[:_NAME_CHARACTERS].strip()
            path = self._takes.shelf.new_path(name)
            arguments = (path, pcm, rate, text, self._profile, self._language)
            await self._imitating.run(
                run_apart(f"{take_lessons.__name__}:imitate_into", *arguments)
            )
        except GloveTalkError as error:
            return web.json_response({"fault": str(error)})
        made = [take_lesson(take) for take in await self._takes.refresh() if take.name == path.name]
        return web.json_response({"lesson": made[0].id} if made else {})

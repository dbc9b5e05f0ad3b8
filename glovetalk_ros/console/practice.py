"""Running a lesson: playing its target, counting the player in, and scoring the attempt."""

import asyncio
import dataclasses
import math
from collections.abc import Callable

from glovetalk_ros.console.display import Data
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.jobs import Job
from glovetalk_ros.console.lessons import PASS_PERCENT, Course
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.scoring import LEEWAY_S, score, spans_of
from glovetalk_ros.console.tabs import Tabs
from glovetalk_ros.console.target import FASTEST, SLOWEST, Target
from glovetalk_ros.mapping.model import SpeechMapping

COUNT_IN = 3
BEAT_S = 0.7
# With no ghost to keep up with, the player gets this many times the performer's time.
_UNAIDED_TIME = 1.5


class Practice:
    def __init__(
        self, tabs: Tabs, graph: Graph, course: Course, clock: Callable[[], float]
    ) -> None:
        self._tabs, self._graph, self._course, self._clock = tabs, graph, course, clock
        self.job = Job("A lesson is already running.")
        self._followed: Target | None = None
        self._start_s = 0.0
        self._heard: list[tuple[float, str, float]] | None = None
        self._show("", [])

    async def start(self, request: Request, mapping: SpeechMapping) -> None:
        """Listen to a lesson or attempt it, as the request's action says."""
        lesson = self._course.lesson(request.text("lesson"))
        speed = request.number("speed", SLOWEST, FASTEST)
        target = await asyncio.to_thread(Target, lesson, request.text("text"), mapping, speed)
        await self.job.stop()
        await self.job.run(self._run(target, attempt=request.action == "attempt"))

    def hear(self, sound: str, pitch_hz: float, now_s: float) -> None:
        """Take the player's own sound; "" in silence and while the assistant plays."""
        if self._heard is not None:
            self._heard.append((now_s - self._start_s, sound, pitch_hz))

    def ghost(self, now_s: float) -> Data | None:
        return self._followed.ghost(now_s - self._start_s) if self._followed else None

    def show_progress(self) -> None:
        self._tabs.show("lessons", self._course.describe(self._course.best_percents()))

    def _show(self, status: str, sounds: list[Data]) -> None:
        self._tabs.show("practice", {"status": status, "sounds": sounds})

    async def _until(self, time_s: float) -> None:
        await asyncio.sleep(self._start_s + time_s - self._clock())

    async def _run(self, target: Target, attempt: bool) -> None:
        outcome = ("", target.describe())
        try:
            outcome = await (self._attempt if attempt else self._listen)(target)
        finally:
            self._followed = self._heard = None
            self._show(*outcome)
            if not attempt:
                await self._graph.say()

    async def _listen(self, target: Target) -> tuple[str, list[Data]]:
        self._show("Listen, and watch the ghost.", target.describe())
        self._start_s = self._clock()
        for start_s, request in target.cues:
            await self._until(start_s)
            await self._graph.say(**request)
            self._followed, self._start_s = target, self._clock() - start_s
        await self._until(target.duration_s)
        return "Now try it.", target.describe()

    async def _attempt(self, target: Target) -> tuple[str, list[Data]]:
        lesson, sounds = target.lesson, target.describe()
        self._start_s = self._clock() + COUNT_IN * BEAT_S
        self._followed = None if lesson.unaided else target
        for beat in range(COUNT_IN, 0, -1):
            self._show(f"Get ready: {beat}", sounds)
            await self._until((1 - beat) * BEAT_S)
        heard = self._heard = []
        self._show("Say it." if lesson.unaided else "Follow the ghost.", sounds)
        await self._until(target.duration_s * (_UNAIDED_TIME if lesson.unaided else 1) + LEEWAY_S)

        leeway_s = math.inf if lesson.unaided else LEEWAY_S
        result = score(target.spans, spans_of(heard), leeway_s)
        self._course.record(lesson, result.percent)
        self.show_progress()
        passed = result.percent >= PASS_PERCENT
        status = f"{result.percent}%. " + ("Passed." if passed else f"{PASS_PERCENT}% passes.")
        if result.strays:
            status += f" Also heard: {' '.join(result.strays)}."
        marks = zip(sounds, result.marks, strict=True)
        return status, [sound | dataclasses.asdict(mark) for sound, mark in marks]

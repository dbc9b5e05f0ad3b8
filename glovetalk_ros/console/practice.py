"""Running a lesson: playing its target, counting the player in, and scoring the attempt."""

import asyncio
import dataclasses
import math
from collections.abc import Callable, Sequence

from glovetalk_ros.console.display import Data
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.jobs import Job
from glovetalk_ros.console.lessons import PASS_PERCENT, Course
from glovetalk_ros.console.observed import Observed
from glovetalk_ros.console.own_lines import OwnLines
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.scoring import LEEWAY_S, score, spans_of
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.console.take_shelf import Listed
from glovetalk_ros.console.target import FASTEST, SLOWEST, Target
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.utterance import FAILED
from glovetalk_ros.support.clock import StallWatch
from glovetalk_ros.support.errors import GloveTalkError

COUNT_IN = 3
BEAT_S = 0.7
_FOLLOW_EVERY_S = 0.02
# With no ghost to keep up with, the player gets this many times the performer's time.
_UNAIDED_TIME = 1.5


class Practice(Part):
    def __init__(
        self,
        tabs: Tabs,
        graph: Graph,
        observed: Observed,
        course: Course,
        lines: OwnLines,
        clock: Callable[[], float],
    ) -> None:
        self._tabs, self._graph, self._observed = tabs, graph, observed
        self._course, self._lines, self._clock = course, lines, clock
        self._takes: Sequence[Listed] = ()
        self._job = Job("A lesson is already running.")
        self._mapping: SpeechMapping | None = None
        self._followed: Target | None = None
        self._start_s, self._stalls = 0.0, StallWatch()
        self._heard: list[tuple[float, str, float]] | None = None
        self.actions = {"listen": self._start, "attempt": self._start, "preview": self._preview}
        tabs.show("lessons", course.describe({}))

    @property
    def busy(self) -> bool:
        return self._job.running

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        self._mapping = mapping
        if mapping.sounds.language != self._course.language:
            self._job.cancel()
            try:
                self._course = Course(self._course.folder, mapping.sounds.language)
                self._course.offer(self._takes)
                self._tabs.show("lessons", self._course.describe({}))
                self._show_progress()
            except GloveTalkError as error:
                self._tabs.tell("notice", str(error))

    def offer(self, takes: Sequence[Listed]) -> None:
        self._takes = takes
        self._course.offer(takes)
        try:
            self._show_progress()
        except GloveTalkError:  # each tab was told of the damaged scores as it opened
            self._tabs.show("lessons", self._course.describe({}))

    def greet(self, tab: Tab) -> None:
        self._show_progress()

    def tick(self, now_s: float) -> None:
        if self._stalls.stalled(now_s) or not self._tabs:
            self._job.cancel()

    async def stop(self) -> None:
        await self._job.stop()

    async def _target(self, request: Request) -> Target:
        if not self._mapping:
            raise GloveTalkError("The mapper has not started yet.")
        lesson = self._course.lesson(request.text("lesson"))
        speed = request.number("speed", SLOWEST, FASTEST)
        own = await self._lines.line(lesson) if lesson.take else request.text("text")
        return await asyncio.to_thread(Target, lesson, own, self._mapping, speed)

    async def _preview(self, request: Request) -> list[Data]:
        return (await self._target(request)).describe()

    async def _start(self, request: Request) -> None:
        """Listen to a lesson or attempt it, as the request's action says."""
        target = await self._target(request)
        await self._job.stop()
        await self._job.run(self._run(target, attempt=request.action == "attempt"))

    def hear(self, sound: str, pitch_hz: float, now_s: float) -> None:
        """Take the player's own sound; "" in silence and while the assistant plays."""
        if self._heard is not None:
            self._heard.append((now_s - self._start_s, sound, pitch_hz))

    def ghost(self, now_s: float) -> Data | None:
        return self._followed.ghost(now_s - self._start_s) if self._followed else None

    def _show_progress(self) -> None:
        self._tabs.show("lessons", self._course.describe(self._course.best_percents()))

    def _show(self, target: Target, phase: str, status: str, sounds: list[Data]) -> None:
        shown = {"lesson": target.lesson.id, "phase": phase, "status": status, "sounds": sounds}
        self._tabs.tell("practice", shown)

    async def _until(self, time_s: float) -> None:
        await asyncio.sleep(self._start_s + time_s - self._clock())

    async def _run(self, target: Target, attempt: bool) -> None:
        outcome = ("", target.describe())
        try:
            outcome = await (self._attempt if attempt else self._listen)(target)
        finally:
            self._followed = self._heard = None
            self._show(target, "", *outcome)

    async def _listen(self, target: Target) -> tuple[str, list[Data]]:
        self._show(target, "listen", "Listen, and watch the ghost.", target.describe())
        await (self._replay if target.lesson.take else self._have_said)(target)
        return "Now try it.", target.describe()

    async def _replay(self, target: Target) -> None:
        def follow() -> None:
            self._followed, self._start_s = target, self._clock()

        await self._lines.play(target.lesson, target.speed, follow)

    async def _have_said(self, target: Target) -> None:
        self._start_s = self._clock()
        for start_s, request in target.cues:
            await self._until(start_s)
            asking = asyncio.create_task(self._graph.say(**request))
            try:
                await self._follow(await asyncio.shield(asking), target, start_s)
            except asyncio.CancelledError:
                await self._graph.unsay(await asking)
                raise

    async def _follow(self, number: int, target: Target, start_s: float) -> None:
        """Keep the ghost at the place that the assistant has reached, until it has finished."""
        while not (utterance := self._observed.utterance(number)).ended:
            now_s = self._clock()
            self._followed = target
            self._start_s = now_s - start_s - self._observed.position_s(utterance, now_s)
            await asyncio.sleep(_FOLLOW_EVERY_S)
        if utterance.state == FAILED:
            raise GloveTalkError(f"It could not be played: {utterance.reason}.")

    async def _attempt(self, target: Target) -> tuple[str, list[Data]]:
        lesson, sounds = target.lesson, target.describe()
        self._start_s = self._clock() + COUNT_IN * BEAT_S
        self._followed = None if lesson.unaided else target
        for beat in range(COUNT_IN, 0, -1):
            self._show(target, "attempt", f"Get ready: {beat}", sounds)
            await self._until((1 - beat) * BEAT_S)
        heard = self._heard = []
        self._show(target, "attempt", "Say it." if lesson.unaided else "Follow the ghost.", sounds)
        await self._until(target.duration_s * (_UNAIDED_TIME if lesson.unaided else 1) + LEEWAY_S)

        leeway_s = math.inf if lesson.unaided else LEEWAY_S
        result = score(target.spans, spans_of(heard), leeway_s)
        await asyncio.to_thread(self._course.record, lesson, result.percent)
        self._show_progress()
        passed = result.percent >= PASS_PERCENT
        status = f"{result.percent}%. " + ("Passed." if passed else f"{PASS_PERCENT}% passes.")
        if result.strays:
            status += f" Also heard: {' '.join(result.strays)}."
        marks = zip(sounds, result.marks, strict=True)
        return status, [sound | dataclasses.asdict(mark) for sound, mark in marks]

"""The console without its transports: hands each message to a part, and shows the graph."""

import asyncio
import math
from collections.abc import Callable
from pathlib import Path

from glovetalk_ros.console.choices import Choices
from glovetalk_ros.console.conversation import Conversation
from glovetalk_ros.console.display import describe_live
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.history import History
from glovetalk_ros.console.lessons import Course
from glovetalk_ros.console.lyrics import LyricsBar
from glovetalk_ros.console.observed import MapperState, Observed
from glovetalk_ros.console.own_lines import OwnLines
from glovetalk_ros.console.own_voice import OwnVoice
from glovetalk_ros.console.own_words import OwnWords
from glovetalk_ros.console.part import Action, Part
from glovetalk_ros.console.phrase_book import PhraseBook
from glovetalk_ros.console.playing import Playing
from glovetalk_ros.console.practice import Practice
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.silencing import Silencing
from glovetalk_ros.console.sound import PageSound
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.console.takes import Takes
from glovetalk_ros.console.training import Training
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.controls import F0
from glovetalk_ros.support.errors import GloveTalkError, choose

TICK_S = 0.02
TICKS_PER_PICTURE = 2
MAX_WAITING_ACTIONS = 32
STALE_REQUEST_S = 4.0
_PULSE_S = 0.5


class ConsoleApp:
    def __init__(self, graph: Graph, folder: Path, clock: Callable[[], float]) -> None:
        tabs, observed = self.tabs, self.observed = Tabs(), Observed()
        self._clock = clock
        self.choices = Choices(tabs, graph, folder)
        self.playing = Playing(tabs, graph, self.choices, clock)
        takes = Takes(tabs, folder, graph.get_namespace())
        lines = OwnLines(takes)
        self._practice = Practice(tabs, graph, observed, Course(folder), lines, clock)
        takes.on_listed = self._practice.offer
        self.lyrics = LyricsBar(tabs, graph, self.choices)
        history = History(tabs, folder)
        self.sound = PageSound(tabs)
        self._parts: list[Part] = [
            self.sound,
            self.playing,
            self.playing.camera,
            self.choices,
            Conversation(tabs, graph, observed, self.choices, self._practice.stop, history.note),
            history,
            self.lyrics,
            PhraseBook(tabs, folder),
            OwnWords(),
            OwnVoice(tabs, folder, self.choices.show),
            self._practice,
            Training(tabs, graph, observed, clock),
            takes,
            lines,
        ]
        self._silencing = Silencing(tabs, graph, tuple(self._parts))
        self._parts.append(self._silencing)
        self.routes = [route for part in self._parts for route in part.routes]
        self._at_once = {name: act for part in self._parts for name, act in part.at_once.items()}
        self._actions = {name: act for part in self._parts for name, act in part.actions.items()}
        self._tasks: set[asyncio.Task[None]] = set()
        self._ticks = 0

    # From the graph

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        self.observed.keep_live(settings.keep_live)
        for part in self._parts:
            part.configure(profile_name, mapping, settings)

    def hear(self, state: MapperState) -> None:
        self.observed.mapper = state
        own_sound = "" if self.observed.is_assisted(state.arrived_s) else state.sound
        self._practice.hear(own_sound, self.observed.frame[F0], state.arrived_s)

    def tick(self) -> None:
        """Call every `TICK_S`."""
        now_s = self._clock()
        self._ticks += 1
        for part in self._parts:
            part.tick(now_s)
        self.tabs.show("pulse", now_s // _PULSE_S * _PULSE_S)

    def between_ticks(self) -> None:
        self.playing.between_ticks(self._clock())

    def draw(self) -> None:
        """Call after each tick."""
        if self.tabs and self._ticks % TICKS_PER_PICTURE == 0:
            self._show_live(self._clock())

    def _show_live(self, now_s: float) -> None:
        self.observed.expire(now_s)
        self.tabs.show("health", self.observed.health(now_s))
        if hands := self.playing.hands:
            semitones = self.choices.settings.voice_semitones
            live = describe_live(self.observed, hands.mapping.reach, semitones, now_s)
            live["faders"] = self.choices.faders
            live["ghost"] = self._practice.ghost(now_s)
            self.tabs.show("live", live)

    # From the tabs

    def greet(self, tab: Tab) -> None:
        problems = []
        for part in self._parts:
            try:
                part.greet(tab)
            except GloveTalkError as error:
                problems.append(str(error))
        if problems:
            tab.tell("notice", " ".join(problems))

    def receive(self, tab: Tab, message: str | bytes) -> None:
        try:
            request = Request(message, tab, self._clock())
        except GloveTalkError as error:
            tab.tell("notice", str(error))
            return
        try:
            self._dispatch(request)
        except GloveTalkError as error:
            request.refuse(str(error))

    def leave(self, tab: Tab) -> None:
        for part in self._parts:
            part.leave(tab)

    async def close(self) -> None:
        await asyncio.gather(*(part.close() for part in self._parts))

    def _dispatch(self, request: Request) -> None:
        urgent = request.action in (*self._silencing.actions, "let_go")
        # A page quotes the last pulse that it had, so what waited out a stall is not spoken late.
        sent_s = request.number("pulse", 0, math.inf) if "pulse" in request else math.inf
        if request.arrived_s - sent_s > STALE_REQUEST_S and not urgent:
            raise GloveTalkError("The console was held up, so that was not done.")
        if at_once := self._at_once.get(request.action):
            at_once(request)
            request.answer(None)
            return
        action = self._actions[choose("action", request.action, self._actions)]
        if len(self._tasks) >= MAX_WAITING_ACTIONS and not urgent:
            raise GloveTalkError("The console is busy. Try again in a moment.")
        task = asyncio.create_task(_answer(action, request))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)


async def _answer(action: Action, request: Request) -> None:
    try:
        request.answer(await action(request))
    except GloveTalkError as error:
        request.refuse(str(error))

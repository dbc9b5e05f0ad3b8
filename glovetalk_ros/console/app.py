"""The console without its transports: acts on the tabs' messages, and shows them the graph."""

import asyncio
import dataclasses
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from glovetalk_ros.console.display import SCALES, describe_instrument, describe_live
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.lessons import Course
from glovetalk_ros.console.observed import MapperState, Observed
from glovetalk_ros.console.phrases import Phrases
from glovetalk_ros.console.practice import Practice
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.spectrum import Spectrogram
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.console.takes import Takes
from glovetalk_ros.console.training import Training
from glovetalk_ros.console.virtual_hands import MAX_PLACE, MAX_SEMITONES, VirtualHands
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.controls import F0
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import config_names
from glovetalk_ros.support.tables import Table
from glovetalk_ros.voice.timbre import load_voice

TICK_S = 0.02
TICKS_PER_PICTURE = 2
MAX_WAITING_ACTIONS = 32
_MUTE_AGAIN_S = 0.1

Action = Callable[[Request], Awaitable[object]]


class ConsoleApp:
    """Playing is done on the spot. Every other action is a task, so none can hold up a key."""

    def __init__(self, graph: Graph, folder: Path, clock: Callable[[], float]) -> None:
        self.tabs, self.observed = Tabs(), Observed()
        self._graph, self._clock = graph, clock
        self._player: VirtualHands | None = None
        self._settings, self._voice = Settings(), "default"
        self._timbre = load_voice(self._voice)
        self._phrases, self._course = Phrases(folder), Course(folder)
        self._practice = Practice(self.tabs, graph, self._course, clock)
        self._training = Training(self.tabs, graph, self.observed, clock)
        self._takes = Takes(self.tabs, folder, graph.get_namespace())
        self._spectrogram = Spectrogram()
        self._ticks = 0
        self._last_mute: Request | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._actions: dict[str, Action] = {
            "mute": self._mute,
            "say": self._say,
            "save_phrase": self._save_phrase,
            "keep_live": lambda ask: graph.set("mapper", "keep_live", ",".join(ask.texts("parts"))),
            "scale": lambda ask: graph.set("mapper", "scale", ask.text("name")),
            "voice": self._choose_voice,
            "listen": self._start_lesson,
            "attempt": self._start_lesson,
            "stop_lesson": lambda _: self._practice.job.stop(),
            "record": self._takes.record,
            "replay": self._takes.replay,
            **self._training.actions,
        }
        self.tabs.show("lessons", self._course.describe({}))

    # From the graph

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        self._player = self._player or VirtualHands(mapping)
        self._player.use(mapping)
        self._settings = settings
        self.observed.keep_live(settings.keep_live)
        self._training.use(profile_name, mapping)
        self.tabs.show("instrument", describe_instrument(mapping, self._graph.slots))
        self._show_settings()

    def set_voice(self, name: str, timbre: Table) -> None:
        self._voice, self._timbre = name, timbre
        self._show_settings()

    def hear(self, state: MapperState) -> None:
        self.observed.mapper = state
        own_sound = "" if self.observed.is_assisted(state.arrived_s) else state.sound
        self._practice.hear(own_sound, self.observed.frame[F0], state.arrived_s)

    def tick(self) -> None:
        """Call every `TICK_S`."""
        now_s = self._clock()
        self._ticks += 1
        if self._player:
            self._graph.play(self._player.reading(now_s))
        if self.tabs:
            self._training.tick()
            self._spectrogram.add(self.observed.frame, self._timbre)
            if self._ticks % TICKS_PER_PICTURE == 0:
                self._show_live(now_s)

    # From the tabs

    def greet(self, tab: Tab) -> None:
        """Read the user's files again, since a terminal may have changed them."""
        for show in (
            self._show_phrases,
            self._practice.show_progress,
            self._training.show,
            self._takes.show,
        ):
            try:
                show()
            except GloveTalkError as error:
                tab.tell("notice", str(error))

    def receive(self, tab: Tab, message: str | bytes) -> None:
        try:
            request = Request(message)
            if request.action in ("hold", "move"):
                self._play(tab, request)
            elif request.action == "let_go":
                self.leave(tab)
            else:
                action = self._actions[choose("action", request.action, self._actions)]
                if len(self._tasks) >= MAX_WAITING_ACTIONS and action != self._mute:
                    raise GloveTalkError("The console is busy. Try again in a moment.")
                task = asyncio.create_task(_report(tab, action, request))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.remove)
        except GloveTalkError as error:
            tab.tell("notice", str(error))

    def leave(self, tab: Tab) -> None:
        if self._player:
            self._player.let_go(tab)
            self._graph.play(self._player.reading(self._clock()))

    async def close(self) -> None:
        if self._player:
            self._player.silence()
            self._graph.play(self._player.reading(self._clock()))
        jobs = (self._takes.recording, self._takes.replaying, self._training.job)
        await asyncio.gather(*(job.stop() for job in jobs))

    def _ready_player(self) -> VirtualHands:
        if not self._player:
            raise GloveTalkError("The mapper has not started yet.")
        return self._player

    def _play(self, tab: Tab, request: Request) -> None:
        player, now_s = self._ready_player(), self._clock()
        if request.action == "hold":
            player.hold(tab, request.texts("held"), now_s)
        else:
            player.check_turn(tab)
        if "axes" in request:
            player.steer(request.numbers("axes", -1, 1), request.numbers("buttons", 0, 1))
        if "place" in request:
            player.place[:] = request.point("place", MAX_PLACE)
        if "semitones" in request:
            player.semitones = request.number("semitones", -MAX_SEMITONES, MAX_SEMITONES)
        if "volume" in request:
            player.volume = request.number("volume", 0, 1)
        if request.action == "hold":
            self._graph.play(player.reading(now_s))

    async def _mute(self, request: Request) -> None:
        muted, self._last_mute = request.flag("muted"), request
        if muted:
            # Nothing that was cut off may come back by itself when the voice is unmuted.
            stops = (self._practice.job.stop(), self._takes.replaying.stop(), self._graph.say())
            await asyncio.gather(self._insist_on_silence(request), *stops)
        else:
            await self._graph.set("mapper", "muted", False)

    async def _insist_on_silence(self, request: Request) -> None:
        """A mapper that is restarting misses a request, so ask until one has taken it."""
        while True:
            with suppress(GloveTalkError):
                return await self._graph.set("mapper", "muted", True, _MUTE_AGAIN_S)
            await asyncio.sleep(TICK_S)
            if self._settings.muted or request is not self._last_mute:
                return None

    async def _say(self, request: Request) -> None:
        pace = request.number("pace", 0.1, 4) if "pace" in request else 1.0
        await self._practice.job.stop()
        await self._graph.say(request.text("text").strip(), pace=pace)

    async def _save_phrase(self, request: Request) -> None:
        self._phrases.save(request.text("key"), request.text("text"))
        self._show_phrases()

    async def _choose_voice(self, request: Request) -> None:
        # The parameter takes a path too; a page may only choose from the list.
        name = choose("voice", request.text("name"), config_names("voices"))
        await self._graph.set("synthesizer", "voice", name)

    async def _start_lesson(self, request: Request) -> None:
        await self._practice.start(request, self._ready_player().mapping)

    # To the tabs

    def _show_phrases(self) -> None:
        self.tabs.show("phrases", self._phrases.load())

    def _show_settings(self) -> None:
        choices = {
            "voice": self._voice,
            "voices": list(dict.fromkeys([*config_names("voices"), self._voice])),
            "scales": list(dict.fromkeys([*SCALES, self._settings.scale])),
        }
        self.tabs.show("settings", dataclasses.asdict(self._settings) | choices)

    def _show_live(self, now_s: float) -> None:
        self.observed.expire(now_s)
        self.tabs.show("health", self.observed.health(now_s))
        self.tabs.show("spectrum", self._spectrogram.describe())
        if player := self._player:
            live = describe_live(self.observed, player.mapping.reach, now_s)
            live["faders"] = {"semitones": player.semitones, "volume": player.volume}
            live["ghost"] = self._practice.ghost(now_s)
            self.tabs.show("live", live)


async def _report(tab: Tab, action: Action, request: Request) -> None:
    try:
        await action(request)
    except GloveTalkError as error:
        tab.tell("notice", str(error))

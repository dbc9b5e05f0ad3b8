"""The voice, scale, help, pace and faders: shown, changed, and kept for the next start."""

import asyncio
import dataclasses
import math
from contextlib import suppress
from pathlib import Path

from glovetalk_ros.console.display import SCALES
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.remembered import LAUNCH_KEYS, RANGES, settings_file
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.stored import Content
from glovetalk_ros.voice.timbre import voice_names

_SAVE_AFTER_S = 0.3  # a fader moves in many small steps
_FADER_SLOTS = {"semitones": "tracker", "volume": "pedal"}
_AT_REST = {"semitones": 0.0, "volume": 1.0}


class Choices(Part):
    def __init__(self, tabs: Tabs, graph: Graph, folder: Path) -> None:
        self._tabs, self._graph, self._file = tabs, graph, settings_file(folder)
        self.settings, self._voice = Settings(), "default"
        self._chosen: Content = {"pace": 1.0, "voice_files": [], **_AT_REST}
        with suppress(GloveTalkError):  # each tab is told, as it opens
            self._chosen |= self._file.load()
        self._unsaved: Content = {}
        self._save_due_s = math.inf
        self._saving: asyncio.Task[None] | None = None
        self._sharing: asyncio.Task[None] | None = None
        self._shared: dict[str, float] = {}
        self.actions = {
            "keep_live": lambda ask: graph.set("mapper", "keep_live", ",".join(ask.texts("parts"))),
            "scale": lambda ask: graph.set("mapper", "scale", ask.text("name")),
            "voice": self._choose_voice,
        }
        self.at_once = {"pace": self._choose_pace}

    @property
    def pace(self) -> float:
        return float(self._chosen["pace"])

    @property
    def faders(self) -> dict[str, float]:
        """One whose slot belongs to a device stays at rest."""
        return {
            name: self._chosen[name] if slot in self._graph.slots else _AT_REST[name]
            for name, slot in _FADER_SLOTS.items()
        }

    def move_faders(self, faders: dict[str, float]) -> None:
        for name, slot in _FADER_SLOTS.items():
            if slot in self._graph.slots:
                self._keep(name, round(faders[name], 2))

    async def share_faders(self) -> None:
        """Have the assistant speak at the faders' pitch and volume."""
        for name, value in self.faders.items():
            if self._shared.get(name) != value:
                await self._graph.set("assistant", name, float(value))
                self._shared[name] = value

    def chose(self, name: str, value: object) -> None:
        """Take note of a parameter that the console has set on another node."""
        if name in LAUNCH_KEYS:
            self._chosen[name] = self._unsaved[name] = value

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        self.settings = settings
        self.show()

    def use_voice(self, name: str) -> None:
        if name.lower().endswith((".yaml", ".yml", ".npz")):
            name = str(Path(name).expanduser().absolute())
            self._keep("voice_files", sorted({*self._chosen["voice_files"], name}))
        self._voice = name
        self.show()

    def greet(self, tab: Tab) -> None:
        self.show()
        self._file.load()

    def tick(self, now_s: float) -> None:
        if self._shared != self.faders and _is_free(self._sharing):
            self._sharing = asyncio.create_task(self._try_sharing())
        if self._unsaved:
            self._save_due_s = min(self._save_due_s, now_s + _SAVE_AFTER_S)
        if now_s >= self._save_due_s and _is_free(self._saving):
            self._save_due_s, self._saving = math.inf, asyncio.create_task(self._save())

    async def close(self) -> None:
        if self._saving:
            await self._saving
        await self._save()

    def _keep(self, name: str, value: object) -> None:
        if self._chosen[name] != value:
            self._chosen[name] = self._unsaved[name] = value

    async def _try_sharing(self) -> None:
        with suppress(GloveTalkError):  # the health line shows an assistant that is not there
            await self.share_faders()

    async def _save(self) -> None:
        changes, self._unsaved = self._unsaved, {}

        def save() -> None:
            with self._file.changing() as content:
                content.update(changes)

        try:
            if changes:
                await asyncio.to_thread(save)
        except GloveTalkError as error:
            self._tabs.tell("notice", f"Your settings are not being kept: {error}")

    def _voices(self) -> list[str]:
        files = [name for name in self._chosen["voice_files"] if Path(name).is_file()]
        return list(dict.fromkeys([*voice_names(), *files, self._voice]))

    async def _choose_voice(self, request: Request) -> None:
        # The parameter takes any path; a page may only choose from the list.
        name = choose("voice", request.text("name"), self._voices())
        await self._graph.set("synthesizer", "voice", name)

    def _choose_pace(self, request: Request) -> None:
        self._keep("pace", request.number("pace", *RANGES["pace"]))
        self.show()

    def show(self) -> None:
        choices = {
            "voice": self._voice,
            "voices": self._voices(),
            "scales": list(dict.fromkeys([*SCALES, self.settings.scale])),
            "pace": self.pace,
        }
        self._tabs.show("settings", dataclasses.asdict(self.settings) | choices)


def _is_free(task: asyncio.Task[None] | None) -> bool:
    return task is None or task.done()

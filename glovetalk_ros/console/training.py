"""The Train panel: choosing a profile, the guides, the vowel map, and the way back."""

import asyncio
import itertools
import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.jobs import Job, Work
from glovetalk_ros.console.observed import Observed
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.languages import language_names
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import SHAPE_SOUNDS
from glovetalk_ros.profiles import Profile, StoredProfile, store
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.training.calibration import Calibration
from glovetalk_ros.training.capture import Capture
from glovetalk_ros.training.confusions import confusion_report
from glovetalk_ros.training.drift import LOOK_EVERY_S, DriftWatch
from glovetalk_ros.training.fingers import built_in_poses
from glovetalk_ros.training.guidance import CUE_S, FEED_EVERY_S, Guide, Outcome, Stored
from glovetalk_ros.training.inventory import with_sounds, with_vowels_of, without_sound
from glovetalk_ros.training.rezeroing import Rezeroing
from glovetalk_ros.training.vowel_map import FURTHEST


class Training(Part):
    """A change goes to the profile in use or to a new one. Anything slow runs in a thread."""

    def __init__(
        self, tabs: Tabs, graph: Graph, observed: Observed, clock: Callable[[], float]
    ) -> None:
        self._tabs, self._graph, self._observed, self._clock = tabs, graph, observed, clock
        self.job = Job("Finish the training that is under way first.")
        self._in_use = ""
        self._mapping: SpeechMapping | None = None
        self._made_from: dict[str, str] = {}  # for each new profile, the one in use before it
        self._sensors: list[str] = []
        self._poses = {finger: list(poses) for finger, poses in built_in_poses().items()}
        self._watch: DriftWatch | None = None
        self._look_due_s = 0.0
        self._answers: deque[str] = deque(maxlen=1)
        work: dict[str, Callable[[Request], Work]] = {
            "profile": self._choose_profile,
            "calibrate": self._calibrate,
            "capture": self._capture,
            "rezero": self._rezero,
            "move_vowels": self._move_vowels,
            "language": self._choose_language,
            "add_sound": self._add_sound,
            "remove_sound": self._remove_sound,
            "retrain": self._retrain,
            "restore": self._restore,
        }
        self.actions: dict[str, Callable[[Request], Work]] = {
            "guide": self._answer,
            **{name: partial(self._run, start) for name, start in work.items()},
        }

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        if profile_name != self._in_use:
            self._tabs.show("report", [])
        self._in_use, self._mapping = profile_name, mapping
        self._watch = None if store.is_built_in(profile_name) else DriftWatch(mapping)
        self.show()

    def greet(self, tab: Tab) -> None:
        self.show()

    async def close(self) -> None:
        await self.job.stop()

    def tick(self, now_s: float) -> None:
        if now_s < self._look_due_s:
            return
        self._look_due_s, reading = now_s + LOOK_EVERY_S, self._observed.own_reading(now_s)
        # They stay on offer, since a hand leaves the camera's view to reach the button.
        measured = [name for name in reading.sensors() if name not in self._graph.stand_ins]
        self._sensors = sorted({*self._sensors, *measured})
        watch = self._watch if "glove" in self._sensors and not self.job.running else None
        if watch:
            watch.look(reading.joints_rad, reading.pedal)
        self._tabs.show("sensors", self._sensors)
        self._tabs.show("drifted", bool(watch and watch.drifted))

    def show(self) -> None:
        listed, in_use = store.profile_names(), self._in_use
        own = bool(in_use) and not store.is_built_in(in_use)
        new_names = itertools.chain(["mine"], (f"mine {n}" for n in itertools.count(2)))
        history = {}
        with suppress(GloveTalkError):  # a built-in profile has none, nor has one that a take lends
            history = StoredProfile(in_use).history()
        ways_back = [
            {"version": number, "label": f"before {replaced:%H:%M:%S, %d %b}"}
            for number, replaced in history.items()
        ][::-1]
        if in_use in self._made_from:
            ways_back.append({"version": 0, "label": f"the profile {self._made_from[in_use]}"})
        profiles = {
            "names": listed if in_use in ("", *listed) else [*listed, in_use],
            "in_use": in_use,
            "target": in_use if own else next(name for name in new_names if name not in listed),
            "untrained": store.untrained_names(),
            "ways_back": ways_back,
            "sounds": SHAPE_SOUNDS,
            "languages": language_names(),
        }
        if self._mapping:
            sounds = self._mapping.sounds
            profiles["sounds"] = [
                sounds.playing(shape)
                for shape in sounds.shapes
                if {"replaces", "contact"}.isdisjoint(sounds.told(shape))
            ]
            self._tabs.show("sounds", self._describe_sounds(sounds))
        self._tabs.show("profiles", profiles)

    def _describe_sounds(self, sounds: Sounds) -> dict[str, object]:
        """What the form for a new sound offers."""
        built_in = {name: group for name, group in sounds.names.items() if name not in sounds.added}
        likes = {
            name: {"group": group, "ipa": sounds.ipa(name), **sounds.table[group][name]}
            for name, group in built_in.items()
        }
        added = list(sounds.added) if sounds.is_english else []
        return {"likes": likes, "added": added, "poses": self._poses}

    async def _run(self, start: Callable[[Request], Work], request: Request) -> None:
        try:
            await self.job.run(start(request))
        finally:
            self.show()

    async def _choose_profile(self, request: Request) -> None:
        # The parameter takes a path too; a page may only choose from the list.
        name = choose("profile", request.text("name"), store.profile_names())
        await self._adopt(name, lambda: self._reported(store.load_profile(name)), "You are playing")

    async def _calibrate(self, request: Request) -> None:
        name, left_hand = self._target(request), request.flag("left_hand")
        if not (sensors := self._sensors):
            raise GloveTalkError("This rig has no glove, tracker or pedal to calibrate.")
        await self._lead(name, partial(Calibration, left_hand=left_hand, sensors=sensors))

    async def _capture(self, request: Request) -> None:
        name, sounds = self._target(request), request.texts("sounds")
        self._need_glove()
        shapes = list(map(self._mapping.sounds.shape_of, sounds)) if self._mapping else sounds
        await self._lead(name, partial(Capture, sounds=shapes, redo=request.flag("redo")))

    async def _rezero(self, request: Request) -> None:
        name = self._target(request)
        self._need_glove()
        await self._lead(name, Rezeroing)

    def _need_glove(self) -> None:
        if "glove" not in self._sensors:
            raise GloveTalkError("No glove or camera is sending your hand's shape.")

    async def _move_vowels(self, request: Request) -> None:
        if not self._mapping:
            raise GloveTalkError("The mapper has not started yet.")
        sounds = self._mapping.sounds
        places = {vowel: request.point(vowel, FURTHEST) for vowel in sounds.vowels}
        await self._change(request, lambda now: with_vowels_of(now, sounds.language, places))

    async def _choose_language(self, request: Request) -> None:
        language = choose("language", request.text("name"), language_names())
        await self._graph.set("mapper", "language", language)

    async def _add_sound(self, request: Request) -> None:
        entries = {request.text("sound").strip().upper(): request.table("entry")}
        await self._change(request, lambda now: with_sounds(now, entries))

    async def _remove_sound(self, request: Request) -> None:
        sound = request.text("sound")
        await self._change(request, lambda now: without_sound(now, sound))

    async def _change(self, request: Request, edit: Callable[[Profile], Profile]) -> None:
        name, in_use = self._target(request), self._in_use

        def save() -> Outcome:
            stored = StoredProfile(name, store.load_profile(in_use))
            return Outcome(stored.change(edit), [])

        await self._adopt(name, save)

    async def _retrain(self, request: Request) -> None:
        name = request.text("name")
        if name != self._in_use:
            store.checked_name(name)
        await self._adopt(name, lambda: self._reported(StoredProfile(name).change(Profile.trained)))

    async def _restore(self, request: Request) -> None:
        name, version = self._target(request), int(request.number("version", 0, 1e9))

        def restore() -> Outcome:
            if version:
                StoredProfile(name).restore(version)
            return self._reported(store.load_profile(name))

        if not version:
            name = self._made_from.get(name, name)
        await self._adopt(name, restore, "Undone. You are playing")

    def _target(self, request: Request) -> str:
        """The page names what it showed, which another tab may have changed since."""
        name = request.text("name").strip()
        if name != self._in_use:
            if store.profile_exists(store.checked_name(name)):
                raise GloveTalkError(
                    f"“{name}” is another profile. Choose it to change it, or give a new name."
                )
            self._made_from[name] = self._in_use
        store.profile_path(name)  # which refuses a built-in one
        return name

    async def _adopt(
        self, name: str, save: Callable[[], Outcome], done: str = "Saved. You are playing"
    ) -> None:
        self._show_status("Working…")
        try:
            profile, lines = await asyncio.to_thread(save)
            if profile:
                await self._graph.set("mapper", "profile", name)
                self._in_use = name
        finally:
            self._show_status("")
        self._tabs.show("report", list(lines))
        self._show_status(f"{done} “{name}”." if profile else "")

    def _show_status(self, prompt: str) -> None:
        self._tabs.show("guide", {"prompt": prompt, "choices": []})

    async def _lead(self, name: str, make_guide: Callable[[Stored], Guide]) -> None:
        if not (mapping := self._mapping):
            raise GloveTalkError("The mapper has not started yet.")
        start = await asyncio.to_thread(store.newcomers_profile, self._in_use, mapping)
        guide = await asyncio.to_thread(make_guide, StoredProfile(name, start))
        guide.speak(mapping.sounds)
        self._tabs.show("report", [])
        self._answers.clear()
        cues: list[asyncio.Task[None]] = []
        try:
            while guide.phase != "done":
                if cue := guide.next_cue():
                    cues.append(asyncio.create_task(self._play(cue)))
                self._tabs.show("guide", _describe(guide, name))
                await asyncio.sleep(FEED_EVERY_S)
                if self._tabs:
                    guide.feed(self._observed.own_reading(self._clock()), self._clock())
                if self._answers:
                    await asyncio.to_thread(guide.answer, self._answers.pop())
        finally:
            for playing in cues:
                playing.cancel()
            self._show_status("")
        await self._adopt(name, guide.save)

    async def _play(self, sound: str) -> None:
        # A profile cannot play a sound that it lacks; the prompt names it anyway.
        with suppress(GloveTalkError):
            await self._graph.say(sound=sound, duration_s=CUE_S)

    async def _answer(self, request: Request) -> None:
        self._answers.append(request.text("choice"))

    def _reported(self, profile: Profile) -> Outcome:
        named = (self._mapping or profile.mapping).sounds.playing
        return Outcome(
            profile, confusion_report(profile).lines(named) if len(profile.examples) else []
        )


def _describe(guide: Guide, name: str) -> dict[str, object]:
    done, total = guide.progress
    return {
        "prompt": f"{guide.message} {guide.prompt}".strip(),
        "choices": list(guide.choices),
        "target": name,
        "phase": guide.phase,
        "step": f"{min(done + 1, total)} of {total}",
        "seconds": guide.seconds_left and math.ceil(guide.seconds_left),
        "joints": guide.suggested_rad,
    }

"""The Train panel: choosing a profile, calibration, guided capture and the vowel map."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from glovetalk_ros import profiles
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.jobs import Job
from glovetalk_ros.console.observed import Observed
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tabs
from glovetalk_ros.mapping.sounds import VOWELS
from glovetalk_ros.model.sensors import SHAPE_SOUNDS, VOWEL
from glovetalk_ros.profiles.builtin import BUILT_IN
from glovetalk_ros.profiles.store import profile_exists
from glovetalk_ros.profiles.vowel_map import FURTHEST, checked_vowel_map
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.training.calibration import Calibration
from glovetalk_ros.training.capture import Capture
from glovetalk_ros.training.confusions import confusion_report

_FEED_EVERY_S = 0.02
_CUE_S = 0.4


class Training:
    """The guides are the terminal's own. Anything slow runs in a thread, while keys play on."""

    def __init__(
        self, tabs: Tabs, graph: Graph, observed: Observed, clock: Callable[[], float]
    ) -> None:
        self._tabs, self._graph, self._observed, self._clock = tabs, graph, observed, clock
        self.job = Job("Finish the training that is under way first.")
        self._in_use = ""
        self._guide: Calibration | Capture | None = None
        self.actions = {
            "profile": self._choose_profile,
            "guide": self._answer_guide,
            "calibrate": lambda request: self.job.run(self._calibrate(request)),
            "capture": lambda request: self.job.run(self._capture(request)),
            "move_vowels": lambda request: self.job.run(self._move_vowels(request)),
            "retrain": lambda request: self.job.run(self._retrain(request)),
        }

    def use(self, profile_name: str) -> None:
        self._in_use = profile_name
        self.show()

    def show(self) -> None:
        listed = profiles.profile_names()
        names = listed if self._in_use in ("", *listed) else [*listed, self._in_use]
        own = self._in_use in listed and self._in_use not in BUILT_IN
        self._tabs.show(
            "profiles", {"names": names, "in_use": self._in_use, "own": own, "sounds": SHAPE_SOUNDS}
        )

    async def _choose_profile(self, request: Request) -> None:
        # The parameter takes a path too; a page may only choose from the list.
        name = choose("profile", request.text("name"), profiles.profile_names())
        await self._graph.set("mapper", "profile", name)
        await self._report(name, "")

    async def _calibrate(self, request: Request) -> None:
        name = await self._own_profile(request)
        calibration = await asyncio.to_thread(Calibration, name, request.flag("left_hand"))
        await self._follow(calibration)
        if calibration.phase == "done":
            await self._adopt(name, calibration.save)

    async def _capture(self, request: Request) -> None:
        name = await self._own_profile(request)
        sounds, redo = request.texts("sounds"), request.flag("redo")
        await self._follow(await asyncio.to_thread(Capture, name, sounds, redo=redo))
        if (await asyncio.to_thread(profiles.load_profile, name)).up_to_date:
            await self._report(name, "No new takes were kept.")
        else:
            await self._adopt(name, lambda: profiles.retrain(name))

    async def _move_vowels(self, request: Request) -> None:
        places = checked_vowel_map({vowel: request.point(vowel, FURTHEST) for vowel in VOWELS})
        name = await self._own_profile(request)
        await self._adopt(
            name,
            lambda: profiles.save_profile(name, profiles.load_profile(name).with_vowels(places)),
        )

    async def _retrain(self, request: Request) -> None:
        name = profiles.checked_name(request.text("name").strip())
        await self._adopt(name, lambda: profiles.retrain(name))

    async def _own_profile(self, request: Request) -> str:
        """The profile to change. A new one starts as a copy of the one in use."""
        name = profiles.checked_name(request.text("name").strip())
        if not profile_exists(name):
            in_use = await asyncio.to_thread(profiles.load_profile, self._in_use)
            await asyncio.to_thread(profiles.save_profile, name, in_use)
            self.show()
        return name

    async def _adopt(self, name: str, train_and_save: Callable[[], object]) -> None:
        self._show_status("Training…")
        try:
            await asyncio.to_thread(train_and_save)
            await self._graph.set("mapper", "profile", name)
        finally:
            self._show_status("")
        await self._report(name, f"Saved. You are playing “{name}”.")

    async def _report(self, name: str, status: str) -> None:
        profile = await asyncio.to_thread(profiles.load_profile, name)
        has_takes = len(profile.examples) > 0
        lines = (await asyncio.to_thread(confusion_report, profile)).lines() if has_takes else []
        self._tabs.show("report", lines)
        self._show_status(status)

    def _show_status(self, prompt: str) -> None:
        self._tabs.show("guide", {"prompt": prompt, "choices": []})

    async def _follow(self, guide: Calibration | Capture) -> None:
        """Lead the player through a guide, until it is done or they finish early."""
        self._guide, cue = guide, 0
        self._tabs.show("report", [])
        try:
            while self._guide and guide.phase != "done":
                if isinstance(guide, Capture) and guide.cue != cue:
                    cue = guide.cue
                    # A profile cannot play a sound that it lacks; the prompt names it anyway.
                    with suppress(GloveTalkError):
                        sound = "AX" if guide.sound == VOWEL else guide.sound
                        await self._graph.say(sound=sound, duration_s=_CUE_S)
                if self._tabs:
                    guide.feed(self._observed.own_reading(self._clock()), self._clock())
                self._tabs.show("guide", _describe(guide))
                await asyncio.sleep(_FEED_EVERY_S)
        finally:
            self._guide = None
            self._show_status("")

    async def _answer_guide(self, request: Request) -> None:
        if guide := self._guide:
            choice = choose("choice", request.text("choice"), _choices(guide))
            if choice == "finish":
                self._guide = None
            else:
                getattr(guide, choice)()


def _choices(guide: Calibration | Capture) -> list[str]:
    if isinstance(guide, Calibration):
        return ["redo", "skip", "finish"]
    return ["keep"] * (guide.phase == "red") + ["redo", "skip", "undo", "finish"]


def _describe(guide: Calibration | Capture) -> dict[str, object]:
    done, total = guide.progress
    return {
        "prompt": f"{guide.message} {guide.prompt}".strip(),
        "choices": _choices(guide),
        "phase": guide.phase,
        "step": f"{min(done + 1, total)} of {total}",
        "seconds": math.ceil(guide.seconds_left) if isinstance(guide, Calibration) else None,
        "joints": guide.suggested_rad if isinstance(guide, Capture) else None,
    }

"""Hands from a page's camera. It posts each picture, and is told what was tracked in it."""

import asyncio
import io
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from aiohttp import web

from glovetalk_ros.console.choices import Choices
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.part import Part
from glovetalk_ros.devices.hand_tracker import HandTracker
from glovetalk_ros.devices.pedal import Travel
from glovetalk_ros.devices.readings import Reading, ReadingSink
from glovetalk_ros.devices.seen_hands import SeenHands
from glovetalk_ros.mapping.model import Reach, SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.sensors import STALE_AFTER_S, Array
from glovetalk_ros.support.errors import GloveTalkError

MOST_PIXELS = 1280 * 960
MOST_WAITING_PICTURES = 4
GONE_AFTER_S = 2.0
# A camera sees a finger's whole curl far better than each of its joints.
GLOVE_PROFILE, CAMERA_PROFILE = "builtin", "webcam"


class _Watch:
    """One page's camera, from its first picture to its last."""

    def __init__(self, name: str, hands: SeenHands, publish: Callable[[Reading], None]) -> None:
        self.name, self.hands, self.sink = name, hands, ReadingSink(publish)
        self.number = -1
        self._tracker: HandTracker | None = None

    def find(self, jpeg: bytes) -> tuple[dict[str, Array], float]:
        """The hands, and the picture's width over its height. It is slow, so run it on a thread."""
        from glovetalk_ros.devices.hand_finder import HandFinder

        self._tracker = self._tracker or HandTracker(HandFinder())
        picture = _decode(jpeg)
        return self._tracker.find(picture), picture.shape[1] / picture.shape[0]


class Camera(Part):
    """A hand that it sees plays beside the page's keys. `on_reading` has them published."""

    def __init__(
        self,
        graph: Graph,
        choices: Choices,
        clock: Callable[[], float],
        on_reading: Callable[[float], None],
    ) -> None:
        self._graph, self._choices = graph, choices
        self._clock, self._on_reading = clock, on_reading
        self._watch: _Watch | None = None
        self._turn, self._waiting = asyncio.Lock(), 0
        self._seen, self._seen_s, self._is_new = Reading(), -math.inf, False
        self._spoke_s = -math.inf  # when the speaking hand was last seen
        self._profile, self._reach = "", Reach()
        self._has_lent_profile = False
        self._ending: asyncio.Task[None] | None = None
        self.routes = [web.post("/camera", self._post), web.delete("/camera", self._delete)]

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        self._profile, self._reach = profile_name, mapping.reach

    def tick(self, now_s: float) -> None:
        if self._watch and not self._waiting and now_s - self._seen_s > GONE_AFTER_S:
            self._end()

    def beside(self, keys: Reading, volume: float, now_s: float) -> Reading:
        """What to publish. The speaking hand goes out once a picture, for the mapper to smooth."""
        if not self._watch:
            return keys
        seen = self._seen if now_s - self._seen_s < STALE_AFTER_S else Reading()
        is_new, self._is_new = self._is_new, False
        slots, reach = self._graph.slots, self._reach
        if seen.angles_rad is None and {"glove", "tracker"} & set(slots):
            # No pedal may sound a hand that has only been lost from view.
            if "pedal" in slots and now_s - self._spoke_s > STALE_AFTER_S:
                return keys
            return Reading(contacts=keys.contacts, pedal=keys.pedal)
        played = replace(seen) if is_new else Reading(contacts=seen.contacts, pedal=seen.pedal)
        if seen.contacts and keys.contacts:
            played.contacts = tuple(map(max, seen.contacts, keys.contacts))
        elif "pedal" in slots:
            played.contacts = keys.contacts
        by_hand = 0.0 if seen.pedal is None else volume * reach.travel(seen.pedal)
        played.pedal = reach.depression(max(by_hand, reach.travel(keys.pedal or 0.0)))
        return played

    async def _post(self, request: web.Request) -> web.Response:
        try:
            if self._waiting >= MOST_WAITING_PICTURES:
                raise GloveTalkError("pictures are coming faster than they can be read")
            jpeg = await request.read()  # aiohttp refuses more than a megabyte
            self._waiting += 1
            try:
                async with self._turn:
                    return web.json_response(await self._see(request.query, jpeg))
            finally:
                self._waiting -= 1
        except GloveTalkError as error:
            return web.json_response({"error": str(error)})

    async def _delete(self, request: web.Request) -> web.Response:
        async with self._turn:
            if self._watch and self._watch.name == request.query.get("name"):
                self._end()
        return web.json_response({})

    async def _see(self, query: Any, jpeg: bytes) -> dict[str, object]:
        name, number = query.get("name", ""), query.get("number", "")
        if not (number.isdecimal() and len(number) < 16):
            raise GloveTalkError("a picture needs its number")
        if not self._graph.slots:
            raise GloveTalkError("this rig gives the page nothing to play")
        watch = self._watch or _Watch(
            name, SeenHands(self._graph.slots, query.get("hand", "right")), self._take
        )
        if watch.name != name:
            raise GloveTalkError("another tab's camera is playing")
        if int(number) <= watch.number:  # overtaken on the way
            return {}
        watch.number = int(number)
        found, width = await asyncio.to_thread(watch.find, jpeg)
        if not self._watch:
            await self._lend_profile()
        self._watch = watch
        watch.sink.pedal.profile_ends = Travel(self._reach.pedal_up, self._reach.pedal_down)
        watch.hands.send(found, width, watch.sink, self._clock())
        is_held_silent = watch.sink.pedal.is_held_silent
        return {
            "hands": [(each[:, :2] / (width, 1)).round(3).tolist() for each in found.values()],
            "guides": watch.hands.guides(),
            "status": watch.sink.problem or ("lower the pedal hand first" * is_held_silent),
        }

    def _take(self, reading: Reading) -> None:
        self._seen, self._seen_s, self._is_new = reading, self._clock(), True
        if reading.angles_rad is not None:
            self._spoke_s = self._seen_s
        self._on_reading(self._seen_s)

    async def _lend_profile(self) -> None:
        if self._ending:
            await self._ending
        if self._profile == GLOVE_PROFILE and "glove" in self._graph.slots:
            await self._graph.set("mapper", "profile", CAMERA_PROFILE)
            self._choices.chose("profile", GLOVE_PROFILE)  # the next start has no camera
            self._has_lent_profile = True

    def _end(self) -> None:
        self._watch = None
        self._on_reading(self._clock())
        self._ending = asyncio.create_task(self._give_profile_back())

    async def _give_profile_back(self) -> None:
        if self._has_lent_profile and self._profile == CAMERA_PROFILE:
            with suppress(GloveTalkError):  # the health line shows a mapper that is not there
                await self._graph.set("mapper", "profile", GLOVE_PROFILE)
                self._profile = GLOVE_PROFILE
        self._has_lent_profile = False


def _decode(jpeg: bytes) -> Any:
    """Mirrored. Pillow, unlike OpenCV, tells a picture's size before it unpacks it."""
    from PIL import Image, ImageOps

    try:
        image = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
        if image.width * image.height <= MOST_PIXELS:
            return np.asarray(ImageOps.mirror(image.convert("RGB")))
    except (OSError, Image.DecompressionBombError):
        pass
    raise GloveTalkError(f"a picture must be a JPEG of at most {MOST_PIXELS} pixels")

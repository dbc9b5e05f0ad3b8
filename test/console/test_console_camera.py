"""The page's camera beside its keys, over real HTTP, with drawn hands in place of the networks."""

import asyncio
import io
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from PIL import Image

from benchmarks.drawn_hands import WIDTH, other_hand, speaking_hand
from glovetalk_ros.console import camera
from glovetalk_ros.console.app import ConsoleApp
from glovetalk_ros.console.tabs import Tab
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from test.console.test_console_server import NotingGraph, in_event_loop

RIGHT, LOWERED, RAISED = speaking_hand(), other_hand(down=0.9), other_hand(down=0.3)


@pytest.fixture
def filming(tmp_path, monkeypatch):
    @asynccontextmanager
    async def filming(slots=SLOTS):
        rig = SimpleNamespace(graph=NotingGraph(), now_s=1.0, found={}, number=0)
        rig.graph.slots = slots
        rig.app = ConsoleApp(rig.graph, tmp_path, lambda: rig.now_s)
        rig.app.configure("builtin", load_mapping("builtin"), Settings())
        monkeypatch.setattr(camera._Watch, "find", lambda *_: (rig.found, WIDTH))
        server = web.Application()
        server.add_routes(rig.app.playing.camera.routes)

        async def show(name="one", **found):
            rig.found, rig.number = found, rig.number + 1
            rig.now_s += 1 / 30
            reply = await client.post(f"/camera?name={name}&number={rig.number}")
            rig.answer = await reply.json()
            return rig.graph.played[-1]

        def wait(seconds):
            rig.now_s += seconds
            rig.app.playing.tick(rig.now_s)
            rig.app.playing.camera.tick(rig.now_s)
            return rig.graph.played[-1]

        rig.show, rig.wait = show, wait
        async with TestClient(TestServer(server)) as client:
            yield rig

    return filming


@in_event_loop
async def test_only_a_pedal_hand_that_was_lowered_first_sounds_and_only_while_seen(filming):
    async with filming() as rig:
        assert not (await rig.show(right=RIGHT, left=RAISED)).pedal
        assert "lower" in rig.answer["status"]
        await rig.show(right=RIGHT, left=LOWERED)
        assert (await rig.show(right=RIGHT, left=RAISED)).pedal == 1
        assert not (await rig.show(left=RAISED)).pedal
        assert rig.answer["status"] == "no right hand is in the picture"
        assert (await rig.show(right=RIGHT, left=RAISED)).pedal == 1
        assert rig.wait(0.02).pedal == 1
        assert not rig.wait(0.2).pedal


@in_event_loop
async def test_the_space_bar_sounds_the_cameras_hand(filming):
    async with filming() as rig:
        rig.app.receive(Tab(), json.dumps({"do": "hold", "held": ["pedal"]}))
        await rig.show(right=RIGHT)
        played = await rig.show(right=speaking_hand(place=(0.4, 0)))
        assert played.pedal > 0.5
        assert played.position_m[1] < -0.03


@in_event_loop
async def test_another_devices_pedal_cannot_sound_a_hand_that_is_out_of_view(filming):
    async with filming(["glove", "tracker"]) as rig:
        assert (await rig.show(right=RIGHT)).angles_rad
        for _ in range(10):
            assert (await rig.show()).angles_rad is None


@in_event_loop
async def test_one_tab_has_the_camera_and_its_profile_until_its_pictures_stop(filming):
    async with filming() as rig:
        await rig.show(right=RIGHT)
        rig.app.configure("webcam", load_mapping("webcam"), Settings())
        await rig.show("two", right=RIGHT)
        assert "another tab" in rig.answer["error"]
        rig.wait(3)
        await asyncio.sleep(0)
        assert rig.graph.asked == [("profile", "webcam"), ("profile", "builtin")]
        await rig.show("two", right=RIGHT)
        assert len(rig.answer["hands"]) == 1


def test_only_a_small_jpeg_is_unpacked():
    def encoded(size, kind):
        Image.new("L", size).save(file := io.BytesIO(), kind)
        return file.getvalue()

    assert camera._decode(encoded((64, 48), "JPEG")).shape == (48, 64, 3)
    small = encoded((64, 48), "JPEG")
    for content in (b"", small[:200], encoded((64, 48), "PNG"), encoded((2000, 2000), "JPEG")):
        with pytest.raises(GloveTalkError, match="JPEG of at most"):
            camera._decode(content)

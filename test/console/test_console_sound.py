"""What the console sends to a page that plays the sound."""

import itertools
from contextlib import asynccontextmanager

import aiohttp

from glovetalk_ros.console.access import Access
from glovetalk_ros.console.app import ConsoleApp
from glovetalk_ros.console.pairings import Pairings
from glovetalk_ros.console.server import serve
from glovetalk_ros.console.sound import HEADER, MAX_UNDER_WAY_S, RECEIPT
from glovetalk_ros.model.audio import AudioBlock, AudioOutput
from test.console.test_console_server import NotingGraph, in_event_loop, until

LIVE, RATE_HZ, COUNT = 7, 16000, 250
LOUD = b"\1\0" * COUNT


@asynccontextmanager
async def playing(folder):
    app = ConsoleApp(NotingGraph(), folder, lambda: 0.0)
    app.sound.use(AudioOutput(LIVE, RATE_HZ, in_page=True))
    async with (
        serve(app, Access(Pairings(folder)), 0) as doors,
        aiohttp.ClientSession() as client,
        client.ws_connect(f"{doors.url}ws"),
    ):
        await until(lambda: app.tabs)
        assert not app.sound.wanted, "a tab that only watches is no loudspeaker"
        async with client.ws_connect(f"{doors.url}sound") as page:
            await until(lambda: app.sound.wanted)
            yield app.sound, page
        await until(lambda: not app.sound.wanted)


@in_event_loop
async def test_a_page_gets_the_live_voice_and_not_what_a_bag_plays(tmp_path):
    async with playing(tmp_path) as (sound, page):
        sound.hear(AudioBlock(LIVE + 1, RATE_HZ, 5000, LOUD))
        sound.hear(AudioBlock(LIVE, RATE_HZ, 1000, bytes(2 * COUNT)))
        sound.hear(AudioBlock(LIVE, RATE_HZ, 0, LOUD))
        sound.hear(AudioBlock(LIVE, RATE_HZ, 1000 + COUNT, LOUD))
        assert await page.receive_bytes() == HEADER.pack(1000, LIVE, COUNT)
        assert await page.receive_bytes() == HEADER.pack(1000 + COUNT, LIVE, COUNT) + LOUD


@in_event_loop
async def test_nothing_piles_up_for_a_page_that_has_stalled(tmp_path):
    async with playing(tmp_path) as (sound, page):
        blocks = (AudioBlock(LIVE, RATE_HZ, first, LOUD) for first in itertools.count(0, COUNT))
        for block in itertools.islice(blocks, 1000):
            sound.hear(block)
        end = 0
        while end < MAX_UNDER_WAY_S * RATE_HZ:
            end = HEADER.unpack_from(await page.receive_bytes())[0] + COUNT
        await page.send_bytes(RECEIPT.pack(12.5, end))
        assert await page.receive_str() == "12.5"
        sound.hear(next(blocks))
        assert HEADER.unpack_from(await page.receive_bytes())[0] == 1000 * COUNT

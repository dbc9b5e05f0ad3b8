"""The server and the app over real sockets, with a graph that only notes what it is asked."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from yarl import URL

from glovetalk_ros.console.access import Access
from glovetalk_ros.console.app import ConsoleApp
from glovetalk_ros.console.pairings import Pairings
from glovetalk_ros.console.request import MAX_MESSAGE_BYTES, Request
from glovetalk_ros.console.server import serve
from glovetalk_ros.console.sockets import MAX_MESSAGES_PER_S
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.samples import GloveSample, PedalSample
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir


class Switch:
    muted = False

    def set(self, muted):
        self.muted = muted


class NotingGraph:
    slots = SLOTS

    def __init__(self):
        self.played, self.asked, self.mute = [], [], Switch()

    def get_namespace(self):
        return "/"

    def play(self, reading):
        self.played.append(reading)

    async def say(self, text="", **options):
        self.asked.append(("say", text))

    async def set(self, node, name, value):
        self.asked.append((name, value))


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def in_event_loop(test):
    @functools.wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(asyncio.wait_for(test(*arguments, **keywords), 60))

    return run


@asynccontextmanager
async def console():
    graph = NotingGraph()
    # The clock stands still, so only the message under test can release a key.
    app = ConsoleApp(graph, data_dir(), lambda: 0.0)
    app.configure("builtin", load_mapping("builtin"), Settings())
    jar = aiohttp.CookieJar(unsafe=True)
    async with (
        serve(app, Access(Pairings(data_dir())), 0) as doors,
        aiohttp.ClientSession(cookie_jar=jar) as client,
    ):
        yield URL(doors.url), client, graph


async def next_of(tab, section):
    while section not in (message := await tab.receive_json()):
        pass
    return message[section]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


@pytest.mark.parametrize("path", ["/", "/page/main.js", "/ws"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "127.0.0.1.example.test"},
        {"Host": "localhost:80@example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
@in_event_loop
async def test_a_foreign_host_or_origin_is_refused(path, headers):
    async with console() as (url, client, _):
        assert (await client.get(url.with_path(path), headers=headers)).status == 403


@in_event_loop
async def test_it_serves_its_page_on_loopback_and_no_other_file():
    async with console() as (url, client, _):
        assert url.host == "127.0.0.1"
        page = await client.get(url, headers={"Host": f"localhost:{url.port}"})
        assert "Phrase" in await page.text()
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        for path in ("/page/../server.py", "/page/%2e%2e%2fserver.py", "/page/"):
            assert (await client.get(URL(f"{url}{path[1:]}", encoded=True))).status in (403, 404)


@in_event_loop
async def test_a_busy_port_is_named():
    async with console() as (url, _, _):
        with pytest.raises(GloveTalkError, match=f"port {url.port}: Address already in use"):
            async with serve(
                SimpleNamespace(routes=[], tabs=Tabs()), Access(Pairings(data_dir())), url.port
            ):
                pass


@in_event_loop
async def test_an_oversized_message_closes_the_tab_and_releases_its_keys():
    async with console() as (url, client, graph), client.ws_connect(url / "ws") as tab:
        await tab.send_json({"do": "hold", "held": ["AA"]})
        await until(lambda: graph.played)
        assert graph.played[-1].pedal > 0
        await tab.send_json({"do": "say", "text": "a" * MAX_MESSAGE_BYTES})
        async for _ in tab:
            pass
        assert tab.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        await until(lambda: graph.played[-1].pedal == 0)
        assert not graph.asked


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("hello", "must be JSON"),
        ("[" * 8000, "must be JSON"),
        ('{"do": "explode"}', "unknown action 'explode'"),
        ('{"do": "move", "volume": NaN}', "volume must be a number from 0 to 1"),
        ('{"do": "move", "place": [1]}', "place must be two numbers"),
        ('{"do": "say", "text": "\\ud800"}', "not text"),
        (json.dumps({"do": "say", "text": "a" * 1001}), "at most 1000"),
        ('{"do": "voice", "name": "../mine.yaml"}', "unknown voice"),
        ('{"do": "replay", "name": "../.."}', "unknown take"),
        ('{"do": "profile", "name": "../outside.json"}', "unknown profile"),
        ('{"do": "calibrate", "name": "../outside"}', "cannot name a profile"),
        ('{"do": "capture", "name": "sub/folder", "sounds": ["S"]}', "cannot name a profile"),
        ('{"do": "retrain", "name": "x.json"}', "cannot name a profile"),
        ('{"do": "capture", "name": "builtin"}', "is built in"),
    ],
    ids=lambda value: value[:30],
)
@in_event_loop
async def test_a_bad_message_is_answered_with_its_cause_and_does_nothing(message, cause, tmp_path):
    async with console() as (url, client, graph), client.ws_connect(url / "ws") as tab:
        await tab.send_str(message)
        assert cause in await next_of(tab, "notice")
        assert not graph.asked
        assert not list(tmp_path.iterdir())


@in_event_loop
async def test_any_tab_can_mute_while_another_plays():
    async with (
        console() as (url, client, graph),
        client.ws_connect(url / "ws") as playing,
        client.ws_connect(url / "ws") as other,
    ):
        await playing.send_json({"do": "hold", "held": ["AA"]})
        await until(lambda: graph.played)
        await other.send_json({"do": "move", "volume": 0.1})
        assert "Another tab is playing" in await next_of(other, "notice")
        await other.send_json({"do": "mute", "muted": True})
        await until(lambda: graph.asked)
        assert graph.mute.muted
        assert graph.asked == [("say", "")]


@in_event_loop
async def test_a_flood_of_messages_closes_the_tab():
    async with console() as (url, client, _), client.ws_connect(url / "ws") as tab:
        for _ in range(3 * MAX_MESSAGES_PER_S):
            await tab.send_str('{"do": "move"}')
        async for _ in tab:
            pass
        assert tab.close_code == aiohttp.WSCloseCode.POLICY_VIOLATION


@in_event_loop
async def test_a_tab_that_falls_behind_gets_only_the_newest_of_each_section():
    tabs = Tabs()
    slow = tabs.open()
    tabs.show("phrases", {"1": "Hello."})
    for count in range(1000):
        tabs.show("live", count)
    assert json.loads(await slow.next_message()) == {"phrases": {"1": "Hello."}, "live": 999}


@in_event_loop
async def test_the_page_shows_the_assistants_hand_except_for_what_is_kept_live():
    app = ConsoleApp(NotingGraph(), data_dir(), lambda: 0.0)
    app.configure("builtin", load_mapping("builtin"), Settings(keep_live=("volume",)))
    tab = app.tabs.open()
    for assist, angle_rad, pedal in ((False, 0.2, 0.25), (True, 0.9, 1.0)):
        app.observed.receive(GloveSample(("index_mcp",), [angle_rad]), 0.0, assist)
        app.observed.receive(PedalSample(pedal), 0.0, assist)
    app.draw()
    live = json.loads(await tab.next_message())["live"]
    assert (live["hand"]["joints"], live["hand"]["pedal"]) == ({"index_mcp": 0.9}, 0.25)
    assert live["why_silent"] == "the mapper is not running"


values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(values)
def test_a_field_is_either_what_was_asked_for_or_refused(value):
    request = Request(json.dumps({"do": "x", "field": value}), Tab(), 0.0)
    readers = {
        str: request.text,
        bool: request.flag,
        list: request.texts,
        float: lambda name: request.number(name, 0, 1),
        tuple: lambda name: request.point(name, 1),
    }
    for kind, read in readers.items():
        try:
            result = read("field")
        except GloveTalkError:
            continue
        assert isinstance(result, kind)
        assert kind is not float or 0 <= result <= 1

"""One browser and one console rig, shared by the tests in this folder."""

import shutil

import pytest

from test.console.browser import LAPTOP, chromium, open_page, start_console
from test.live.graph import Graph

# What a test may have chosen in the page, as it is at a first start.
_PUT_BACK = """async () => {
  const { request, state } = await import("/page/link.js");
  await request("stop");
  await request("mute", { muted: false });
  await request("move", { semitones: 0, volume: 1, own_tune: true });
  await request("pace", { pace: 1 });
  if (state.settings.keep_live.length) await request("keep_live", { parts: [] });
  if (state.settings.scale !== "off") await request("scale", { name: "off" });
  if (state.settings.voice !== "default") await request("voice", { name: "default" });
  if (state.profiles.in_use !== "builtin") await request("profile", { name: "builtin" });
}"""


@pytest.fixture(scope="package")
def browser():
    pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def console(tmp_path_factory):
    """The running rig `console`: a `Graph`, with the page's `url`. Leave its nodes running."""
    pytest.importorskip("rclpy")
    pytest.importorskip("glovetalk.msg")
    with Graph(tmp_path_factory.mktemp("console")) as graph:
        graph.url = start_console(graph)
        yield graph
    assert "Traceback" not in graph.processes[0].output


@pytest.fixture
def pages(browser):
    """Opens pages at any address, and checks afterwards that none had an error."""
    opened = []

    def opener(url, device=LAPTOP):
        opened.append(open_page(browser, url, device))
        return opened[-1]

    yield opener
    for page in opened:
        page.context.close()
    assert [problem for page in opened for problem in page.problems] == []


@pytest.fixture
def page(console, pages):
    """A fresh laptop page on the shared rig. Its settings are put back afterwards."""
    page = pages(console.url)
    yield page
    (pages(console.url) if page.is_closed() else page).evaluate(_PUT_BACK)
    console.audio.wait_for_silence(0.1)

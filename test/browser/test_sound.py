"""The page as the loudspeaker, heard at a sound server that only the browser can reach."""

import os
import re
import signal

import numpy as np
import pytest
import segno

from glovetalk_ros.mapping.model import Reach
from test.browser.using import expect, named, send_phrase
from test.console import firefox
from test.console.browser import PHONE, launch, open_page, start_console
from test.live.audio import GrowingAudio, pitch_hz, sounding
from test.live.favouring import favouring_sound
from test.live.graph import Graph
from test.live.sound_servers import PulseServer
from test.live.waiting import wait_for

messages = pytest.importorskip("glovetalk.msg")
pytestmark = pytest.mark.skipif(not PulseServer.installed(), reason="PulseAudio is not installed")
NEUTRAL_HZ = Reach().neutral_pitch_hz
LONG_PHRASE = "We are all here. " * 9
PLAYING = re.compile(r"Sound delay \d+ ms")
# So that the test listens on no real network.
ONLY_LOOPBACK = """import("/page/link.js").then(({ state, update }) =>
  update({ pairing: { ...state.pairing, addresses: { "127.0.0.2": "lo" } } }))"""
DARK_PIXELS = """() => {
  const canvas = document.getElementById("pair-code");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return [...data].filter((_, index) => index % 4 === 0).map((red) => Number(red === 0));
}"""


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    """A console with no sound device. Its `audio` is what the browsers play."""
    with Graph(tmp_path_factory.mktemp("sound")) as graph, PulseServer() as graph.pulse:
        (graph.directory / "no-devices.conf").write_text("pcm.absent { type hw card 99 }")
        deaf = {"ALSA_CONFIG_PATH": str(graph.directory / "no-devices.conf")}
        graph.url = start_console(graph, "console", "output:=", env=deaf)
        graph.pulse.start().record(graph.directory / "speaker.wav")
        graph.audio = GrowingAudio(graph.directory / "speaker.wav")
        with favouring_sound():
            yield graph
    assert "Traceback" not in graph.processes[0].output


@pytest.fixture(scope="module")
def audible(browser, rig):
    chromium = launch(browser.browser_type, env=rig.pulse.env)
    yield chromium
    chromium.close()


@pytest.fixture(autouse=True)
def close_pages(audible):
    yield
    problems = [each for tab in audible.contexts for each in tab.pages[0].problems]
    for tab in audible.contexts:
        tab.close()
    assert problems == []


def heard(rig, lasting_s=0.3):
    """That much sound from now on, less the gaps that a busy machine makes."""
    start_s = rig.audio.now_s

    def enough():
        rig.audio.next(0.2)
        samples = rig.audio.samples(start_s)
        loud = sounding(samples)
        return loud.sum() >= 100 * lasting_s and [samples[: 480 * len(loud)][loud.repeat(480)]]

    return wait_for(enough, f"{lasting_s} s of sound")[0]


def assert_a_vowel_is_heard(rig):
    wait_for(lambda: pitch_hz(heard(rig)) == pytest.approx(NEUTRAL_HZ, rel=0.2), "the vowel")


def assert_a_phrase_is_heard(rig, page):
    send_phrase(page, LONG_PHRASE)
    heard(rig)
    named(page, "Stop").click()
    rig.audio.wait_for_silence()


def test_with_no_sound_device_the_tab_that_was_touched_plays_and_no_other(rig, audible):
    first, second = open_page(audible, rig.url), open_page(audible, rig.url)
    expect(first.locator("#sound-status")).to_have_text("Touch the page for sound")
    first.locator("#pad").press("Shift")
    expect(first.locator("#sound-status")).to_have_text(PLAYING)
    expect(second.locator("#sound-status")).to_have_text("Sound is in another page")
    second.locator("#pad").focus()
    second.keyboard.down("a")
    assert_a_vowel_is_heard(rig)
    assert second.evaluate("import('/page/link.js').then(({ state }) => state.spectrum.count)") > 0

    named(first, "Turn sound off").click()
    rig.audio.wait_for_silence(0.5)
    named(second, "Play sound here").click()
    assert_a_vowel_is_heard(rig)
    second.keyboard.up("a")


def test_a_tab_that_was_stopped_does_not_play_what_it_missed(rig, audible):
    page, outsider = open_page(audible, rig.url), rig.outsider()
    page.locator("#pad").press("Shift")
    expect(page.locator("#sound-status")).to_have_text(PLAYING)
    blocks = outsider.listen("audio", messages.Audio)
    listed = audible.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [each["id"] for each in listed if each["type"] == "renderer"]
    start_s = rig.audio.now_s
    try:
        for tab in tabs:
            os.kill(tab, signal.SIGSTOP)
        outsider.say("Ah.")
        wait_for(lambda: any(any(block.samples) for block in blocks), "the word")
        wait_for(lambda: not any(any(block.samples) for block in blocks[-150:]), "its end")
    finally:
        for tab in tabs:
            os.kill(tab, signal.SIGCONT)
    rig.audio.next(1.0)
    expect(page.locator("#sound-status")).to_have_text(PLAYING)
    assert not sounding(rig.audio.samples(start_s)).any()

    spoken = np.concatenate([block.samples for block in blocks]) / 32768
    assert 0.1 < sounding(spoken, blocks[0].sample_rate_hz).sum() / 100 < 1
    assert_a_phrase_is_heard(rig, page)


def test_a_phone_is_paired_by_the_pages_code_plays_and_is_revoked(rig, audible):
    computer = open_page(audible, rig.url)
    named(computer, "Play sound here").click()
    named(computer, "Turn sound off").click()
    named(computer, "More").click()
    expect(computer.locator("#pair-buttons")).not_to_be_empty()
    computer.evaluate(ONLY_LOOPBACK)
    named(computer, "Pair a phone on lo (127.0.0.2)").click()
    expect(computer.locator("#pair-code")).to_be_visible()
    link = computer.locator("#pair-link").inner_text()
    assert (
        computer.evaluate(DARK_PIXELS) == np.ravel(list(segno.make_qr(link).matrix_iter())).tolist()
    )

    phone = open_page(audible, link, PHONE | {"ignore_https_errors": True})
    assert phone.url == link.partition("?")[0]
    manifest = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], phone.url)
    phone.add_init_script("navigator.wakeLock.request = async (kind) => (window.lock = { kind })")
    phone.reload()
    expect(phone.locator("#sound-status")).to_have_text("Touch the page for sound")
    assert phone.evaluate("lock.kind") == "screen"
    assert_a_phrase_is_heard(rig, phone)  # its Enter is the first touch

    computer.get_by_role("button", name="Revoke").click()
    expect(phone.locator("#sound-status")).to_have_text("Waiting for sound")


@pytest.mark.skipif(not firefox.PROGRAM, reason="Firefox is not installed")
@pytest.mark.flaky(reruns=1)  # on a crowded machine Firefox has hung as its sound started
def test_firefox_plays_says_a_phrase_and_is_heard(rig):
    with firefox.Firefox(rig.pulse.env) as page:
        page.goto(rig.url)
        page.wait_for_text("#sound-status", "Touch the page")
        page.focus("#pad")
        page.type("i")
        page.wait_for_text("#sound-status", "Sound delay")
        page.key("a", down=True)
        page.wait_for_text("#sound-name", "AA")
        assert_a_vowel_is_heard(rig)
        page.key("a", down=False)
        rig.audio.wait_for_silence()

        page.focus("#phrase")
        # A short one could be over before a busy Firefox has answered.
        page.evaluate(f"document.getElementById('phrase').value = {LONG_PHRASE!r}")
        page.type("Yes" + firefox.ENTER)
        heard(rig, 0.5)
        page.type(firefox.ESCAPE)
        rig.audio.wait_for_silence()
        assert page.problems == []

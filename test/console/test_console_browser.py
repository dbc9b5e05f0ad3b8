"""Real Chromium against the live graph. What counts is the audio that came out."""

import os
import shutil
import signal
import time

import numpy as np
import pytest

from glovetalk_ros.model.sensors import JOINTS
from test.console.browser import PHONE, chromium, open_page, start_console
from test.live.audio import SILENCE_DB, level_db, pitch_hz, sounding
from test.live.waiting import wait_for

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def pages(browser):
    """Opens pages, and checks afterwards that none had an error or reached outside."""
    opened = []

    def opener(*arguments):
        opened.append(open_page(browser, *arguments))
        return opened[-1]

    yield opener
    for page in opened:
        page.context.close()
    assert [problem for page in opened for problem in page.problems] == []


@pytest.fixture
def page(graph, pages):
    return pages(start_console(graph))


def share_db(samples, low_hz, high_hz):
    """How much of the power lies in a band."""
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)))) ** 2
    hz = np.fft.rfftfreq(len(samples), 1 / 48000)
    return 10 * np.log10(power[(hz >= low_hz) & (hz < high_hz)].sum() / power.sum())


def heard(page, graph, sound):
    expect(page.locator("#sound-name")).to_have_text(sound)
    return graph.audio.wait_for_sound(0.3)


def on_key(page, graph, key, sound):
    page.keyboard.down(key)
    samples = heard(page, graph, sound)
    page.keyboard.up(key)
    graph.audio.wait_for_silence(0.2)
    return samples


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def activate(page, name, role="button"):
    """As a keyboard user does."""
    page.get_by_role(role, name=name, exact=True).press("Enter")


def assert_accessible(page):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    assert [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in axe.run(page).response["violations"]
    ] == []


def test_mouse_keys_and_gamepad_play_the_sounds_that_they_show(page, graph):
    assert level_db(graph.audio.samples()) < SILENCE_DB
    page.mouse.move(*middle(page.locator("[data-hold=IY]")))
    page.mouse.down()
    heed = heard(page, graph, "IY")
    page.mouse.move(*middle(page.locator("[data-hold=AA]")))
    hot = heard(page, graph, "AA")
    page.mouse.up()
    graph.audio.wait_for_silence()
    assert share_db(hot, 600, 1400) > share_db(heed, 600, 1400) + 12
    assert share_db(heed, 1900, 3200) > share_db(hot, 1900, 3200)
    assert share_db(on_key(page, graph, "s", "S"), 3500, 12000) > -2

    page.get_by_label("Pitch", exact=True).fill("12")
    page.get_by_label("Vowel pad").focus()
    assert pitch_hz(on_key(page, graph, "a", "AA")) == pytest.approx(2 * pitch_hz(hot), rel=0.02)

    # Chromium cannot be given a real gamepad here, so the page is shown the standard's object.
    page.evaluate(
        """() => {
          const buttons = [0, 0, 1, 0, 0, 0, 0, 1].map((value) => ({ value }));
          window.pads = [{ mapping: "standard", axes: [0, 0, 0, 0], buttons }];
          navigator.getGamepads = () => pads;
          dispatchEvent(new Event("gamepadconnected"));
        }"""
    )
    assert share_db(heard(page, graph, "S"), 3500, 12000) > -2
    page.evaluate("pads = [null]")
    graph.audio.wait_for_silence()


def test_a_phrase_is_spoken_saved_as_text_and_sung_at_the_players_pitch(page, graph):
    def spoken(action):
        start_s = graph.audio.now_s
        action()
        graph.audio.wait_for_sound(0.1)
        graph.audio.wait_for_silence(0.5)
        return graph.audio.samples(start_s)

    box = page.get_by_label("Phrase")
    box.press_sequentially("We saw a small ship")
    assert level_db(graph.audio.samples()) < SILENCE_DB, "typing must not play"
    speech = spoken(lambda: box.press("Enter"))
    assert 80 < sounding(speech).sum() < 400
    assert pitch_hz(speech) < 170
    parts = [part for part in np.array_split(speech, len(speech) // 2400) if level_db(part) > -50]
    assert max(share_db(part, 3500, 12000) for part in parts) > -2, "no S"
    assert max(share_db(part, 0, 1400) for part in parts) > -0.5, "no vowel"

    markup = "<img src=x onerror=alert(1)> la"
    for key, text in (("7", markup), ("8", "la la la")):
        box.fill(text)
        page.get_by_role("button", name=f"{key} Save the typed phrase").press("Enter")
        expect(page.get_by_role("button", name=f"{key} {text}")).to_be_visible()
    page.reload()
    expect(page.locator("#phrases")).to_contain_text(markup)
    assert page.locator("#phrases img").count() == 0

    page.get_by_label("Pitch", exact=True).fill("12")
    page.get_by_label("My pitch").press("Space")
    page.reload()
    expect(page.get_by_label("My pitch")).to_be_checked()
    assert pitch_hz(spoken(lambda: page.keyboard.press("8"))) > 200

    box.fill("la " * 100)
    box.press("Enter")
    graph.audio.wait_for_sound()
    box.press("Escape")
    expect(page.locator("#status")).to_contain_text("Muted")
    graph.audio.wait_for_silence()
    activate(page, "Unmute 0")
    expect(page.locator("#status")).not_to_contain_text("Muted")
    assert level_db(graph.audio.next(0.5)) < SILENCE_DB


def test_a_lesson_is_heard_followed_scored_and_remembered(page, graph):
    page.get_by_role("tab", name="Speak").press("ArrowRight")
    page.get_by_label("Lesson", exact=True).select_option("corner-vowels")
    page.get_by_label("Speed").fill("0.3")
    activate(page, "Listen")
    assert share_db(heard(page, graph, "IY"), 600, 1400) < -15
    expect(page.locator("#ghost-cursor")).to_be_visible()

    # The target is still playing when the attempt starts, and must earn nothing.
    activate(page, "Try it")
    expect(page.locator("#lesson-status")).to_have_text("Follow the ghost.")
    for sound, key in (("IY", "i"), ("AE", "s"), ("AA", "a"), ("UW", "u")):
        page.wait_for_function(f"() => document.querySelector('.now b')?.textContent == '{sound}'")
        page.keyboard.down(key)
        time.sleep(1.4)
        page.keyboard.up(key)
    expect(page.locator("#lesson-status")).to_contain_text("75%")
    expect(page.locator("#track small")).to_have_text(["✓", "✕ S", "✓", "✓"])
    assert_accessible(page)

    page.get_by_label("Lesson", exact=True).select_option("first-vowel")
    activate(page, "Try it")
    page.keyboard.down("a")
    assert share_db(heard(page, graph, "AA"), 600, 1400) > -5
    expect(page.locator("#lesson-status")).to_have_text("100%. Passed.")
    page.keyboard.up("a")
    page.reload()
    expect(page.locator("#lesson")).to_contain_text("One vowel (100%, passed)")


def test_a_sound_is_trained_from_a_glove_and_a_vowel_is_moved(graph, pages):
    page = pages(start_console(graph, "console", "glove:=none"))
    glove = graph.outsider()
    # A new shape for S: only the index finger, curled, which the built-in profile does not hiss.
    own_s = [1.5 * joint.startswith("index") for joint in JOINTS]
    glove.play(["glove"], joints_rad=own_s)
    page.keyboard.down(" ")
    assert share_db(graph.audio.wait_for_sound(0.3), 3500, 12000) < -10
    page.keyboard.up(" ")
    graph.audio.wait_for_silence()

    activate(page, "Train", "tab")
    page.get_by_label("Save my changes as").fill("Ann 2")
    page.get_by_label("Sound to capture").select_option("S")
    activate(page, "Capture")
    assert share_db(graph.audio.wait_for_sound(0.2), 3500, 12000) > -2, "the target is played"
    square = page.locator("#square")
    for take, answer in ((1, "Backspace"), (1, "Enter"), (2, "Enter"), (3, "Enter")):
        expect(square).to_have_text(f"Get ready {take} of 3")
        page.keyboard.down(" ")
        page.wait_for_function("() => document.querySelector('#square.green')")
        expect(square).to_have_class("red")
        page.keyboard.up(" ")
        if answer == "Backspace":
            assert_accessible(page)
        page.keyboard.press(answer)
    expect(page.locator("#prompt")).to_have_text("Saved. You are playing “Ann 2”.")
    expect(page.locator("#report")).to_contain_text("Cross-validation: 0 of")
    expect(page.get_by_label("Profile in use")).to_have_value("Ann 2")
    assert share_db(on_key(page, graph, " ", "S"), 3500, 12000) > -2

    glove.play(["glove"], joints_rad=[0.0] * len(JOINTS))
    hood, who = (middle(page.locator(f"[data-hold={name}]")) for name in ("UH", "UW"))
    gap = (who[0] - 170, who[1] - 20)
    activate(page, "Move vowels")
    page.mouse.move(*hood)
    page.mouse.down()
    page.mouse.move(*gap)
    page.mouse.up()
    activate(page, "Save map")
    expect(page.get_by_role("button", name="Save map")).to_be_hidden()
    expect(page.locator("#prompt")).to_contain_text("Saved.")
    page.mouse.down()
    heard(page, graph, "UH")
    page.mouse.up()

    activate(page, "Calibrate")
    expect(page.locator("#prompt")).to_contain_text("Make a fist")
    activate(page, "Finish")
    page.get_by_label("Profile in use").select_option("builtin")
    expect(page.locator("#report li")).to_have_count(0)


def test_every_way_of_losing_a_tab_releases_its_keys(graph, pages, browser):
    url = start_console(graph)
    first, second = pages(url), pages(url)

    def play(page):
        page.keyboard.up("a")
        page.keyboard.down("a")
        graph.audio.wait_for_sound()

    def second_is_turned_away():  # on a busy machine the first may stall, and lose its turn
        play(first)
        second.keyboard.press("s")
        second.wait_for_timeout(500)
        return "Another tab is playing" in second.inner_text("#status")

    wait_for(second_is_turned_away, "the second tab to be refused")
    assert share_db(heard(first, graph, "AA"), 600, 1400) > -5

    first.evaluate("dispatchEvent(new Event('blur'))")
    graph.audio.wait_for_silence()

    # A frozen browser is what a dropped connection looks like: no word, and no goodbye.
    play(first)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    try:
        for pid in renderers:
            os.kill(pid, signal.SIGSTOP)
        graph.audio.wait_for_silence()
        assert graph.outsider().say("la la la").accepted
        graph.audio.wait_for_sound()
        graph.audio.wait_for_silence()
    finally:
        for pid in renderers:
            os.kill(pid, signal.SIGCONT)

    play(first)
    first.close()
    graph.audio.wait_for_silence()
    play(second)

    rig = graph.processes[0]
    assert rig.interrupt() == 0
    assert "Traceback" not in rig.output
    expect(second.locator("#status")).to_contain_text("Not connected")


def test_the_mute_key_outlasts_a_restart_of_the_mapper_and_the_tab_one_of_the_console(graph, pages):
    page = pages(start_console(graph, "external"))
    rig = graph.processes[0]
    graph.outsider().play()
    graph.audio.wait_for_sound()
    os.kill(rig.pid_of("mapper"), signal.SIGKILL)
    page.keyboard.press("Escape")
    expect(page.locator("#status")).to_contain_text("Press 0 or Unmute")
    graph.audio.wait_for_silence(1.0)

    os.kill(rig.pid_of("console"), signal.SIGKILL)
    expect(page.locator("#status")).to_contain_text("Not connected")
    expect(page.locator("#status")).to_contain_text("Press 0 or Unmute")
    page.keyboard.press("0")
    graph.audio.wait_for_sound()


def test_it_says_why_the_voice_is_muted_and_fills_only_its_own_slots(graph, pages):
    page = pages(start_console(graph, "console", "glove:=none", "namespace:=ann"))
    expect(page.locator("#status")).to_contain_text("Muted: glove/joints")
    expect(page.locator("#lamps .warning")).to_have_text("mapper")
    expect(page.get_by_role("button", name="S as in sip")).to_be_disabled()
    graph.outsider("ann").play(["glove"])
    on_key(page, graph, "u", "UW")


def test_a_take_is_recorded_and_replayed_in_another_voice(page, graph):
    activate(page, "Perform", "tab")
    page.get_by_label("Snap pitch to a scale").select_option("C pentatonic")
    page.get_by_label("Pitch", exact=True).fill("1")
    activate(page, "Record")
    expect(page.locator("#take-status")).to_contain_text("Recording")
    played_hz = pitch_hz(on_key(page, graph, "a", "AA"))
    assert played_hz == pytest.approx(130.8, rel=0.01)
    activate(page, "Stop recording")
    expect(page.locator("#take-status")).to_contain_text("Kept in")
    assert len(list(graph.directory.glob("data/glovetalk/takes/*/metadata.yaml"))) == 1

    page.get_by_label("Voice", exact=True).select_option("higher")
    activate(page, "Replay")
    assert pitch_hz(graph.audio.wait_for_sound(0.2)) > 1.2 * played_hz
    expect(page.get_by_role("button", name="Replay", exact=True)).to_be_visible()

    activate(page, "Record")
    expect(page.locator("#take-status")).to_contain_text("Recording")
    page.close()
    console = graph.processes[0].nodes()["console"]
    (recorder,) = console.children()
    console.kill()
    wait_for(lambda: not recorder.is_running() or recorder.status() == "zombie", "it to end too")
    assert len(list(graph.directory.glob("data/glovetalk/takes/*/metadata.yaml"))) == 2


def test_every_view_is_accessible_and_a_phone_plays_by_touch(graph, pages):
    url = start_console(graph, "console", "console_phone:=127.0.0.2")
    assert "token=" in url
    page = pages(url)
    for mode in ("Speak", "Practise", "Train", "Perform"):
        activate(page, mode, "tab")
        assert_accessible(page)
    page.locator("summary").press("Enter")
    assert_accessible(page)
    activate(page, "Chart of shapes and keys")
    assert_accessible(page)
    page.close()

    phone = pages(url, PHONE)
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(phone)
    touch = phone.context.new_cdp_session(phone)
    fingers = []
    for name in ("UW", "M"):
        x, y = middle(phone.locator(f"[data-hold={name}]"))
        fingers.append({"x": x, "y": y, "id": len(fingers)})
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        heard(phone, graph, name)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    graph.audio.wait_for_silence()

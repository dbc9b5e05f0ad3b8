"""The page tells the truth when nodes freeze or die, and a restart keeps what was chosen."""

import json
import shutil

import pytest

from glovetalk_ros.support.files import CONFIG_DIR
from test.browser.using import expect, heard, named, on_key, send_phrase
from test.console.browser import start_console
from test.live.audio import SILENCE_DB, level_db, pitch_hz
from test.live.waiting import wait_for


def test_frozen_nodes_are_shown_and_nothing_is_spoken_late(page, console):
    nodes, status = console.processes[0].nodes(), page.locator("#status")
    nodes["synthesizer"].suspend()
    try:
        expect(status).to_contain_text("the synthesizer does not answer")
        send_phrase(page, "Is anybody there?")
        expect(page.locator("#queue")).to_contain_text("Not said: the synthesizer does not answer")
        expect(page.locator("#lamps .error")).to_have_text("synthesizer")
    finally:
        nodes["synthesizer"].resume()
    expect(page.locator("#lamps .error")).to_have_count(0)
    named(page, "Say again").click()
    console.audio.wait_for_sound(0.05)

    send_phrase(page, "la " * 100)
    heard(page, console, "AA")
    try:
        for node in nodes.values():
            node.suspend()
        expect(status).to_contain_text("Glove-Talk does not answer")
        expect(page.locator("#lamps .working")).to_have_count(0)
        expect(page.locator("#sound-word")).to_have_text("silent")
        send_phrase(page, "This comes too late")
        page.wait_for_timeout(2500)
    finally:
        for node in nodes.values():
            node.resume()
    expect(named(page, "Phrase", "textbox")).to_have_value("This comes too late")
    expect(page.locator("#queue")).to_contain_text("Cut off: the computer was held up")
    assert level_db(console.audio.next(1.0)) < SILENCE_DB


def test_mute_outlasts_a_crash_and_choices_a_restart_but_a_launch_key_wins(graph, pages):
    voice = shutil.copy(CONFIG_DIR / "voices/higher.yaml", graph.directory / "own.yaml")
    page = pages(start_console(graph, "console", "voice:=own.yaml"))
    rig, chosen = graph.processes[0], graph.directory / "data/glovetalk/console.json"
    page.get_by_label("Pace").fill("0.7")
    page.get_by_label("My pitch").check()
    page.get_by_label("Pitch", exact=True).fill("5")
    named(page, "Perform", "tab").click()
    page.get_by_label("Voice", exact=True).select_option("lower")
    page.get_by_label("Snap pitch to a scale").select_option("D minor")
    wait_for(lambda: chosen.exists() and "scale" in json.loads(chosen.read_text()), "a save")
    page.get_by_label("Voice", exact=True).select_option(str(voice))
    wait_for(lambda: json.loads(chosen.read_text())["voice"] == str(voice), "a save")

    rig.nodes()["mapper"].kill()
    page.keyboard.press("Escape")
    expect(page.locator("#status")).to_contain_text("Muted")
    rig.nodes()["console"].kill()
    expect(page.locator("#status")).to_contain_text("Not connected")
    expect(page.locator("#status")).to_contain_text("Muted")
    page.locator("#pad").press("0")
    before_hz = pitch_hz(on_key(page, graph, "a", "AA"))
    assert rig.interrupt() == 0
    assert "Traceback" not in rig.output
    expect(page.locator("#lamps .working")).to_have_count(0)

    graph.wav.unlink()
    page = pages(start_console(graph, "console", "scale:=chromatic"))
    expect(page.locator("#scale")).to_have_value("chromatic")
    expect(page.locator("#voice")).to_have_value(str(voice))
    expect(page.get_by_label("Pace")).to_have_value("0.7")
    expect(page.get_by_label("My pitch")).to_be_checked()
    assert pitch_hz(on_key(page, graph, "a", "AA")) == pytest.approx(before_hz, rel=0.13)


def test_it_says_why_there_is_no_sound_and_fills_only_its_own_slots(graph, pages):
    page = pages(start_console(graph, "console", "glove:=none", "namespace:=ann"))
    expect(page.locator("#status")).to_contain_text("No sound: glove/joints")
    expect(page.locator("#lamps .warning")).to_have_text("mapper")
    expect(named(page, "S as in sip")).to_be_disabled()
    graph.outsider("ann").play(["glove"])
    on_key(page, graph, "u", "UW")

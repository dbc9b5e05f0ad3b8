"""Typing, queueing, stopping and muting."""

import sys

import numpy as np
import pytest

from glovetalk_ros.transport.discovery import discovery_variables
from test.browser.using import expect, named, on_key, send_phrase, share_db, spoken
from test.live.audio import SILENCE_DB, level_db, pitch_hz, sounding
from test.live.graph import ROOT

LONG = "la " * 100


def is_silent(console, duration_s=0.4):
    return level_db(console.audio.next(duration_s)) < SILENCE_DB


def hisses(samples):
    """For each 30 ms of sound, whether it is an S."""
    parts = np.array_split(samples, len(samples) // 1440)
    return [share_db(part, 3500, 12000) > -2 for part in parts if level_db(part) > -55]


def test_the_keys_type_until_the_player_has_them_play_whatever_is_clicked(page, console):
    box = named(page, "Phrase", "textbox")
    start_s = console.audio.now_s
    page.keyboard.type("see ")
    named(page, "Stop").click()
    page.keyboard.type("you ")
    named(page, "Perform", "tab").click()
    page.get_by_label("Volume", exact=True).click(position={"x": 20, "y": 4})
    page.keyboard.type("at ")
    page.locator("h1").click()
    page.locator("#pad").press("Tab")
    page.keyboard.type("6")
    expect(box).to_have_value("see you at 6")
    assert is_silent(console)
    assert level_db(console.audio.samples(start_s)) < SILENCE_DB

    page.keyboard.press("F2")
    named(page, "Stop").click()
    expect(named(page, "Play", "radio")).to_be_checked()
    assert any(hisses(spoken(page, console, lambda: page.keyboard.press("2")))), "Yes."
    named(page, "Type", "radio").click()
    named(page, "Speak", "tab").click()
    spoken(page, console, page.get_by_role("button", name="No.").click)
    page.keyboard.type("5")
    expect(box).to_have_value("see you at 65")


def test_phrases_wait_their_turn_can_be_removed_and_are_said_once(page, console):
    def converse():
        page.get_by_label("My timing").check()  # so that nothing starts before all have queued
        expect(page.locator("#manner summary")).to_contain_text("My timing")
        named(page, "Phrase", "textbox").fill("Now we all know my name")
        for _ in range(4):
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        send_phrase(page, "so so so so")
        page.get_by_role("button", name="Yes.").dblclick()
        expect(page.locator("#queue span")).to_have_text(
            ["Now we all know my name", "so so so so", "Yes."]
        )
        expect(page.locator("#queue")).to_contain_text("Waiting for the pedal")
        named(page, "Remove “so so so so”").dblclick()
        expect(page.locator("#queue li")).to_have_count(2)
        assert is_silent(console)
        page.keyboard.down(" ")

    speech = spoken(page, console, converse)
    assert hisses(speech).index(True) > 20, "all of the first phrase, and then the S of yes"
    assert is_silent(console), "a late release must add no vowel"
    page.keyboard.up(" ")

    send_phrase(page, "This waits")
    expect(named(page, "Hold to speak")).to_be_visible()
    page.reload()
    expect(page.get_by_label("My timing")).to_be_checked()
    assert pitch_hz(on_key(page, console, "u", "UW")) > 0
    expect(page.locator("#queue li")).to_have_count(0)


def test_escape_stops_without_muting_and_a_muted_phrase_is_never_half_said(page, console):
    box = named(page, "Phrase", "textbox")
    send_phrase(page, LONG)
    send_phrase(page, "and more")
    console.audio.wait_for_sound()
    box.press("Escape")
    console.audio.wait_for_silence()
    expect(page.locator("#queue li")).to_have_count(0)
    named(page, "Chart").click()
    page.keyboard.press("Escape")
    assert any(hisses(spoken(page, console, lambda: send_phrase(page, "Yes"))))

    named(page, "Stop").click()
    box.press("Escape")  # with nothing to stop
    expect(page.locator("#status")).to_have_text("Muted. Press Unmute to be heard again.")
    send_phrase(page, "I do not want you to call the doctor today")
    expect(page.locator("#problem")).to_contain_text("muted")
    expect(box).to_have_value("I do not want you to call the doctor today")
    box.press("F4")
    expect(named(page, "Mute")).to_be_visible()
    assert is_silent(console)

    page.wait_for_timeout(800)  # or it is the same press
    send_phrase(page, LONG)
    console.audio.wait_for_sound()
    page.close()
    console.audio.wait_for_silence(timeout_s=10)


def test_the_faders_and_a_stress_mark_act_on_a_phrase(page, console):
    def loudest_db(samples):
        return max(map(level_db, np.array_split(samples, len(samples) // 4800)))

    plain = spoken(page, console, lambda: send_phrase(page, "my name"))
    page.get_by_label("Pitch", exact=True).fill("7")
    page.get_by_label("Volume", exact=True).fill("0.4")
    faded = spoken(page, console, lambda: send_phrase(page, "my name"))
    assert pitch_hz(faded) / pitch_hz(plain) == pytest.approx(1.5, rel=0.08)
    assert loudest_db(faded) < loudest_db(plain) - 3

    page.get_by_label("Volume", exact=True).fill("1")
    box = named(page, "Phrase", "textbox")
    box.fill("my name")
    named(page, "Stress").click()
    expect(box).to_have_value("my *name*")
    stressed = spoken(page, console, lambda: box.press("Enter"))
    assert sounding(stressed).sum() > sounding(plain).sum()


def test_a_word_is_fixed_from_the_page(page, console):
    named(page, "Phrase", "textbox").fill("Ask Quorn")
    named(page, "Fix a word").click()
    expect(page.get_by_label("Written")).to_have_value("Quorn")
    page.keyboard.type("[XX]\n")
    expect(page.locator("dialog #problem")).to_contain_text("XX")
    page.get_by_label("Sounds like").fill("SAH-sah")
    page.keyboard.press("Enter")
    expect(page.locator("#own-word-list")).to_contain_text("Quorn SAH-sah")
    assert any(hisses(spoken(page, console, named(page, "Hear it").click)))
    named(page, "Remove “Quorn”").click()
    expect(page.locator("#own-word-list li")).to_have_count(0)


def test_a_program_is_shown_in_the_queue_and_learns_how_its_phrase_ended(page, console):
    example = (sys.executable, ROOT / "examples/say_and_wait.py")
    first = console.start(*example, LONG, env=discovery_variables(console.env))
    expect(page.locator("#queue li")).to_have_count(1)
    second = console.start(*example, "Yes", env=discovery_variables(console.env))
    expect(page.locator("#queue li")).to_have_count(2)
    assert any(hisses(spoken(page, console, page.locator("#queue button").first.click)))
    first.wait_for_line("stopped")
    second.wait_for_line("said")

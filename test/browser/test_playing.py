"""The pad, the keys and the gamepad, and letting go of them."""

import os
import signal

import pytest

from test.browser.using import SHOW_GAMEPAD, heard, middle, named, on_key, share_db
from test.live.audio import pitch_hz
from test.live.waiting import wait_for


def test_mouse_keys_and_gamepad_play_the_sounds_that_they_show(page, console):
    named(page, "Tune by itself").click()
    page.mouse.move(*middle(page.locator("[data-hold=IY]")))
    page.mouse.down()
    heed = heard(page, console, "IY")
    page.mouse.move(*middle(page.locator("[data-hold=AA]")))
    hot = heard(page, console, "AA")
    page.mouse.up()
    console.audio.wait_for_silence()
    assert share_db(hot, 600, 1400) > share_db(heed, 600, 1400) + 12
    assert share_db(heed, 1900, 3200) > share_db(hot, 1900, 3200)
    assert share_db(on_key(page, console, "s", "S"), 3500, 12000) > -2

    page.get_by_label("Pitch", exact=True).fill("12")
    assert pitch_hz(on_key(page, console, "a", "AA")) == pytest.approx(2 * pitch_hz(hot), rel=0.02)

    page.evaluate(SHOW_GAMEPAD)
    page.evaluate("pads[0].buttons[2].value = pads[0].buttons[7].value = 1")
    assert share_db(heard(page, console, "S"), 3500, 12000) > -2
    page.evaluate("pads = [null]")
    console.audio.wait_for_silence()


def test_every_way_of_losing_a_tab_releases_its_keys(console, page, pages, browser):
    first, second = page, pages(console.url)
    for each in first, second:
        each.locator("#pad").focus()

    def play(page):
        page.keyboard.up("a")
        page.keyboard.down("a")
        console.audio.wait_for_sound()

    def second_is_turned_away():  # on a busy machine the first may stall, and lose its turn
        play(first)
        second.keyboard.press("s")
        second.wait_for_timeout(500)
        return "Another tab is playing" in second.inner_text("#status")

    wait_for(second_is_turned_away, "the second tab to be refused")
    assert share_db(heard(first, console, "AA"), 600, 1400) > -5

    first.evaluate("dispatchEvent(new Event('blur'))")
    console.audio.wait_for_silence()

    # A frozen browser is what a dropped connection looks like: no word, and no goodbye.
    play(first)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    try:
        for pid in renderers:
            os.kill(pid, signal.SIGSTOP)
        console.audio.wait_for_silence()
        assert console.outsider().say("la la la").accepted
        console.audio.wait_for_sound()
        console.audio.wait_for_silence()
    finally:
        for pid in renderers:
            os.kill(pid, signal.SIGCONT)

    play(first)
    first.close()
    console.audio.wait_for_silence()
    play(second)
    second.keyboard.up("a")

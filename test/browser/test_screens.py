"""Laptops, phones and other countries' keyboards."""

import pytest

from test.browser.using import assert_accessible, expect, heard, middle, named, share_db, spoken
from test.console.browser import PHONE, PHONE_ON_SIDE
from test.live.waiting import wait_for

INSTRUMENT = ".vowel, .key, #pitch"
NEEDED = {
    "Speak": "#phrases li:nth-child(-n + 3) button, #search, #new-phrase, #volume",
    "Play": f"{INSTRUMENT}, #volume",
    "Practise": f"{INSTRUMENT}, #lesson, #listen, #attempt, #lesson-status",
    "Train": "#profile",
    "Perform": f"{INSTRUMENT}, #voice, #scale, #record",
}
# Those that are off the screen, under something else, or too small for a finger.
OUT_OF_REACH = """(controls) => controls.filter((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return !control.contains(onTop) || (control.matches(".key") && Math.min(width, height) < 24);
}).map((control) => control.id || control.textContent)"""


def out_of_reach(page, tab):
    named(page, tab, "tab").click()
    always = "#phrase, #stop, #mute, [role=tab]"
    return page.locator(f"{always}, {NEEDED[tab]}").evaluate_all(OUT_OF_REACH)


def test_every_view_on_a_laptop_is_accessible_and_fits(page):
    for tab in NEEDED:
        assert out_of_reach(page, tab) == [], tab
        assert_accessible(page)
    named(page, "Speak", "tab").click()
    for dialog in ("More", "Chart", "Fix a word"):
        named(page, dialog).click()
        assert_accessible(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_SIDE], ids=["upright", "on its side"])
def test_each_job_fits_a_phone_which_plays_by_touch(device, console, pages):
    phone = pages(console.url, device)
    assert_accessible(phone)
    touch, fingers = phone.context.new_cdp_session(phone), []
    for name in ("UW", "M"):
        x, y = middle(phone.locator(f"[data-hold={name}]"))
        fingers.append({"x": x, "y": y, "id": len(fingers)})
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        heard(phone, console, name)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    console.audio.wait_for_silence(0.2)

    for tab in reversed(NEEDED):
        assert out_of_reach(phone, tab) == [], tab
        size = phone.evaluate("({ scrollWidth: w, scrollHeight: h } = document.body, [w, h])")
        assert size == list(device["viewport"].values())
    assert_accessible(phone)
    spoken(phone, console, phone.get_by_role("button", name="No.").tap)


def test_qwertz_and_azerty_reach_pitch_and_phrases(page, console):
    keyboard = page.context.new_cdp_session(page)

    def press(kind, key, code, shift=False):
        event = {"type": kind, "key": key, "code": code, "modifiers": 8 * shift}
        keyboard.send("Input.dispatchKeyEvent", event)

    def semitones():
        return float(page.get_by_label("Pitch", exact=True).input_value())

    page.locator("#pad").focus()
    press("keyDown", "=", "Digit0", shift=True)  # QWERTZ
    press("keyDown", "A", "KeyA", shift=True)
    heard(page, console, "AA")
    assert semitones() > 0
    press("keyUp", "=", "Digit0")
    press("keyUp", "a", "KeyA")
    press("keyDown", "ß", "Minus")
    wait_for(lambda: semitones() < 0, "the key beside the zero to lower the pitch")
    press("keyUp", "ß", "Minus")

    press("keyDown", "-", "Digit6")  # AZERTY
    expect(page.locator("#queue")).to_contain_text("I need help.")
    console.audio.wait_for_sound(0.05)
    named(page, "Stop").click()
    press("keyDown", "z", "KeyW")
    assert share_db(heard(page, console, "Z"), 3500, 12000) > -15
    press("keyUp", "z", "KeyW")

"""Tapping out a line in the page."""

from contextlib import suppress
from functools import partial

from test.browser.using import (
    SHOW_GAMEPAD,
    assert_accessible,
    expect,
    middle,
    named,
    on_key,
    share_db,
)
from test.live.audio import SILENCE_DB, level_db
from test.live.waiting import wait_for


def test_a_line_is_tapped_out_with_keys_and_the_pointer(page, console):
    def first_vowel(down, up):
        def held():  # a busy machine can drop a press, as it drops whatever comes too late
            named(page, "Restart").click()
            expect(following).to_have_text("So")
            down()
            samples = []
            with suppress(TimeoutError):
                samples = [console.audio.wait_for_sound(0.4, timeout_s=3)[-4800:]]
            up()
            return samples

        (samples,) = wait_for(held, "a held syllable")
        console.audio.wait_for_silence(0.1)
        expect(following).to_have_text("fa")
        return samples

    def point_and_press():
        page.mouse.move(*middle(named(page, "Sing next")))
        page.mouse.down()

    named(page, "Phrase", "textbox").fill("Sofa <b> fish")
    named(page, "Perform", "tab").click()
    named(page, "Tap it out").click()
    following = page.locator("#syllables mark")
    expect(page.locator("#syllables")).to_have_text("Sofa less than b greater than fish.")
    assert level_db(console.audio.next(0.3)) < SILENCE_DB

    # Any key holds the vowel, where this one would hiss.
    key = (partial(page.keyboard.down, "s"), partial(page.keyboard.up, "s"))
    assert share_db(first_vowel(*key), 4000, 8000) < -15
    assert share_db(first_vowel(point_and_press, page.mouse.up), 4000, 8000) < -15
    page.evaluate(SHOW_GAMEPAD)
    button = (partial(page.evaluate, f"pads[0].buttons[2].value = {value}") for value in (1, 0))
    assert share_db(first_vowel(*button), 4000, 8000) < -15
    named(page, "Back").click()
    expect(following).to_have_text("So")
    assert_accessible(page)

    named(page, "Done").click()
    expect(following).to_be_hidden()
    assert share_db(on_key(page, console, "s", "S"), 3000, 8000) > -3

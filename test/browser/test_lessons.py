"""The Practise tab."""

from test.browser.using import assert_accessible, expect, heard, named, share_db

GHOST_IS_AT = "(sound) => document.querySelector('#track .now b')?.textContent === sound"


def test_a_lesson_is_heard_followed_scored_and_remembered(page, console):
    status, lesson = page.locator("#lesson-status"), page.get_by_label("Lesson", exact=True)
    named(page, "Practise", "tab").click()
    lesson.select_option("corner-vowels")
    page.get_by_label("Speed").fill("0.3")
    named(page, "Listen").click()
    assert share_db(heard(page, console, "IY"), 600, 1400) < -15
    # The ghost and the sound are shown in the same message, so this cannot catch up by waiting.
    at_first_aa = """() => document.querySelector('#sound-name').textContent === 'AA'
      && document.querySelector('#track .now b').textContent"""
    assert page.wait_for_function(at_first_aa).json_value() == "AA"

    # The target is still playing when the attempt starts, and must earn nothing.
    named(page, "Try it").click()
    expect(status).to_have_text("Follow the ghost.")
    held = "i"
    for sound, key in (("IY", "i"), ("AE", "s"), ("AA", "a"), ("UW", "u")):
        page.wait_for_function(GHOST_IS_AT, arg=sound)
        page.keyboard.up(held)
        page.keyboard.down(held := key)
    expect(status).to_contain_text("75%")
    page.keyboard.up(held)
    expect(page.locator("#track small")).to_have_text(["✓", "✕ S", "✓", "✓"])
    expect(named(page, "Type", "radio")).to_be_checked()
    assert_accessible(page)

    lesson.select_option("hello")
    expect(page.locator("#track b")).to_have_text(["H", "AX", "L", "OW"])
    expect(status).not_to_contain_text("%")
    page.reload()
    expect(lesson).to_contain_text("The corners (75%)")

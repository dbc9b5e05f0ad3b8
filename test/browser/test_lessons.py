"""The Practise tab."""

from test.browser.using import assert_accessible, expect, heard, named, share_db

# In the page, so that a busy machine cannot make the player late.
FOLLOW_THE_GHOST = """(keys) => {
  let held;
  const press = (kind, key) => document.activeElement.dispatchEvent(
    new KeyboardEvent(kind, { key, code: key, bubbles: true })
  );
  new MutationObserver(() => {
    const key = keys[document.querySelector("#track .now b")?.textContent];
    const status = document.querySelector("#lesson-status").textContent;
    if (key === held || !/Follow|%/.test(status)) return;
    if (held) press("keyup", held);
    if ((held = key)) press("keydown", key);
  }).observe(document.querySelector("#practise"), { subtree: true, attributes: true });
}"""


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
    page.evaluate(FOLLOW_THE_GHOST, {"IY": "i", "AE": "s", "AA": "a", "UW": "u"})
    named(page, "Try it").click()
    expect(status).to_contain_text("75%")
    expect(page.locator("#track small")).to_have_text(["✓", "✕ S", "✓", "✓"])
    expect(named(page, "Type", "radio")).to_be_checked()
    assert_accessible(page)

    lesson.select_option("hello")
    expect(page.locator("#track b")).to_have_text(["H", "AX", "L", "OW"])
    expect(status).not_to_contain_text("%")
    page.reload()
    expect(lesson).to_contain_text("The corners (75%)")

"""The Practise tab."""

import numpy as np

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render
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
MICROPHONE_SAYING = """(samples) => {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const buffer = context.createBuffer(1, samples.length, 16000);
    buffer.getChannelData(0).set(samples);
    const sink = context.createMediaStreamDestination();
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(sink);
    window.say = () => new Promise((onended) => Object.assign(source, { onended }).start());
    return sink.stream;
  };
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


def test_a_recorded_line_becomes_a_take_that_is_heard_and_followed(page, console):
    status, lesson = page.locator("#lesson-status"), page.get_by_label("Lesson", exact=True)
    mapping = load_mapping("builtin")
    said = render(Mapper(mapping).play(perform("See", mapping, 0.6).gestures), 16000, "woman")
    page.evaluate(MICROPHONE_SAYING, np.pad(said, 4000).tolist())
    named(page, "Practise", "tab").click()
    lesson.select_option("own-words")
    page.get_by_label("Words to practise").fill("See!")
    named(page, "Record it").click()
    expect(status).to_contain_text("Recording")
    page.evaluate("say()")
    named(page, "Done").click()
    expect(lesson.locator(":checked")).to_have_text("See")
    expect(page.locator("#track b")).to_have_text(["S", "IY"])

    page.get_by_label("Speed").fill("0.4")
    start_s = console.audio.now_s
    named(page, "Listen").click()
    page.wait_for_function("() => document.querySelector('#track .now b')?.textContent === 'IY'")
    expect(status).to_have_text("Now try it.")
    assert np.abs(console.audio.samples(start_s)).max() > 0.05
    page.evaluate(FOLLOW_THE_GHOST, {"S": "s", "IY": "i"})
    named(page, "Try it").click()
    expect(status).to_contain_text("100%")

    lesson.select_option("hello")
    named(page, "Perform", "tab").click()
    page.locator("#takes .take", has_text="See").click()
    page.locator("#take-name").fill("Mine")
    named(page, "Practise").click()
    expect(lesson.locator(":checked")).to_have_text("Mine (100%, passed)")
    named(page, "Perform", "tab").click()
    page.locator("#takes .take", has_text="Mine").click()
    named(page, "Delete").click()
    expect(lesson).not_to_contain_text("Mine")

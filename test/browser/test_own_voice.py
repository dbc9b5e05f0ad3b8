"""Banking a voice, with a microphone that the page itself feeds."""

from glovetalk_ros.voice_learning.reading import sentences
from test.browser.using import assert_accessible, expect, heard, named

# A tone that comes and goes twice a second stands for speech.
_MICROPHONE = """(gain) => {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < 0.7 * samples.length; at++) samples[at] = gain * Math.sin(at / 30);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const sink = context.createMediaStreamDestination();
    source.connect(sink);
    source.start();
    window.microphone = context;
    return sink.stream;
  };
}"""


def read_aloud(page, gain):
    page.evaluate(_MICROPHONE, gain)
    page.locator("#bank-record").click()
    expect(page.locator("#bank-record")).to_have_text("Done")
    started_s = page.evaluate("microphone.currentTime")
    page.wait_for_function("(from) => microphone.currentTime > from + 1.5", arg=started_s)
    page.locator("#bank-record").click()


def test_sentences_are_checked_and_kept_and_learning_starts(page, console):
    named(page, "Perform", "tab").click()
    voices = page.get_by_label("Voice", exact=True)
    expect(voices.locator("option").first).to_have_text("natural")
    voices.select_option("natural-woman")
    page.locator("#pad").focus()
    page.keyboard.down("a")
    heard(page, console, "AA")
    page.keyboard.up("a")

    named(page, "Bank your speech").click()
    expect(page.locator("#bank-sentence")).to_have_text(sentences()[0])
    read_aloud(page, 0.002)
    expect(page.locator("#bank-status")).to_contain_text("too quiet")
    read_aloud(page, 0.3)
    expect(page.locator("#bank-sentence")).to_have_text(sentences()[1])
    assert_accessible(page)
    kept = page.request.get(console.url.rstrip("/") + "/reading?name=mine&number=0")
    assert kept.body().startswith(b"RIFF")

    page.reload()
    named(page, "Perform", "tab").click()
    named(page, "Bank your speech").click()
    expect(page.locator("#bank-count")).to_contain_text("1 recorded")
    named(page, "Learn it").click()
    expect(page.locator("#bank-result")).to_contain_text("mine")

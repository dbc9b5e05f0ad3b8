"""The Perform tab."""

import wave

import numpy as np
import pytest

from test.browser.using import assert_accessible, expect, named, on_key
from test.live.audio import pitch_hz


def test_a_take_sounds_as_it_was_recorded_and_is_named_downloaded_and_deleted(page, console):
    named(page, "Perform", "tab").click()
    page.get_by_label("Voice", exact=True).select_option("lower")
    page.get_by_label("Snap pitch to a scale").select_option("C pentatonic")
    page.get_by_label("Pitch", exact=True).fill("14")
    named(page, "Record").click()
    expect(page.locator("#take-status")).to_contain_text("Recording")
    page.locator("#pad").focus()
    page.keyboard.down("a")
    played_hz = pitch_hz(console.audio.wait_for_sound(0.6))
    expect(page.locator("#pitch-value")).to_have_text("G3")
    page.keyboard.up("a")
    assert played_hz == pytest.approx(196.0, rel=0.01)
    named(page, "End recording").click()

    take = page.locator("#takes .take").first
    take.click()
    page.get_by_label("Name", exact=True).fill("../out")
    named(page, "Rename").click()
    expect(page.locator("dialog #problem")).to_contain_text("slash")
    page.get_by_label("Name", exact=True).fill("Rain & #1")
    with page.expect_download() as download:
        named(page, "Download").click()
    assert download.value.suggested_filename == "Rain & #1.wav"
    with wave.open(str(download.value.path())) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2") / 32768
    assert pitch_hz(samples) == pytest.approx(played_hz, rel=0.01)
    named(page, "Delete").click()
    expect(named(page, "Replay Rain & #1")).to_have_count(0)
    named(page, "Undo").click()
    expect(take).to_contain_text("Rain & #1")
    assert_accessible(page)

    page.get_by_label("Voice", exact=True).select_option("default")
    page.get_by_label("Snap pitch to a scale").select_option("off")
    page.get_by_label("Pitch", exact=True).fill("0")
    named(page, "Replay Rain & #1").click()
    assert pitch_hz(console.audio.wait_for_sound(0.3)) == pytest.approx(played_hz, rel=0.01)
    expect(named(page, "Replay Rain & #1")).to_be_visible()
    expect(page.get_by_label("Voice", exact=True)).to_have_value("default")
    assert pitch_hz(on_key(page, console, "a", "AA")) < 150

"""What a user does with the page, and what a listener then hears."""

import numpy as np
import pytest

expect = pytest.importorskip("playwright.sync_api").expect
# Chromium cannot be given a real gamepad here, so the page is shown the standard's object.
SHOW_GAMEPAD = """() => {
  const buttons = Array.from({ length: 8 }, () => ({ value: 0 }));
  window.pads = [{ mapping: "standard", axes: [0, 0, 0, 0], buttons }];
  navigator.getGamepads = () => pads;
  dispatchEvent(new Event("gamepadconnected"));
}"""


def share_db(samples, low_hz, high_hz):
    """How much of the power lies in a band."""
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)))) ** 2
    hz = np.fft.rfftfreq(len(samples), 1 / 48000)
    return 10 * np.log10(power[(hz >= low_hz) & (hz < high_hz)].sum() / power.sum())


def heard(page, graph, sound):
    expect(page.locator("#sound-name")).to_have_text(sound)
    return graph.audio.wait_for_sound(0.3)


def on_key(page, graph, key, sound):
    page.locator("#pad").focus()
    page.keyboard.down(key)
    samples = heard(page, graph, sound)
    page.keyboard.up(key)
    graph.audio.wait_for_silence(0.2)
    return samples


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def named(page, name, role="button"):
    return page.get_by_role(role, name=name, exact=True)


def activate(page, name, role="button"):
    """As a keyboard user does."""
    named(page, name, role).press("Enter")


def send_phrase(page, text):
    box = named(page, "Phrase", "textbox")
    box.fill(text)
    box.press("Enter")


def spoken(page, graph, action):
    """The audio from the action until the queue has emptied."""
    start_s = graph.audio.now_s
    action()
    graph.audio.wait_for_sound(0.05)
    expect(page.locator("#queue li")).to_have_count(0)
    graph.audio.wait_for_silence(0.2)
    return graph.audio.samples(start_s)


def assert_accessible(page):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    assert [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in axe.run(page).response["violations"]
    ] == []

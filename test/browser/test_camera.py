"""A video of real hands as Chromium's camera, through the page and the graph, to the voice."""

import pytest

from test.browser.using import assert_accessible, expect, named, on_key
from test.console.browser import launch, open_page
from test.devices.photographs import needs_photographs, picture

OPEN_HAND = 5


def write_video(path):
    """The open right hand holds still, while the left rises from silence and sinks again."""
    import cv2

    def jpeg(y):
        frame = picture(right=(OPEN_HAND, 60, 90), left=(OPEN_HAND, 360, y))
        return cv2.imencode(".jpg", frame)[1].tobytes()

    rise = [jpeg(y) for y in range(220, 39, -10)]
    path.write_bytes(b"".join([rise[0]] * 45 + rise + [rise[-1]] * 60 + rise[::-1]))


@pytest.fixture
def filmed(browser, console, tmp_path):
    write_video(tmp_path / "hands.mjpeg")
    switches = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    video = f"--use-file-for-fake-video-capture={tmp_path / 'hands.mjpeg'}"
    with launch(browser.browser_type, *switches, video) as own:
        page = open_page(own, console.url)
        yield page
        assert page.problems == []


@needs_photographs
def test_hands_in_the_pages_camera_play_the_voice(filmed, console):
    page = filmed
    named(page, "Play", "tab").click()
    named(page, "Camera").click()
    expect(page.locator("#camera-status")).to_have_text("Tracking.")
    expect(page.locator("#profile")).to_have_value("webcam")
    assert_accessible(page)
    named(page, "Train", "tab").click()  # the hands play on, with the preview out of sight
    console.audio.wait_for_sound(0.05)

    named(page, "Play", "tab").click()
    named(page, "Camera").click()
    expect(page.locator("#profile")).to_have_value("builtin")
    console.audio.wait_for_silence(0.3)
    assert page.evaluate("document.querySelector('video').srcObject") is None
    on_key(page, console, "s", "S")
    kept = [path for path in console.directory.rglob("*") if path.is_file()]
    assert not any(path.read_bytes().startswith(b"\xff\xd8\xff") for path in kept)

"""Take the docs' pictures from the real console: `python -m tools.console_pictures`."""

import tempfile

from test.console.browser import LAPTOP, chromium, open_page, start_console
from test.live.graph import ROOT, Graph

IMAGES = ROOT / "docs/images"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Graph(folder) as graph, chromium() as browser:
        page = open_page(browser, start_console(graph), LAPTOP | {"device_scale_factor": 1.5})
        phrase = page.get_by_label("Phrase", exact=True)
        phrase.fill("I am speaking to you with my hands, and I can sing as well.")
        phrase.press("Enter")
        graph.audio.wait_for_sound()
        graph.audio.wait_for_silence(0.4)
        phrase.blur()
        page.keyboard.press("e")
        page.keyboard.down("v")
        page.locator(".key.sounding", has_text="V").wait_for()
        page.wait_for_timeout(300)
        page.screenshot(path=IMAGES / "console.png")
        page.keyboard.up("v")
        page.get_by_role("button", name="Chart of shapes and keys").click()
        page.locator("#chart").screenshot(path=IMAGES / "chart.png")


if __name__ == "__main__":
    main()

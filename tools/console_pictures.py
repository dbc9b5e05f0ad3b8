"""Take the docs' pictures from the real console: `python -m tools.console_pictures`."""

import tempfile

from test.console.browser import LAPTOP, chromium, open_page, start_console
from test.live.graph import ROOT, Graph

IMAGES = ROOT / "docs/images"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Graph(folder) as graph, chromium() as browser:
        page = open_page(browser, start_console(graph), LAPTOP | {"device_scale_factor": 1.5})
        phrase = page.get_by_label("Phrase", exact=True)
        for text in ("I am speaking to you with my hands, and I can sing as well.", "Thank you."):
            phrase.fill(text)
            phrase.press("Enter")
        phrase.fill("I would l")
        graph.audio.wait_for_sound()
        page.screenshot(path=IMAGES / "speak.png")
        phrase.fill("")
        page.get_by_role("tab", name="Play").click()
        page.locator("#queue li").last.wait_for(state="detached")
        page.locator("#pad").press("e")
        page.keyboard.down("v")
        page.locator("#sound-name", has_text="V").wait_for()
        page.wait_for_timeout(300)
        page.screenshot(path=IMAGES / "console.png")
        page.keyboard.up("v")
        page.get_by_role("button", name="Chart", exact=True).click()
        page.locator("#chart").screenshot(path=IMAGES / "chart.png")


if __name__ == "__main__":
    main()

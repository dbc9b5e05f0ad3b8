"""Sound in the page: from a key to its sound at the sound server, and gaps in a long note.

The floor is a bare page that makes its own tone, in the same Chromium on the same PulseAudio.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import threading
import time

import numpy as np

from test.console.browser import chromium, open_page, start_console
from test.live.graph import Graph
from test.live.sound_servers import PulseServer
from test.live.waiting import wait_for

RATE_HZ = 48000
VOICE, FLOOR = 0, 1
ONSET = 0.003  # -50 dB
SHORTEST_GAP = RATE_HZ // 500
SETTLE_S = 10
# The voice is on both channels and this is on the right alone, so the two can be told apart.
FLOOR_PAGE = """<script>
let gain;
onkeydown = onkeyup = ({ type }) => {
  if (!gain) {
    const context = new AudioContext({ sampleRate: 48000, latencyHint: "interactive" });
    const tone = new OscillatorNode(context);
    gain = tone.connect(new GainNode(context));
    gain.connect(new StereoPannerNode(context, { pan: 1 })).connect(context.destination);
    tone.start();
  }
  gain.gain.value = type === "keydown" ? 0.05 : 0;
};
</script>"""
NOTE_PRESS = """addEventListener("keydown", (event) => {
  window.pressedMs = performance.timeOrigin + event.timeStamp;
}, true)"""


class Ear:
    """For the voice and the floor: when sound began, by the wall clock, and how often it broke."""

    def __init__(self, server: PulseServer) -> None:
        options = [f"--rate={RATE_HZ}", "--channels=2", "--format=float32le", "--latency-msec=3"]
        command = ["parec", "--device=speaker.monitor", *options]
        self.process = subprocess.Popen(
            command, env=os.environ | server.env, stdout=subprocess.PIPE
        )
        server.callback(self.process.terminate)
        self.onset_ms, self.gaps, self.quiet = [0.0, 0.0], [0, 0], [0, 0]
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        while len(data := self.process.stdout.read(8 * SHORTEST_GAP // 2)) == 8 * SHORTEST_GAP // 2:
            now_ms = 1000 * time.time()
            left, right = np.frombuffer(data, np.float32).reshape(-1, 2).T
            for source, peak in enumerate(np.abs([left, right - left]).max(axis=1)):
                if peak > ONSET and not self.onset_ms[source]:
                    self.onset_ms[source] = now_ms
                self.quiet[source] = self.quiet[source] + len(left) if peak < ONSET / 30 else 0
                self.gaps[source] += self.quiet[source] == SHORTEST_GAP


def delays_ms(page, ear: Ear, source: int, presses: int) -> list[float]:
    page.evaluate(NOTE_PRESS)
    delays = []
    for pause_s in np.random.default_rng(0).uniform(0.3, 0.4, presses):
        wait_for(lambda: ear.quiet[source] > RATE_HZ // 10, "silence")
        time.sleep(pause_s)
        ear.onset_ms[source] = 0.0
        page.keyboard.down("a")
        time.sleep(0.15)
        page.keyboard.up("a")
        delays.append(wait_for(lambda: ear.onset_ms[source], "sound") - page.evaluate("pressedMs"))
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=100)
    parser.add_argument("--minutes", type=float, default=10, help="of the long note")
    arguments = parser.parse_args()
    if not PulseServer.installed():
        sys.exit("this benchmark needs Chromium and PulseAudio")
    with (
        tempfile.TemporaryDirectory() as folder,
        Graph(folder) as graph,
        PulseServer() as server,
        chromium(server.start().env) as browser,
    ):
        ear, bare = Ear(server), browser.new_page()
        bare.set_content(FLOOR_PAGE)
        bare.keyboard.press("a")
        page = open_page(browser, start_console(graph, "console", "output:=browser"))
        page.locator("#pad").press("a")
        status = page.locator("#sound-status", has_text="delay")
        status.wait_for()
        time.sleep(SETTLE_S)

        print(f"Key to sound, ms ({arguments.presses} presses)")
        floor = delays_ms(bare, ear, FLOOR, arguments.presses)
        console = delays_ms(page, ear, VOICE, arguments.presses)
        for name, delays in {"floor": floor, "console": console}.items():
            median, p90, p99 = np.percentile(delays, [50, 90, 99])
            ratio = median / np.median(floor)
            print(f"  {name:8} median {median:.1f} ({ratio:.2f} times the floor), ", end="")
            print(f"p90 {p90:.1f}, p99 {p99:.1f}")
        print(f"  Glove-Talk adds {np.median(console) - np.median(floor):.1f} to the browser's own")
        print(f"  the page says: {status.inner_text()}", flush=True)

        for each in (bare, page):
            each.keyboard.down("a")
        time.sleep(1)
        wait_for(lambda: not any(ear.quiet), "both sounds")
        ear.gaps, starved = [0, 0], int(status.get_attribute("data-gaps"))
        time.sleep(60 * arguments.minutes)
        print(f"Gaps of 2 ms or more in {arguments.minutes:g} minutes")
        print(f"  floor {ear.gaps[FLOOR]}, console {ear.gaps[VOICE]}")
        print(
            f"  the page's buffer ran dry {int(status.get_attribute('data-gaps')) - starved} times"
        )
        print(f"  the page says: {status.inner_text()}")


if __name__ == "__main__":
    main()

"""Sound in the page: from a key to the page's output and to the sound server, and gaps.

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

from test.console.browser import LAPTOP, chromium, open_page, start_console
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
    const context = new AudioContext({ sampleRate: 48000, latencyHint: 0 });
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
# Whatever a page connects to its output also goes to a worklet, which notes when a sound begins.
TAP = f"""class Tap extends AudioWorkletProcessor {{
  process([channels]) {{
    const loud = channels.some((samples) => samples.some((each) => Math.abs(each) > {ONSET}));
    if (loud && !(Date.now() - this.loudMs < 100)) this.port.postMessage(Date.now() + 0.5);
    if (loud) this.loudMs = Date.now();
    return true;
  }}
}}
registerProcessor("tap", Tap);"""
TAP_THE_OUTPUT = """(code) => {
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    if (to === this.context.destination) this.context.audioWorklet.addModule(url).then(() => {
      const tap = new AudioWorkletNode(this.context, "tap", { numberOfOutputs: 0 });
      connect.call(this, tap).port.onmessage = ({ data }) => (window.outputMs = data);
    });
    return connect.call(this, to);
  };
}"""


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


def tap_the_output(page) -> None:
    page.evaluate(TAP_THE_OUTPUT, TAP)
    page.evaluate(NOTE_PRESS)


def delays_ms(page, ear: Ear, source: int, presses: int) -> np.ndarray:
    """Rows of the times to the page's output and to the sound server."""
    delays = []
    for pause_s in np.random.default_rng(0).uniform(0.3, 0.4, presses):
        wait_for(lambda: ear.quiet[source] > RATE_HZ // 10, "silence")
        time.sleep(pause_s)
        ear.onset_ms[source] = 0.0
        page.keyboard.down("a")
        time.sleep(0.15)
        page.keyboard.up("a")
        heard_ms = wait_for(lambda: ear.onset_ms[source], "sound")
        pressed_ms, output_ms = page.evaluate("[pressedMs, outputMs]")
        delays.append((output_ms - pressed_ms, heard_ms - pressed_ms))
    return np.array(delays)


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
        bare.route(
            "**/bare", lambda asked: asked.fulfill(body=FLOOR_PAGE, content_type="text/html")
        )
        bare.goto("http://localhost/bare")  # never asked of any server; a worklet needs an origin
        tap_the_output(bare)
        bare.keyboard.press("a")
        url = start_console(graph, "console", "output:=browser")
        page = open_page(browser, url, LAPTOP | {"bypass_csp": True})  # to let the tap in
        tap_the_output(page)
        page.locator("#pad").press("a")
        status = page.locator("#sound-status", has_text="delay")
        status.wait_for()
        time.sleep(SETTLE_S)

        floor = delays_ms(bare, ear, FLOOR, arguments.presses)
        console = delays_ms(page, ear, VOICE, arguments.presses)
        for column, place in enumerate(["the page's output", "the sound server"]):
            print(f"Key to {place}, ms ({arguments.presses} presses)")
            for name, delays in {"floor": floor, "console": console}.items():
                median, p90, p99 = np.percentile(delays[:, column], [50, 90, 99])
                ratio = median / np.median(floor[:, column])
                print(f"  {name:8} median {median:.1f} ({ratio:.2f} times the floor), ", end="")
                print(f"p90 {p90:.1f}, p99 {p99:.1f}")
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

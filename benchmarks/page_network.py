"""Word errors of typed sentences at the output of a paired page on another host, over jitter.

The peer is the synthesizer's own WAV of the same sentences. Needs root and the `listen` extra.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from yarl import URL

from benchmarks import recognizers
from benchmarks.intelligibility import print_heading, report
from benchmarks.sentences import sentences
from test.console.browser import LAPTOP, chromium, open_page
from test.live.audio import GrowingAudio
from test.live.graph import Graph
from test.live.hosts import Network, can_make_hosts
from test.live.sound_servers import PulseServer


def record(folder: Path, lines: list[str], jitter_ms: float) -> dict[str, list]:
    with Graph(folder) as graph, Network(graph) as network, PulseServer() as server:
        stage, desk = network.hosts
        settings = ("output:=browser", f"wav:={graph.wav}", f"console_phone:={stage.address}")
        link = URL(stage.up("console", *settings).wait_for_line("Pair a phone").split()[-1])
        relay = ("-m", "benchmarks.jittery_relay", stage.address, link.port, 2 * jitter_ms / 1000)
        desk.start(sys.executable, *relay).wait_for_line("relaying")
        program = folder / "chromium"
        program.write_text(f'#!/bin/sh\nexec ip netns exec {desk.name} chromium "$@"\n')
        program.chmod(0o700)
        ears = {"local": graph.audio, "page": GrowingAudio(folder / "page.wav")}
        server.start().record(ears["page"].path)
        clips: dict[str, list] = {name: [] for name in ears}
        with chromium(server.env, program) as browser:
            device = LAPTOP | {"ignore_https_errors": True}
            page = open_page(browser, str(link.with_host("localhost")), device)
            box, status = page.locator("#phrase"), page.locator("#sound-status", has_text="delay")
            box.click()
            status.wait_for()
            for line in lines:
                box.fill(line)
                starts_s = {name: ear.now_s for name, ear in ears.items()}
                box.press("Enter")
                page.locator("#queue li").wait_for()
                page.locator("#queue li").wait_for(state="detached")
                ears["page"].wait_for_silence()
                for name, ear in ears.items():
                    clip = recognizers.at_listening_rate(
                        ear.samples(starts_s[name]), ear.sample_rate
                    )
                    clips[name].append(clip)
            print(f"{status.inner_text()}; ran dry {status.get_attribute('data-gaps')} times")
    return clips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, help="use only the first so many sentences")
    parser.add_argument("--jitter-ms", type=float, default=20, help="each way, on a delay as long")
    arguments = parser.parse_args()
    if not (can_make_hosts() and PulseServer.installed() and shutil.which("chromium")):
        sys.exit("this benchmark needs network namespaces, Chromium and PulseAudio")
    lines = sentences()[: arguments.count]
    with tempfile.TemporaryDirectory() as folder:
        clips = record(Path(folder), lines, arguments.jitter_ms)
    print_heading(lines)
    for name, each in clips.items():
        report(name, lines, each)


if __name__ == "__main__":
    main()

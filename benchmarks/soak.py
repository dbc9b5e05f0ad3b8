"""Dropouts and memory over a long run, with the console open in Chromium and a recording running.

The floor is an empty callback on the same server at the same time. The server is PulseAudio,
since JACK reports every dropout to every client, whoever caused it.
"""

import argparse
import os
import sys
from tempfile import TemporaryDirectory

from benchmarks.empty_callback import SilentStream
from benchmarks.stage import measure_promptly, require
from test.console.browser import chromium, open_page
from test.live.graph import Graph
from test.live.sound_servers import PulseServer

WARM_UP_S = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--voice", default="default")
    arguments = parser.parse_args()
    minutes = arguments.minutes
    require(chromium="chromium", pulseaudio="pulseaudio libasound2-plugins")
    with (
        TemporaryDirectory() as scratch,
        PulseServer() as server,
        Graph(scratch) as graph,
        chromium() as browser,
    ):
        os.environ.update(server.start().env)
        settings = ("output:=pulse", "simulator.repeat:=true", "record:=take", "console_port:=0")
        up = graph.up("demo", *settings, f"voice:={arguments.voice}", env=server.env)
        page = open_page(browser, up.wait_for_line("The console is at").split()[-1])
        print(up.wait_for_line("playing on").split(": ", 1)[1], end="")
        listener, nodes = graph.outsider(), up.nodes()
        measure_promptly()
        silent = SilentStream("pulse")

        def read() -> tuple[int, int, dict[str, float]]:
            values = listener.health_values("synthesizer")
            memory_mb = {name: node.memory_info().rss / 1e6 for name, node in nodes.items()}
            return int(values["dropouts"]), int(silent.dropouts[0]), memory_mb

        readings = []
        for duration_s in (WARM_UP_S, minutes * 30, minutes * 30):
            page.wait_for_timeout(1000 * duration_s)
            readings.append(read())
        silent.stream.close()
        if page.problems or "Not connected" in page.inner_text("#status"):
            sys.exit(f"the console did not stay open: {page.problems}")

    ours, floor = (readings[-1][column] - readings[0][column] for column in (0, 1))
    print(f"dropouts in {minutes:g} minutes: {ours}, and {floor} for an empty callback")
    print(f"{'resident MB':14}{'start':>8}{'middle':>8}{'end':>8}  (target: under 200, and flat)")
    for name in nodes:
        print(f"{name:14}{''.join(f'{memory_mb[name]:8.1f}' for *_, memory_mb in readings)}")


if __name__ == "__main__":
    main()

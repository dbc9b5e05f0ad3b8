"""Speech across two test hosts, with and without 5% packet loss, and its word errors.

`record` needs ROS and the right to make network namespaces; `score` needs the recognizers.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

LOSSES_PERCENT = (0, 5)


def wav_path(directory: Path, loss_percent: int, number: int) -> Path:
    return directory / f"loss-{loss_percent}" / f"{number:04}.wav"


def record(lines: list[str], directory: Path) -> None:
    from test.live.audio import sounding
    from test.live.graph import Graph
    from test.live.hosts import Network, can_make_hosts
    from test.live.wall_clock import WallClock

    if not can_make_hosts():
        sys.exit("network namespaces need root, iproute2 and nftables")
    with TemporaryDirectory() as scratch, Graph(scratch) as graph, Network(graph) as network:
        network.desk.up("external", f"output:={graph.wav}", "network:=subnet")
        clock = WallClock(graph.directory, -3600)
        for number, line in enumerate(lines, 1):
            for loss_percent in LOSSES_PERCENT:
                network.lose(loss_percent)
                start_s = graph.audio.now_s
                settings = ("drivers_only:=true", "network:=subnet", f"text:={line}")
                stage = network.stage.up("demo", *settings, env=clock.env)
                if stage.wait():
                    sys.exit(stage.output)
                samples, rate = graph.audio.samples(start_s), graph.audio.sample_rate
                waited = max(int(sounding(samples, rate).argmax()) - 20, 0) * rate // 100
                path = wav_path(directory, loss_percent, number)
                path.parent.mkdir(parents=True, exist_ok=True)
                soundfile.write(path, samples[waited:], rate)
                print(path)


def score(lines: list[str], directory: Path) -> None:
    from benchmarks import recognizers

    for name in (recognizers.WHISPER, recognizers.WAV2VEC2):
        for loss_percent in LOSSES_PERCENT:
            paths = [wav_path(directory, loss_percent, n + 1) for n in range(len(lines))]
            heard = [recognizers.transcribe(name, recognizers.read_wav(path)) for path in paths]
            errors = recognizers.word_errors_percent(lines, heard)
            print(f"{name}, {loss_percent}% loss: {errors:.1f}% word errors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("record", "score"))
    parser.add_argument("lines", type=Path, help="a text file with one sentence a line")
    parser.add_argument("directory", type=Path)
    arguments = parser.parse_args()
    lines = [line for line in arguments.lines.read_text().splitlines() if line.strip()]
    {"record": record, "score": score}[arguments.job](lines, arguments.directory)


if __name__ == "__main__":
    main()

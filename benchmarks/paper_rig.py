"""Speaks sentences as bytes through an emulated rig's real drivers, and keeps the audio.

    python -m benchmarks.paper_rig LINES.txt DIR [--rig diy]

DIR gets 0001.wav, 0002.wav, ..., as `glovetalk say --file LINES.txt --out-dir` would name them, so
that the recognizers can compare the two (`--wavs DIR` in benchmarks.intelligibility). It runs in
real time and wants a quiet machine.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from test.live.graph import Graph

LEAD_IN_S = 0.1


def speak(rig: str, text: str) -> tuple[np.ndarray, int]:
    """The samples, without the silence in which the graph started, and their rate."""
    with tempfile.TemporaryDirectory() as scratch, Graph(scratch) as graph:
        up = graph.up(rig, "emulate:=true", "emulator.repeat:=false", f"text:={text}")
        if up.wait(timeout_s=300):
            raise SystemExit(up.output)
        samples, rate_hz = soundfile.read(graph.wav)
    if not samples.any():
        raise SystemExit(f"the rig was silent for {text!r}:\n{up.output}")
    return samples[max(np.flatnonzero(samples)[0] - round(LEAD_IN_S * rate_hz), 0) :], rate_hz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", type=Path)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--rig", default="paper")
    arguments = parser.parse_args()
    arguments.directory.mkdir(parents=True, exist_ok=True)
    lines = filter(str.strip, arguments.lines.read_text(encoding="utf-8-sig").splitlines())
    for number, text in enumerate(lines, 1):
        path = arguments.directory / f"{number:04}.wav"
        soundfile.write(path, *speak(arguments.rig, text))
        print(path, text, flush=True)


if __name__ == "__main__":
    main()

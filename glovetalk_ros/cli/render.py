"""`glovetalk render`: a take, or its exported CSV, as audio."""

import argparse
import math
from pathlib import Path

from glovetalk_ros.cli.take_options import add_playthrough, open_take_frames
from glovetalk_ros.support.errors import GloveTalkError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_playthrough(parser)
    parser.add_argument("-o", "--output", metavar="OUT.wav", type=Path, required=True)
    parser.add_argument("--sample-rate", metavar="HZ", type=int, default=48000)


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.recordings.audio import write_audio

    if arguments.take.suffix.lower() in (".csv", ".tsv") and not arguments.take.is_dir():
        _render_sheet(arguments)
        return
    with open_take_frames(arguments) as take_frames:
        length_s = write_audio(take_frames, arguments.output, arguments.sample_rate)
    source = "its inputs" if take_frames.maps_again else "its recorded frames"
    print(f"Wrote {arguments.output}: {length_s:.2f} s, from {source}")


def _render_sheet(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.model.sensors import RATE_HZ
    from glovetalk_ros.recordings.edited import read_frames
    from glovetalk_ros.voice import render
    from glovetalk_ros.voice.wav_file import write_wav

    if arguments.profile or arguments.start or arguments.duration < math.inf:
        raise GloveTalkError("a CSV is rendered whole, from its controls; only --voice applies")
    frames, rate = read_frames(arguments.take), arguments.sample_rate
    write_wav(arguments.output, rate, [render(frames, rate, arguments.voice or "default")])
    print(f"Wrote {arguments.output}: {len(frames) / RATE_HZ:.2f} s, from its ten controls alone")

"""`glovetalk render`: a take as audio."""

import argparse
from pathlib import Path

from glovetalk_ros.cli.take_options import add_playthrough, open_take_frames


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_playthrough(parser)
    parser.add_argument("-o", "--output", metavar="OUT.wav", type=Path, required=True)
    parser.add_argument("--sample-rate", metavar="HZ", type=int, default=48000)


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.recordings.audio import write_audio

    with open_take_frames(arguments) as take_frames:
        length_s = write_audio(take_frames, arguments.output, arguments.sample_rate)
    source = "its inputs" if take_frames.maps_again else "its recorded frames"
    print(f"Wrote {arguments.output}: {length_s:.2f} s, from {source}")

"""`glovetalk export`: a take as CSV, a Praat TextGrid and a picture."""

import argparse
import sys
from pathlib import Path

from glovetalk_ros.cli.take_options import add_playthrough, open_take_frames
from glovetalk_ros.support.errors import choose

SUFFIXES = (".csv", ".TextGrid", ".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_playthrough(parser)
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        type=Path,
        nargs="+",
        action="extend",
        help=f"files ending in {', '.join(SUFFIXES)}; by default the first three, written here and "
        "named after the take",
    )


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.recordings.sounds import write_textgrid
    from glovetalk_ros.recordings.table import write_csv
    from glovetalk_ros.support.numbering import first_unused

    # A TextGrid of the same name may by now hold someone's own labels.
    name = arguments.take.resolve().name
    paths = arguments.output or [first_unused(Path(name + suffix)) for suffix in SUFFIXES[:3]]
    kinds = [choose("file type", path.suffix or path.name, SUFFIXES) for path in paths]
    with open_take_frames(arguments) as take_frames:
        for path, kind in zip(paths, kinds, strict=True):
            if kind == ".csv":
                write_csv(take_frames, path)
            elif kind == ".TextGrid":
                write_textgrid(take_frames, path)
            else:
                from glovetalk_ros.recordings.picture import write_picture

                write_picture(take_frames, path)
            print(f"Wrote {path}")
        if take_frames.fault:  # the gestures are still worth having
            print(f"glovetalk: {take_frames.fault}", file=sys.stderr)

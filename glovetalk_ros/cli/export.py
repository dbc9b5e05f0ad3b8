"""`glovetalk export`: a take as CSV, a Praat TextGrid and a picture."""

import argparse
import sys
from pathlib import Path

from glovetalk_ros.cli.take_options import add_playthrough, open_playthrough
from glovetalk_ros.errors import choose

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
    from glovetalk_ros.numbering import first_unused
    from glovetalk_ros.recordings.sounds import write_textgrid
    from glovetalk_ros.recordings.table import write_csv

    # A TextGrid of the same name may by now hold someone's own labels.
    name = arguments.take.resolve().name
    paths = arguments.output or [first_unused(Path(name + suffix)) for suffix in SUFFIXES[:3]]
    kinds = [choose("file type", path.suffix or path.name, SUFFIXES) for path in paths]
    with open_playthrough(arguments) as playthrough:
        for path, kind in zip(paths, kinds, strict=True):
            if kind == ".csv":
                write_csv(playthrough, path)
            elif kind == ".TextGrid":
                write_textgrid(playthrough, path)
            else:
                from glovetalk_ros.recordings.picture import write_picture

                write_picture(playthrough, path)
            print(f"Wrote {path}")
        if playthrough.fault:  # the gestures are still worth having
            print(f"glovetalk: {playthrough.fault}", file=sys.stderr)

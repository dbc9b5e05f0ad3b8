"""`glovetalk export`: a take as CSV, a Praat TextGrid and a picture."""

import argparse
import sys
from contextlib import ExitStack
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
    parser.add_argument("--force", action="store_true", help="replace the files that -o names")


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.recordings.table import write_csv
    from glovetalk_ros.recordings.textgrid import write_textgrid
    from glovetalk_ros.support.files import atomic_path, refuse_existing
    from glovetalk_ros.support.numbering import first_unused

    # A TextGrid of the same name may by now hold someone's own labels.
    name = arguments.take.resolve().name
    paths = arguments.output or [first_unused(Path(name + suffix)) for suffix in SUFFIXES[:3]]
    kinds = [choose("file type", path.suffix or path.name, SUFFIXES) for path in paths]
    if not arguments.force:
        refuse_existing(*paths)
    # No file takes its place until all of them have been made.
    with open_take_frames(arguments) as take_frames, ExitStack() as staged:
        for path, kind in zip(paths, kinds, strict=True):
            scratch = staged.enter_context(atomic_path(path))
            if kind == ".csv":
                write_csv(take_frames, scratch)
            elif kind == ".TextGrid":
                write_textgrid(take_frames, scratch)
            else:
                from glovetalk_ros.recordings.picture import write_picture

                write_picture(take_frames, scratch, kind[1:])
    for path in paths:
        print(f"Wrote {path}")
    if take_frames.fault:  # the gestures are still worth having
        print(f"glovetalk: {take_frames.fault}", file=sys.stderr)

"""`glovetalk rezero`."""

import argparse

from glovetalk_ros.cli.guided import POSE_KEYS, run_guide
from glovetalk_ros.cli.take_options import add_namespace
from glovetalk_ros.training.rezeroing import Rezeroing

_HELP = "Hold each shape as it is asked for. Or a letter, then Enter: s skip, b back, q quit."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help="default: the one in use")
    add_namespace(parser)


def run(arguments: argparse.Namespace) -> int:
    return int(not run_guide(arguments, lambda stored, _: Rezeroing(stored), POSE_KEYS, _HELP))

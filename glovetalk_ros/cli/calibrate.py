"""`glovetalk calibrate`: fit a profile to the range of one player's fingers, hand and foot."""

import argparse

from glovetalk_ros.cli.guided import POSE_HELP, POSE_KEYS, run_guide
from glovetalk_ros.cli.take_options import add_namespace
from glovetalk_ros.training.calibration import OCTAVES, Calibration
from glovetalk_ros.training.guidance import Stored


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", required=True, help="made if it is new")
    parser.add_argument("--left-hand", action="store_true", help="mirror the vowel map")
    parser.add_argument("--pitch", type=float, metavar="HZ", help="the pitch of the resting hand")
    parser.add_argument(
        "--octaves",
        type=float,
        default=OCTAVES,
        help="from the lowest hand to the highest (default: %(default)s)",
    )
    add_namespace(parser)


def run(arguments: argparse.Namespace) -> int:
    options = arguments.left_hand, arguments.pitch, arguments.octaves

    def make_guide(stored: Stored, sensors: list[str]) -> Calibration:
        return Calibration(stored, *options, sensors)

    if not run_guide(arguments, make_guide, POSE_KEYS, POSE_HELP):
        return 1
    print("`glovetalk profiles show` lists your shapes, and `glovetalk capture` learns new ones.")
    return 0

"""`glovetalk calibrate`: fit a profile to the range of one player's fingers, hand and foot."""

import argparse

import numpy as np

from glovetalk_ros.cli.guided import guide, joined_graph, use_profile
from glovetalk_ros.cli.take_options import add_namespace
from glovetalk_ros.training.calibration import OCTAVES, Calibration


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
    name = arguments.profile
    calibration = Calibration(name, arguments.left_hand, arguments.pitch, arguments.octaves)
    with joined_graph(arguments) as node:
        node.wait_for_inputs("glove", "tracker", "pedal")
        print("Take each pose and hold it. Or type a letter and Enter: s skip, b back, q quit.")
        for answer in guide(node, calibration):
            if answer == "q":
                print("Nothing was changed.")
                return 1
            {"s": calibration.skip, "b": calibration.redo}.get(answer, lambda: None)()
        profile = calibration.save()
        reach = profile.mapping.reach
        across_cm, forward_cm = 100 * np.linalg.norm(reach.plane_m, axis=1)
        print(
            f"Saved {name}. The vowel plane is {across_cm:.1f} by {forward_cm:.1f} cm, and"
            f" {100 * reach.octave_m:.1f} cm of height is an octave."
        )
        print(f"Fingers that move: {', '.join(profile.fingers.usable)}.")
        use_profile(node, name)
    print("`glovetalk profiles show` lists your shapes, and `glovetalk capture` learns new ones.")
    return 0

"""Options that the commands for takes share."""

import argparse
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from glovetalk_ros.recordings.take_frames import TakeFrames


def add_take(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("take", metavar="DIR", type=Path, help="the take: any rosbag2 bag")
    parser.add_argument("--player", metavar="NAMESPACE", help="whose topics, if it holds several")
    parser.add_argument("--frames", action="store_true", help="use its frames, not its inputs")
    parser.add_argument("--start", metavar="SECONDS", type=float, default=0.0, help="skip this far")


def add_playthrough(parser: argparse.ArgumentParser) -> None:
    add_take(parser)
    parser.add_argument(
        "--duration", metavar="SECONDS", type=float, default=math.inf, help="stop after this long"
    )
    parser.add_argument("--profile", help="map with this profile instead of the take's")
    parser.add_argument("--voice", help="use this voice instead of the take's")


def add_namespace(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--namespace", default="/", help="the live graph's namespace")


def ros_arguments(arguments: argparse.Namespace) -> list[str]:
    from glovetalk_ros.rigs.rig import checked_namespace

    return ["--ros-args", "-r", f"__ns:={checked_namespace(arguments.namespace)}"]


@contextmanager
def open_take_frames(arguments: argparse.Namespace) -> Iterator["TakeFrames"]:
    from glovetalk_ros.recordings.take import open_take
    from glovetalk_ros.recordings.take_frames import RenderChoices, TakeFrames

    choices = RenderChoices(
        arguments.profile, arguments.voice, arguments.frames, arguments.start, arguments.duration
    )
    with open_take(arguments.take, arguments.player) as take:
        yield TakeFrames(take, choices)

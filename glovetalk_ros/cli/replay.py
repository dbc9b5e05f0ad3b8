"""`glovetalk replay`: a take into the live graph."""

import argparse

from glovetalk_ros.cli.take_options import add_namespace, add_take, ros_arguments
from glovetalk_ros.transport.topics import LENDABLE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_take(parser)
    parser.add_argument("--rate", metavar="X", type=float, default=1.0, help="0.5 is half speed")
    parser.add_argument("--loop", action="store_true", help="play until Ctrl-C")
    parser.add_argument(
        "--slots",
        nargs="+",
        default=[],
        help="play only some of glove, tracker, contacts, pedal and pitch; the rest stay live",
    )
    parser.add_argument(
        "--live",
        nargs="*",
        metavar="NAME",
        help=f"use the graph's {', '.join(LENDABLE)}, or those named, instead of the take's",
    )
    add_namespace(parser)


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.nodes.player import ReplayNode
    from glovetalk_ros.nodes.runtime.base import running

    def make_player() -> ReplayNode:
        return ReplayNode(
            directory=str(arguments.take),
            player=arguments.player or "",
            slots=" ".join(arguments.slots),
            live=" ".join(LENDABLE if arguments.live == [] else arguments.live or ()),
            frames=arguments.frames,
            rate=arguments.rate,
            start=arguments.start,
            loop=arguments.loop,
        )

    with running(make_player, ros_arguments(arguments)) as player:
        player.play()

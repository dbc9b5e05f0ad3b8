"""The `glovetalk` command. Each subcommand is a module here, imported only when it is chosen."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from glovetalk_ros.support.errors import GloveTalkError

COMMANDS = {
    "up": "start the node graph for a rig",
    "say": "speak a text through the performer, the mapper and the synthesizer",
    "doctor": "say what works, what does not, and what to do about it",
    "calibrate": "fit a profile to the range of your fingers, hand and foot",
    "capture": "record examples of your hand shapes, guided",
    "train": "train a profile from examples",
    "evaluate": "count a profile's mistakes on examples",
    "profiles": "list, copy and share profiles",
    "record": "record the live graph as a bag",
    "replay": "feed a recording into the live graph",
    "render": "turn a recording into audio",
    "export": "turn a recording into CSV, a TextGrid or a picture",
    "reproduce": "train the paper's three networks and compare their errors with the paper's",
}
ROS_MODULES = ("rclpy", "glovetalk")
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="glovetalk", description="Speak with your hands.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    try:
        for name, summary in COMMANDS.items():
            subparser = subparsers.add_parser(name, help=summary, description=summary)
            if words[:1] == [name]:
                command = importlib.import_module(f"{__name__}.{name}")
                command.add_arguments(subparser)
        arguments = parser.parse_args(words or ["--help"])
        return command.run(arguments) or 0
    except GloveTalkError as error:
        print(f"glovetalk: {error}", file=sys.stderr)
    except ModuleNotFoundError as error:
        if error.name not in ROS_MODULES:
            raise
        print(
            f"glovetalk: this command needs ROS 2 ({error}). Source your ROS workspace, or run"
            ' pip install ".[ros]" in the checkout.',
            file=sys.stderr,
        )
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1

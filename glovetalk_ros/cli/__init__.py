"""The `glovetalk` command. Each subcommand is a module here, imported only when it is chosen."""

import argparse
import importlib
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from glovetalk_ros.support.errors import GloveTalkError, missing_library

COMMANDS = {
    "up": "start the node graph for a rig",
    "desktop": "add or remove a desktop launcher, or a start at log-in",
    "say": "speak a text through the performer, the mapper and the synthesizer",
    "sing": "sing a MIDI or karaoke file",
    "imitate": "make the gestures that say a recording, with its timing and tune",
    "words": "choose how a name or any other word is said",
    "voices": "learn a voice from recordings, and list or remove voices",
    "doctor": "say what works, what does not, and what to do about it",
    "hand-model": "download the model with which a camera finds your hands",
    "pair": "let a phone use the console, or take that back",
    "calibrate": "fit a profile to the range of your fingers, hand and foot",
    "capture": "record examples of your hand shapes, guided",
    "rezero": "fit a profile to a glove that has been put on again, in a few seconds",
    "train": "train a profile from examples",
    "evaluate": "count a profile's mistakes on examples",
    "profiles": "list, copy and share profiles",
    "record": "record the live graph as a bag",
    "replay": "feed a recording into the live graph",
    "render": "turn a recording into audio",
    "export": "turn a recording into CSV, a TextGrid or a picture",
    "reproduce": "train the paper's three networks and compare their errors with the paper's",
}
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
                command = importlib.import_module(f"{__name__}.{name.replace('-', '_')}")
                command.add_arguments(subparser)
        arguments = parser.parse_args(words or ["--help"])
        with _tidying_up_when_ended():
            return command.run(arguments) or 0
    except GloveTalkError as error:
        print(f"glovetalk: {error}", file=sys.stderr)
    except ModuleNotFoundError as error:
        print(f"glovetalk: {missing_library(error)}", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1


@contextmanager
def _tidying_up_when_ended() -> Iterator[None]:
    """Make `kill` and a closed terminal unwind the command, as Ctrl-C does."""
    endings = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    with ExitStack() as restore:
        for each in endings if threading.current_thread() is threading.main_thread() else []:
            if signal.getsignal(each) is signal.SIG_DFL:  # nohup keeps its meaning
                signal.signal(each, lambda number, _: sys.exit(128 + number))
                restore.callback(signal.signal, each, signal.SIG_DFL)
        yield

"""The terminal's front end to a guide."""

import argparse
import os
import select
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from glovetalk_ros.cli.take_options import ros_arguments
from glovetalk_ros.profiles import StoredProfile, load_profile
from glovetalk_ros.profiles.store import newcomers_profile, portable_name
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.guidance import FEED_EVERY_S, SENSORS, Guide
from glovetalk_ros.transport.topics import TOPICS

if TYPE_CHECKING:
    from glovetalk_ros.nodes.guide import GuideNode

END_OF_INPUT = "end of input"
POSE_KEYS = {"s": "skip", "b": "back", "f": "finish", "q": "cancel"}
POSE_HELP = "Take each pose and hold it. Or a letter, then Enter: s skip, b back, f finish, q quit."

_COLOUR_CODES = {"green": 32, "red": 31}


@contextmanager
def joined_graph(arguments: argparse.Namespace) -> Iterator["GuideNode"]:
    from glovetalk_ros.nodes.guide import GuideNode
    from glovetalk_ros.nodes.runtime.base import running

    with running(GuideNode, ros_arguments(arguments)) as node:
        yield node


def use_profile(node: "GuideNode", name: str) -> None:
    node.use_profile(portable_name(name))
    print(f"The mapper is now playing {name}.")


def run_guide(
    arguments: argparse.Namespace,
    make_guide: Callable[[StoredProfile, list[str]], Guide],
    keys: dict[str, str],
    help_line: str,
) -> bool:
    """Lead the player through it, and say whether their profile changed.

    `make_guide` is given the sensors that are arriving. `keys` gives the guide's choice for each
    line that may be typed.
    """
    if name := arguments.profile:
        # Made once without the graph, so that a bad argument is refused at once.
        guide = make_guide(StoredProfile(name, load_profile("builtin")), list(SENSORS))
        if guide.phase == "done" and load_profile(name).up_to_date:
            print(*guide.save().lines, sep="\n")
            return False
    with joined_graph(arguments) as node:
        in_use, mapping = node.in_use()
        stored = StoredProfile(name := name or in_use, newcomers_profile(in_use, mapping))
        guide = make_guide(stored, list(SENSORS))
        if absent := node.wait_for_sensors(guide.needs):
            guide = make_guide(stored, [sensor for sensor in SENSORS if sensor not in absent])
            silence = f"nothing is arriving on {' or '.join(TOPICS[sensor] for sensor in absent)}"
            if not guide.needs or set(guide.needs) & set(absent):
                raise GloveTalkError(f"{silence}; `glovetalk doctor` may say why")
            print(f"Some poses are left out, since {silence}.")
        guide.speak(mapping.sounds)
        print(help_line)
        for typed in _follow(node, guide):
            if typed in keys:
                guide.answer(keys[typed])
            elif typed != END_OF_INPUT:
                print(help_line)
        profile, lines = guide.save()
        print(*[f"Saved {name}."] * bool(profile), *lines, sep="\n")
        if profile:
            use_profile(node, name)
        return bool(profile)


def _follow(node: "GuideNode", guide: Guide) -> Iterator[str]:
    """Feed the guide and show its prompts until it is done, yielding each line that is typed."""
    keyboard, typed, shown = [sys.stdin], b"", ""
    while True:
        if (line := _line(guide)) != shown:
            print(shown := line, flush=True)
        if guide.phase == "done":
            return
        if (cue := guide.next_cue()) and (reason := node.play(cue)):
            print(f"  The target cannot be played: {reason}")
        node.wait(lambda: False, FEED_EVERY_S)
        guide.feed(node.reading(), time.monotonic())
        if b"\n" in typed:
            answer, _, typed = typed.partition(b"\n")
            yield answer.decode(errors="replace").strip().lower()
            shown = ""
        elif select.select(keyboard, [], [], 0)[0]:
            # Unbuffered, or `select` would miss lines that Python had already read.
            typed += (more := os.read(sys.stdin.fileno(), 1024))
            if not more:
                keyboard = []
                yield END_OF_INPUT


def _line(guide: Guide) -> str:
    done, total = guide.progress
    if guide.phase == "done":
        return guide.prompt
    if guide.phase == "waiting":
        lead = f"\n[{done + 1}/{total}]"
    elif sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        lead = f"  \x1b[{_COLOUR_CODES[guide.phase]}m██ {guide.phase}\x1b[0m"
    else:
        lead = f"  [{guide.phase}]"
    message = guide.message if guide.phase != "green" else ""
    return " ".join(filter(None, (lead, message, guide.prompt)))

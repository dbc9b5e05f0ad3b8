"""The terminal front end that calibration and capture share."""

import argparse
import os
import select
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from glovetalk_ros.cli.take_options import ros_arguments
from glovetalk_ros.profiles.store import portable_name
from glovetalk_ros.training.calibration import Calibration
from glovetalk_ros.training.capture import Capture

if TYPE_CHECKING:
    from glovetalk_ros.nodes.guide import GuideNode

END_OF_INPUT = "end of input"

_TICK_S = 0.02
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


def guide(
    node: "GuideNode", machine: Calibration | Capture, on_prompt: Callable[[], None] = lambda: None
) -> Iterator[str]:
    """Feed the machine and show its prompts until it is done, yielding each line that is typed."""
    keyboard, typed, shown = [sys.stdin], b"", ""
    while True:
        if (line := _line(machine)) != shown:
            print(shown := line, flush=True)
            on_prompt()
        if machine.phase == "done":
            return
        due_s = time.monotonic() + _TICK_S
        while time.monotonic() < due_s:
            node.loop.run_once(due_s - time.monotonic())
        if node.finished:
            raise KeyboardInterrupt
        machine.feed(node.reading(), time.monotonic())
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


def _line(machine: Calibration | Capture) -> str:
    done, total = machine.progress
    if machine.phase == "done":
        return machine.prompt
    if machine.phase == "waiting":
        lead = f"\n[{done + 1}/{total}]"
    elif sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        lead = f"  \x1b[{_COLOUR_CODES[machine.phase]}m██ {machine.phase}\x1b[0m"
    else:
        lead = f"  [{machine.phase}]"
    message = machine.message if machine.phase != "green" else ""
    return " ".join(filter(None, (lead, message, machine.prompt)))

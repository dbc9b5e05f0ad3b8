"""`glovetalk record`: the live graph as a take."""

import argparse
import math
import sys
from pathlib import Path

from glovetalk_ros.cli.take_options import add_namespace, ros_arguments
from glovetalk_ros.support.errors import GloveTalkError

_PATIENCE_S = 3.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("take", metavar="DIR", type=Path, help="a new directory for the take")
    parser.add_argument(
        "--duration", metavar="SECONDS", type=float, default=math.inf, help="stop after this long"
    )
    add_namespace(parser)


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.nodes.recorder import Recorder
    from glovetalk_ros.nodes.runtime.base import running

    if not arguments.duration > 0:
        raise GloveTalkError(f"the duration must be above 0 s, not {arguments.duration:g}")
    with running(lambda: Recorder(arguments.take), ros_arguments(arguments)) as recorder:
        writer = recorder.writer
        recorder.record_for(_PATIENCE_S, until_ready=True)
        if not (writer.message_count or recorder.finished):
            print("Nothing heard yet; is a graph running ('glovetalk up')?", file=sys.stderr)
        if not recorder.ready:
            recorder.record_for(arguments.duration, until_ready=True)
        if recorder.ready:
            print(f"Recording to {writer.directory}; Ctrl-C stops", flush=True)
            recorder.record_for(arguments.duration)
    if recorder.failure:
        raise GloveTalkError(recorder.failure)
    if not writer.message_count:
        raise GloveTalkError(f"nothing was heard, so {writer.directory} was not kept")
    print(f"Wrote {writer.directory}: {writer.message_count} messages")

"""What the benchmarks of the live graph share: a graph on a real sound server, and a player."""

import contextlib
import shutil
import sys
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

import psutil

from glovetalk_ros.support import realtime
from test.live.graph import Graph
from test.live.processes import Process
from test.live.sound_servers import JackServer, SoundServer

RATE_HZ = 48000
BLOCK_FRAMES = 128


def require(**packages: str) -> None:
    """End without failing unless each program is installed. The values are Debian's packages."""
    if missing := [package for program, package in packages.items() if not shutil.which(program)]:
        print(f"Skipped: this needs sudo apt-get install {' '.join(missing)}")
        sys.exit()


@contextlib.contextmanager
def stage() -> Iterator[tuple[Graph, SoundServer]]:
    """A graph whose processes can play on the JACK device `system`."""
    require(jackd="jackd2")
    with (
        TemporaryDirectory() as scratch,
        JackServer(RATE_HZ, BLOCK_FRAMES) as server,
        Graph(scratch) as graph,
    ):
        graph.env |= server.start().env
        yield graph, server


def start_floor_node(graph: Graph, name: str) -> Process:
    return graph.start(sys.executable, "-c", f"import benchmarks.floor_nodes as f; f.run({name!r})")


def measure_promptly() -> None:
    """Keep the measuring process's own delays out of the figures, where that is allowed."""
    granted = realtime.raise_process()
    print(f"real-time priority: {'granted' if granted else 'not granted'}")


def sleep_until(due_s: float) -> None:
    time.sleep(max(due_s - time.monotonic(), 0))


def cpu_s(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])

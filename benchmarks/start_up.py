"""How long the first sound, a restart, `say` and `--help` take, beside the imports they need."""

import argparse
import os
import random
import signal
import statistics
import sys
import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

from test.live.graph import Graph


def first_sound_s(graph: Graph) -> float:
    start_s = time.monotonic()
    graph.up("demo", "text:=ah")
    graph.audio.wait_for_sound(0.01)
    return time.monotonic() - start_s


def resumed_s(graph: Graph) -> float:
    up = graph.up("external")
    graph.outsider().play()
    # A restarted node may have to wait for its peers' announcements, which are 3 s apart.
    graph.audio.wait_for_sound(random.uniform(0.5, 3.5))
    start_s = time.monotonic()
    os.kill(up.pid_of("mapper"), signal.SIGKILL)
    graph.audio.wait_for_silence(0.05)
    graph.audio.wait_for_sound(0.01)
    return time.monotonic() - start_s


def python_s(*arguments: str) -> Callable[[Graph], float]:
    def measure(graph: Graph) -> float:
        start_s = time.monotonic()
        process = graph.start(sys.executable, *arguments)
        if process.popen.wait():
            sys.exit(process.output)
        return time.monotonic() - start_s

    return measure


def times_of(measure: Callable[[Graph], float], runs: int) -> list[float]:
    """The first run only warms the caches."""
    times_s = []
    for _ in range(1 + runs):
        with TemporaryDirectory() as scratch, Graph(scratch) as graph:
            times_s.append(measure(graph))
    return times_s[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    node = "import numba, rclpy.node"
    say = python_s("-m", "glovetalk_ros", "say", "hello", "-o", "hello.wav")
    rows = [
        ("up demo, to first sound", first_sound_s, node, 2),
        ("mapper killed, to sound", resumed_s, node, 3),
        ("say hello -o", say, "import numba", 1),
        ("--help", python_s("-m", "glovetalk_ros", "--help"), "import argparse", 0.2),
    ]
    print(f"{'seconds':26}{'median':>7}{'most':>7}{'floor':>7}{'ratio':>7}{'target':>8}  the floor")
    for name, measure, floor, target_s in rows:
        times_s = times_of(measure, runs)
        median_s = statistics.median(times_s)
        floor_s = statistics.median(times_of(python_s("-c", floor), runs))
        figures = f"{median_s:7.2f}{max(times_s):7.2f}{floor_s:7.2f}{median_s / floor_s:7.1f}"
        print(f"{name:26}{figures}{target_s:8}  {floor}")


if __name__ == "__main__":
    main()

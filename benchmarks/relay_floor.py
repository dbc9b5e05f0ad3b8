"""Glove to frame, and the CPU of mapper and synthesizer, beside nodes that do no work.

One floor handles message objects, as ROS programs do. The other passes on bytes, unread.
"""

import argparse
import os
import time

import numpy as np
import psutil
from glovetalk.msg import FormantFrame
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from rclpy.time import Time

from benchmarks.stage import cpu_s, measure_promptly, stage, start_floor_node
from glovetalk_ros.model.sensors import RATE_HZ, SLOTS
from glovetalk_ros.nodes.runtime.base import GloveTalkNode, running
from glovetalk_ros.nodes.runtime.messages import SlotPublisher
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping

TEXT = "The birch canoe slid on the smooth planks."
FLOORS = ("objects", "bytes")


class Probe:
    """Plays a sentence into one namespace, and times each glove sample's frame."""

    def __init__(self, node: GloveTalkNode, namespace: str) -> None:
        self.delays_ms: list[float] = []
        self.sent = 0
        self._inputs = SlotPublisher(Node("player", namespace=namespace), SLOTS)
        self._glove_ns = 0
        node.create_subscription(
            FormantFrame, f"{namespace}/formants", self._on_frame, qos_profile_sensor_data
        )

    def send(self, gestures) -> None:
        row = self.sent % len(gestures)
        self.sent += 1
        self._inputs.publish(
            position_m=gestures.position_m[row],
            contacts=gestures.contacts[row],
            pedal=gestures.pedal[row],
        )
        self._glove_ns = time.time_ns()
        self._inputs.publish(joints_rad=gestures.joints_rad[row].tolist(), stamp_ns=self._glove_ns)

    def _on_frame(self, frame: FormantFrame) -> None:
        if self._glove_ns and Time.from_msg(frame.header.stamp).nanoseconds == self._glove_ns:
            self.delays_ms.append((time.time_ns() - self._glove_ns) / 1e6)
            self._glove_ns = 0


def play(node: GloveTalkNode, probes: list[Probe], gestures, duration_s: float) -> None:
    """The probes take turns, so all meet the same load."""
    due_s = time.monotonic()
    for turn in range(round(duration_s * RATE_HZ * len(probes))):
        probes[turn % len(probes)].send(gestures)
        due_s += 1 / RATE_HZ / len(probes)
        while (left_s := due_s - time.monotonic()) > 0:
            node.spin_once(left_s)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30)
    seconds = parser.parse_args().seconds
    gestures = perform(TEXT, load_mapping("builtin")).gestures
    with stage() as (graph, _):
        up = graph.up("external", "output:=system")
        paths = [f"{kind}/{name}" for kind in FLOORS for name in ("relay", "sink")]
        started = [start_floor_node(graph, path) for path in paths]
        floors = [psutil.Process(each.pid) for each in started if each.wait_for_line("ready")]
        up.wait_for_line("playing on")
        ours = [psutil.Process(up.pid_of(name)) for name in ("mapper", "synthesizer")]
        os.environ["ROS_DOMAIN_ID"] = str(graph.domain_id)
        with running(lambda: GloveTalkNode("probe"), []) as node:
            probes = [Probe(node, ""), *(Probe(node, f"/{kind}") for kind in FLOORS)]
            measure_promptly()
            while min(len(probe.delays_ms) for probe in probes) < 200:
                play(node, probes, gestures, 1)
            for probe in probes:
                probe.delays_ms, probe.sent = [], 0
            before_s = np.array([cpu_s(each) for each in ours + floors])
            play(node, probes, gestures, seconds)
            shares = ([cpu_s(each) for each in ours + floors] - before_s) / seconds * 100

    print(f"{'':28}{'ours':>8}", *(f"{kind:>8}{'ratio':>7}" for kind in FLOORS), " target")
    rows = [
        (f"glove to frame, {name} (ms)", *(np.percentile(p.delays_ms, at) for p in probes))
        for name, at in (("median", 50), ("p99", 99))
    ]
    rows.append(("CPU of both (% of a core)", *shares.reshape(-1, 2).sum(axis=1)))
    for name, mine, *theirs in rows:
        print(f"{name:28}{mine:8.2f}", *(f"{x:8.2f}{mine / x:7.2f}" for x in theirs), " 1.3")
    print(f"the mapper took {shares[0]:.1f}%, and the synthesizer with its audio {shares[1]:.1f}%")
    answered = [f"{len(probe.delays_ms) / probe.sent:.2%}" for probe in probes]
    print("glove samples answered before the next: {}; by the floors {} and {}".format(*answered))


if __name__ == "__main__":
    main()

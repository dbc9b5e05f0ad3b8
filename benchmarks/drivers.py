"""Each serial driver's delay and CPU, beside a floor: a bare node that publishes on any bytes.

    python -m benchmarks.drivers [--seconds 5]

The delay runs from the write of a record's last byte to DDS's own stamp on the published message.
Recovery runs from plugging the device in again to the first message. The device sends 100 records
a second, and then ten times as many, which no real serial line could carry.
"""

import argparse
import os
import sys
import tempfile
import time
import tty
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from glovetalk_ros.nodes.runtime.endpoints import message_class

DRIVERS = {
    "floor": ("lucidgloves", "glove"),
    "cyberglove": ("cyberglove-22", "glove"),
    "polhemus": ("fastrak", "tracker"),
    "lucidgloves": ("lucidgloves", "glove"),
    "firmata": ("firmata", "pedal"),
}


def run_floor(path: str) -> None:
    import rclpy
    import serial
    from sensor_msgs.msg import JointState

    from glovetalk_ros.model.sensors import JOINTS
    from glovetalk_ros.nodes.runtime.joining import join_graph

    node = join_graph(lambda: rclpy.create_node("floor"), [], ExitStack())
    publisher = node.create_publisher(JointState, "glove/joints", 5)
    message = JointState(name=JOINTS, position=[0.0] * len(JOINTS))
    port = serial.Serial(path, 115200)
    tty.setraw(port.fd)
    os.set_blocking(port.fd, True)
    while os.write(port.fd, b"\n") and os.read(port.fd, 4096):
        publisher.publish(message)


def measure(driver: str, seconds: float) -> dict[str, float]:
    import psutil

    from glovetalk_ros.transport.topics import TOPICS
    from test.devices.workbench import Workbench
    from test.live.graph import Graph
    from test.live.waiting import wait_for

    model, slot = DRIVERS[driver]
    written_ns, published_ns, figures = [], [], {}
    with tempfile.TemporaryDirectory() as scratch, Graph(scratch) as graph:
        bench = graph.enter_context(Workbench(model, Path(scratch)))
        bench.plug()
        write = bench.port.write
        bench.port.write = lambda data: (data and written_ns.append(time.time_ns()), write(data))
        graph.outsider().node.create_subscription(
            message_class(TOPICS[slot]),
            TOPICS[slot],
            lambda _, info: published_ns.append(info["source_timestamp"]),
            100,
            raw=True,
        )
        if driver == "floor":
            node = graph.start(sys.executable, "-m", __spec__.name, "--floor", bench.path)
        else:
            node = graph.node(driver, port=bench.path)
        wait_for(lambda: len(published_ns) > 100, lambda: node.output)
        process = psutil.Process(node.pid)
        for rate_hz in (100, 1000):
            bench.port.emulator.rate_hz = rate_hz
            first, cpu_s = len(published_ns), sum(process.cpu_times()[:2])
            time.sleep(seconds)
            figures[f"cpu {rate_hz}"] = 100 * (sum(process.cpu_times()[:2]) - cpu_s) / seconds
            published, written = np.array(published_ns[first:]), np.array(written_ns)
            delays_ms = (published - written[np.searchsorted(written, published) - 1]) / 1e6
            figures[f"median {rate_hz}"], figures[f"p99 {rate_hz}"] = np.percentile(
                delays_ms, (50, 99)
            )
            figures[f"sent {rate_hz}"] = len(published) / seconds
        figures["memory"] = process.memory_info().rss / 1e6
        figures["recovery"] = np.nan
        if driver != "floor":
            bench.unplug()
            time.sleep(1)
            plugged_ns = time.time_ns()
            bench.plug()
            back_ns = wait_for(lambda: [each for each in published_ns if each > plugged_ns])[0]
            figures["recovery"] = (back_ns - plugged_ns) / 1e9
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5.0)
    parser.add_argument("--floor", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.floor:
        run_floor(arguments.floor)
        return
    print("| Driver | Median ms | p99 ms | CPU % | At 1 kHz: CPU %, messages/s | MB | Recovery s |")
    print("|---|---|---|---|---|---|---|")
    floor = {}
    for driver in DRIVERS:
        figures = measure(driver, arguments.seconds)
        floor = floor or figures
        cells = [
            f"{figures[name]:.2f} ({figures[name] / floor[name]:.1f}x)"
            for name in ("median 100", "p99 100", "cpu 100")
        ]
        print(
            f"| {driver} | {' | '.join(cells)} | {figures['cpu 1000']:.0f}, "
            f"{figures['sent 1000']:.0f} | {figures['memory']:.0f} | {figures['recovery']:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""Record a long live take: is every message there, and what does the recorder cost?

An outside program plays a sentence again and again, and counts what it sends and hears.
"""

import argparse
import sys
import time
from collections import Counter
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from glovetalk.msg import FormantFrame

from glovetalk_ros.model.sensors import RATE_HZ, SLOTS
from glovetalk_ros.transport.topics import FRAMES, TOPICS
from glovetalk_ros.transport.wire import Decoder
from test.live.graph import Graph
from test.live.outsider import Outsider
from test.live.waiting import wait_for
from test.recordings.bags import errors_against_live, performance, read_messages


def play(player: Outsider, row_count: int) -> None:
    gestures, _ = performance()
    start_s = time.monotonic()
    for tick in range(row_count):
        time.sleep(max(start_s + tick / RATE_HZ - time.monotonic(), 0))
        row = tick % len(gestures)
        for slot in reversed(SLOTS):
            player.send(
                slot,
                joints_rad=gestures.joints_rad[row],
                position_m=gestures.position_m[row],
                contacts=gestures.contacts[row],
                pedal=gestures.pedal[row],
            )


def cpu_s(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    row_count = round(parser.parse_args().minutes * 60 * RATE_HZ)
    with TemporaryDirectory() as scratch, Graph(scratch) as graph:
        take = graph.directory / "take"
        rig, player = graph.up("external", f"record:={take}", "output:=none"), graph.outsider()
        publishers = [player.publisher(slot) for slot in SLOTS]
        wait_for(lambda: all(each.get_subscription_count() >= 2 for each in publishers), "the rig")
        play(player, 2 * RATE_HZ)
        heard = []
        player.node.create_subscription(FormantFrame, FRAMES, heard.append, 1000, raw=True)
        recorder, mapper = (psutil.Process(rig.pid_of(name)) for name in ("recorder", "mapper"))

        start_ns, before_mb = time.time_ns(), recorder.memory_info().rss / 2**20
        before_s = cpu_s(recorder), cpu_s(mapper)
        play(player, row_count)
        recorder_s, mapper_s = cpu_s(recorder) - before_s[0], cpu_s(mapper) - before_s[1]
        after_mb = recorder.memory_info().rss / 2**20
        frames = list(heard)
        time.sleep(0.5)
        rig.interrupt()

        messages = read_messages(take)
        decoders = {topic: Decoder(topic) for topic in (*TOPICS.values(), FRAMES)}
        found = [(topic, *decoders[topic](raw)) for _, topic, raw in messages if topic in decoders]
        counts = Counter(topic for topic, stamp_ns, _ in found if stamp_ns >= start_ns)
        lost = {topic: row_count - counts[topic] for topic in TOPICS.values()}
        recorded = Counter(raw for _, topic, raw in messages if topic == FRAMES)
        lost[FRAMES] = (Counter(frames) - recorded).total()
        errors = 100 * np.percentile(errors_against_live(take), [50, 90, 99])
        size_mb = sum(path.stat().st_size for path in take.iterdir()) / 2**20

    minutes = row_count / RATE_HZ / 60
    print(f"lost of {row_count} on each input and {len(frames)} frames: {lost}")
    print(f"recorder CPU: {recorder_s / minutes / 0.6:.1f}% of a core, ", end="")
    print(f"{recorder_s / mapper_s:.2f} times the mapper's")
    print(f"recorder memory: {before_mb:.0f} MB, then {after_mb:.0f} MB")
    print(f"take: {size_mb / minutes:.1f} MB a minute")
    print("offline against live, % of range: median {:.2f}, p90 {:.2f}, p99 {:.2f}".format(*errors))
    return int(any(lost.values()))


if __name__ == "__main__":
    sys.exit(main())

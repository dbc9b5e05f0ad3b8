"""From publishing an input to the first audio sample that it changes, through PortAudio and JACK.

A steady vowel with no breath repeats exactly every 400 samples, so a change shows at once in the
difference between one period and the last. The device's own output latency is reported apart.
"""

import argparse
import os
import time

import numpy as np
import psutil

from benchmarks.stage import BLOCK_FRAMES, RATE_HZ, measure_promptly, sleep_until, stage
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, SLOTS
from glovetalk_ros.nodes.runtime.base import GloveTalkNode, running
from glovetalk_ros.nodes.runtime.messages import SlotPublisher
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.training.fingers import built_in_shapes

PERIOD = 400
TICK_S = 0.01
SETTLING_TICKS, HOLDING_TICKS = 30, 4
TARGETS_MS = {"glove": 5, "contact": 5, "pedal": 5, "tracker": 6}


def trials() -> dict[str, tuple[dict, dict]]:
    """For each kind of event, the state before it and what it changes."""
    places = np.array([[0.0, 0.0], [0.4, 0.3]])
    here, there = load_mapping("builtin").reach.position_m(places, np.full(2, RATE_HZ / PERIOD))
    vowel = {
        "joints_rad": [0.0] * len(JOINTS),
        "position_m": here,
        "contacts": [False] * len(CONTACTS),
        "pedal": 1.0,
    }
    return {
        "glove": (vowel, {"joints_rad": list(built_in_shapes()["L"])}),
        "contact": (vowel, {"contacts": [name == "d" for name in CONTACTS]}),
        "pedal": (vowel | {"pedal": 0.0}, {"pedal": 1.0}),
        "tracker": (vowel, {"position_m": there}),
    }


class Player:
    """Publishes all four inputs at 100 Hz, and events between those times."""

    def __init__(self, inputs: SlotPublisher) -> None:
        self._inputs = inputs
        self._random = np.random.default_rng(0)
        self._tick_s = time.monotonic()

    def hold(self, state: dict, ticks: int) -> None:
        for _ in range(ticks):
            # A little off 100 Hz, so that ticks meet audio blocks at every phase.
            self._tick_s = max(self._tick_s + TICK_S * 1.0007, time.monotonic())
            sleep_until(self._tick_s)
            self._inputs.publish(**state)

    def event(self, before: dict, change: dict) -> float:
        """Return the moment at which the change was published."""
        self.hold(before, SETTLING_TICKS)
        if "joints_rad" in change:
            self._tick_s += TICK_S
            sleep_until(self._tick_s)
        else:
            sleep_until(self._tick_s + self._random.uniform(0, TICK_S))
        published_s = time.monotonic()
        self._inputs.publish(**change)
        self.hold(before | change, HOLDING_TICKS)
        return published_s

    def play(self, kinds: dict, count: int) -> list[dict[str, float]]:
        self.hold(kinds["glove"][0], 200)
        return [{kind: self.event(*kinds[kind]) for kind in kinds} for _ in range(count)]


def lower_priority(*nodes: psutil.Process) -> None:
    """As where the system grants the nodes no real-time priority. The audio thread loses it too."""
    for thread in (each for node in nodes for each in node.threads()):
        os.sched_setscheduler(thread.id, os.SCHED_OTHER, os.sched_param(0))


def delay_ms(samples: np.ndarray, times_s: np.ndarray, published_s: float) -> float:
    """Infinite if nothing changed while the event was held."""
    start = int(np.searchsorted(times_s, published_s))
    window = samples[start - 3 * PERIOD : start + round(HOLDING_TICKS * TICK_S * RATE_HZ)]
    change = np.abs(window[PERIOD:] - window[:-PERIOD])
    changed = np.flatnonzero(change[2 * PERIOD :] > 3 * change[: 2 * PERIOD].max() + 1e-6)
    return (times_s[start + changed[0]] - published_s) * 1000 if len(changed) else np.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200, help="of each kind")
    count, kinds = parser.parse_args().events, trials()
    with stage() as (graph, server):
        from benchmarks.jack_ear import JackEar  # it loads JACK, which is now known to be there

        voice = graph.directory / "clear.yaml"
        voice.write_text("breath: 0")
        up = graph.up("external", "output:=system", f"voice:={voice}")
        granted = up.wait_for_line("playing on").split("(")[-1].strip(")\n")
        os.environ.update(server.env, ROS_DOMAIN_ID=str(graph.domain_id))
        with running(lambda: GloveTalkNode("probe"), []) as node:
            inputs = SlotPublisher(node, SLOTS)
            player = Player(inputs)
            while not all(each.get_subscription_count() for each in inputs.publishers.values()):
                player.hold(kinds["glove"][0], 10)
            measure_promptly()
            ear = JackEar(server.player_port(), 20 + count * len(kinds))
            runs = {"as started": player.play(kinds, count)}
            lower_priority(*up.nodes().values())
            runs["without real-time priority"] = player.play(kinds, count)
            samples, times_s = ear.finish()

    block_ms = BLOCK_FRAMES / RATE_HZ * 1000
    print(f"{count} events of each kind; granted output latency {granted}, not included")
    print(f"{'ms':18}{'median':>8}{'p99':>8}{'most':>8}  target for p99")
    print(f"{'floor: next block':18}{block_ms / 2:8.2f}{block_ms * 0.99:8.2f}{block_ms:8.2f}")
    for priority, events in runs.items():
        print(f"{priority}:")
        for kind, target_ms in TARGETS_MS.items():
            delays_ms = [delay_ms(samples, times_s, event[kind]) for event in events]
            figures = np.percentile(delays_ms, (50, 99, 100), method="nearest")
            print(f"  {kind:16}{''.join(f'{figure:8.2f}' for figure in figures)}  {target_ms}")


if __name__ == "__main__":
    main()

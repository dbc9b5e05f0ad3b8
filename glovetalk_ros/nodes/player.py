"""Feeds a take into the live graph, without ever sharing a topic with a live source."""

import math
import time
from collections import deque
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray

from glovetalk_ros.model.sensors import STALE_AFTER_S
from glovetalk_ros.nodes.runtime.base import GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.recordings.replay_schedule import Cue, ReplaySchedule, choose_topics
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.progress import progress
from glovetalk_ros.transport.topics import ASSIST, CONFIG, DIAGNOSTICS, FRAMES, PITCH, TOPICS
from glovetalk_ros.transport.wire import STAMP, shift_stamp

_LISTENER_WAIT_S = 5.0
_DISCOVERY_S = 0.7
_CHECK_EVERY_S = 0.05
# After a longer hold-up the take carries on from where it was, rather than rushing to catch up.
_LATEST_S = 0.05
_ASSIST_PEDAL = ASSIST + TOPICS["pedal"]


class ReplayNode(GloveTalkNode):
    def __init__(self, **defaults: Any) -> None:
        super().__init__("player")

        def option(name: str, default: Any, description: str) -> Any:
            return self.parameter(name, defaults.get(name, default), description)

        directory = option("directory", "", "The take to play.")
        player = option("player", "", "The namespace to read, if the bag holds several players.")
        slots = option("slots", [], "The slots to play, and pitch. Empty for all.")
        frames = option("frames", False, "Play the recorded frames instead of the inputs.")
        rate = option("rate", 1.0, "Speed, as a multiple of the recorded speed.")
        start_s = option("start", 0.0, "Seconds to skip.")
        loop = option("loop", False, "Play again and again.")
        if not directory:
            raise GloveTalkError("the player needs the parameter 'directory'")
        with ExitStack() as stack:
            take = stack.enter_context(open_take(Path(directory).expanduser(), player or None))
            self._schedule = ReplaySchedule(
                take, choose_topics(take, slots, frames), rate, start_s, loop
            )
            self._config = take.first(CONFIG)
            self._open_take = stack.pop_all()
        self._outputs: dict[str, Any] = {}
        self._own_stamps: deque[bytes] = deque(maxlen=200)
        self._assistant_heard_s = -math.inf

    def play(self) -> None:
        """Play to the end, or until the node is told to finish."""
        self._connect()
        if self.finished:
            return
        print(f"Playing {self._schedule.take.path} on {', '.join(self._outputs)}", flush=True)
        origin_s = time.monotonic()
        with progress("Playing", self._schedule.length_s, in_logs=False) as bar:
            for cue in self._schedule.cues():
                self._sleep_until(origin_s + cue.due_s)
                if self.finished:
                    return
                if (late_s := time.monotonic() - origin_s - cue.due_s) > _LATEST_S:
                    origin_s += late_s
                self._publish(cue)
                bar.update(cue.due_s % self._schedule.length_s - bar.n)
        self._sleep_until(time.monotonic() + STALE_AFTER_S)  # the last messages are on their way

    def health(self) -> Health:
        return Health(message="playing", values={"take": self._schedule.take.path})

    def close(self) -> None:
        self._open_take.close()

    def _connect(self) -> None:
        give_up_s = time.monotonic() + _LISTENER_WAIT_S
        names = [self.resolve_topic_name(topic) for topic in self._schedule.topics]
        while not (self.finished or any(map(self.count_subscribers, names))):
            if time.monotonic() > give_up_s:
                self.get_logger().warning("nothing is listening; start a graph with 'glovetalk up'")
                break
            self.spin_once()
        self._await_live_sources()
        self._give_way()
        self.every(_CHECK_EVERY_S, self._give_way)
        subscribe(self, CONFIG, self._on_config)
        subscribe(self, _ASSIST_PEDAL, self._on_assist, raw=True)
        # Subscribers drop what comes before they too have discovered the new publishers.
        self._sleep_until(time.monotonic() + _DISCOVERY_S / 2)

    def _await_live_sources(self) -> None:
        """Discovery can take seconds, so wait for every publisher that the mapper says it hears."""
        mapper = f"{self.resolve_topic_name('mapper').lstrip('/')}: status"
        rates_hz: dict[str, str] = {}

        def on_report(report: DiagnosticArray) -> None:
            for status in report.status:
                if status.name == mapper:
                    rates_hz.update({each.key: each.value for each in status.values})

        def undiscovered(topic: str) -> bool:
            heard = rates_hz.get(f"{topic} (Hz)") != "0"
            return heard and not self.count_publishers(self.resolve_topic_name(topic))

        reports = subscribe(self, DIAGNOSTICS, on_report, 50)
        give_up_s = time.monotonic() + _LISTENER_WAIT_S
        self._sleep_until(time.monotonic() + _DISCOVERY_S)
        if self.count_publishers(self.resolve_topic_name(FRAMES)):
            while not self.finished and time.monotonic() < give_up_s:
                if not any(map(undiscovered, TOPICS.values())):
                    break
                self.spin_once()
        self.destroy_subscription(reports)

    def _give_way(self) -> None:
        """Leave each topic that has a live publisher, even one that has only just started."""
        schedule = self._schedule
        for topic in set(schedule.topics) - schedule.taken:
            if self.count_publishers(self.resolve_topic_name(topic)) > (topic in self._outputs):
                schedule.taken.add(topic)
                if topic == PITCH:
                    self.get_logger().warning("pitch has a live source, so the take's is left out")
        if FRAMES in schedule.taken:
            raise GloveTalkError(
                f"recorded frames cannot be played while a mapper publishes {FRAMES}; use "
                "'glovetalk render', or run the synthesizer alone: "
                "python -m glovetalk_ros.nodes.synthesizer"
            )
        routes = list(filter(None, map(schedule.route, schedule.topics)))
        for topic in self._outputs.keys() - routes:
            self.destroy_publisher(self._outputs.pop(topic))
        for topic in routes:
            if topic not in self._outputs:
                self._outputs[topic] = publisher(self, topic)

    def _on_config(self, live: Any) -> None:
        if self._config and self._config.profile != live.profile:
            self.get_logger().warning(
                f"the live profile ({live.profile_name}) is not the one in the take "
                f"({self._config.profile_name}), so it may sound different"
            )

    def _on_assist(self, raw: bytes) -> None:
        if raw[STAMP] not in self._own_stamps:
            self._assistant_heard_s = time.monotonic()

    def _publish(self, cue: Cue) -> None:
        phrase_playing = time.monotonic() - self._assistant_heard_s < STALE_AFTER_S
        if cue.topic not in self._outputs or (phrase_playing and cue.topic.startswith(ASSIST)):
            return
        # Each message keeps the delay that it had, which is how the mapper tells a late press.
        raw = shift_stamp(cue.raw, time.time_ns() - cue.recorded_ns)
        if cue.topic == _ASSIST_PEDAL:
            self._own_stamps.append(raw[STAMP])
        self._outputs[cue.topic].publish(raw)

    def _sleep_until(self, due_s: float) -> None:
        while not self.finished and (left_s := due_s - time.monotonic()) > 0:
            self.spin_once(left_s)


if __name__ == "__main__":
    run_node(ReplayNode, ReplayNode.play)

"""Feeds a take into the live graph, without ever sharing a topic with a live source."""

import math
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from glovetalk_ros.model.sensors import SLOTS, STALE_AFTER_S
from glovetalk_ros.nodes.runtime import loan
from glovetalk_ros.nodes.runtime.base import GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.nodes.runtime.listeners import ListenerWait
from glovetalk_ros.recordings.replay_schedule import Cue, ReplaySchedule, choose_topics
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.support import realtime
from glovetalk_ros.support.clock import StallWatch, elapsed_s
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.parameters import convert
from glovetalk_ros.support.progress import progress
from glovetalk_ros.transport.topics import (
    ASSIST,
    HEARD,
    INPUTS,
    LENDABLE,
    LENT_CONFIG,
    LENT_VOICE,
    PITCH,
    TOPICS,
    VOICE,
)
from glovetalk_ros.transport.wire import NS_PER_S, STAMP, shift_stamp

_LISTENER_WAIT_S = 5.0
_DISCOVERY_S = 0.7
_CHECK_EVERY_S = 0.05
# After a short hold-up the take carries on from where it was, rather than rushing to catch up.
_LATEST_S = 0.05
# A faster take is too much work to be put before every other program.
_FASTEST_URGENT_RATE = 2.0
_ASSIST_PEDAL = ASSIST + TOPICS["pedal"]


class ReplayNode(GloveTalkNode):
    def __init__(self, **defaults: Any) -> None:
        super().__init__("player")

        def option(name: str, default: Any, description: str, **rules: Any) -> Any:
            given = convert(name, defaults.get(name, default), default)
            return self.parameter(name, given, description, **rules)

        directory = option("directory", "", "The take to play.")
        player = option("player", "", "The namespace to read, if the bag holds several players.")
        slots = option("slots", [], "The slots to play, and pitch. Empty for all.")
        frames = option("frames", False, "Play the recorded frames instead of the inputs.")
        rate = option("rate", 1.0, "Speed, as a multiple of the recorded speed.")
        start_s = option("start", 0.0, "Seconds to skip.")
        loop = option("loop", False, "Play again and again.")
        live = option("live", [], "What to take from the graph, not the take.", choices=LENDABLE)
        if not directory:
            raise GloveTalkError("the player needs the parameter 'directory'")
        with ExitStack() as stack:
            take = stack.enter_context(open_take(Path(directory).expanduser(), player or None))
            topics = choose_topics(take, slots, frames)
            if not {INPUTS[each].source for each in topics if each in INPUTS} >= set(SLOTS):
                live = [*live, "profile"]  # a live hand or foot needs its own
            self._schedule = ReplaySchedule(take, topics, rate, start_s, loop, live)
            self._open_take = stack.pop_all()
        self._outputs: dict[str, Any] = {}
        self._listeners = ListenerWait(self)
        self._loans = self._schedule.settings.loans_at(start_s)
        self._lenders = {topic: publisher(self, topic) for topic in self._loans}
        self._stall = StallWatch()
        self._own_stamps: deque[bytes] = deque(maxlen=200)
        self._assistant_heard_s = -math.inf

    def play(self, started: Callable[[], None] = lambda: None) -> None:
        """Play to the end, or until the node is told to finish. A restart plays nothing again."""
        if self.restarted:
            return
        self._connect()
        if self.finished:
            return
        print(f"Playing {self._schedule.take.path} on {', '.join(self._outputs)}", flush=True)
        started()
        if self._schedule.rate <= _FASTEST_URGENT_RATE:
            realtime.raise_process()
        origin_s, self._stall = time.monotonic(), StallWatch()
        with progress("Playing", self._schedule.length_s, in_logs=False) as bar:
            for cue in self._schedule.cues():
                self._sleep_until(origin_s + cue.due_s)
                if self.finished:
                    return
                if (late_s := time.monotonic() - origin_s - cue.due_s) > _LATEST_S:
                    origin_s += late_s
                self._publish(cue)
                bar.update(cue.due_s % self._schedule.length_s - bar.n)

    def health(self) -> Health:
        return Health(message="playing", values={"take": self._schedule.take.path})

    def close(self) -> None:
        time.sleep(2 * STALE_AFTER_S)  # the last sound must die away before the loans end
        self._open_take.close()

    def _connect(self) -> None:
        self._wait_for(self._listeners.ready, math.inf)
        names = [self.resolve_topic_name(topic) for topic in self._schedule.topics]
        if not self._wait_for(lambda: any(map(self.count_subscribers, names))):
            self.get_logger().warning("nothing is listening; start a graph with 'glovetalk up'")
        self._await_live_sources()
        self._give_way()
        self.every(_CHECK_EVERY_S, self._give_way)
        subscribe(self, _ASSIST_PEDAL, self._on_assist, raw=True)
        self._lend()
        self.every(loan.REPEAT_S, self._lend)
        for topic, owned in ((LENT_CONFIG, HEARD), (LENT_VOICE, VOICE)):
            if topic in self._lenders and self._publisher_count(owned):
                self._wait_for(self._lenders[topic].get_subscription_count)
        # Subscribers drop what comes before they too have discovered the new publishers.
        self._wait_for(lambda: False, _DISCOVERY_S / 2)

    def _await_live_sources(self) -> None:
        """Discovery can take seconds, so wait for every publisher that the mapper says it hears."""
        heard: list[list[str]] = []
        reports = subscribe(self, HEARD, lambda slots: heard.append(slots.data.split()))

        def discovered() -> bool:
            if not heard:
                return not self._publisher_count(HEARD)
            return all(self._publisher_count(TOPICS[slot]) for slot in {*heard[-1]} & {*SLOTS})

        self._wait_for(lambda: heard, _DISCOVERY_S)
        self._wait_for(discovered)
        self.destroy_subscription(reports)

    def _give_way(self) -> None:
        """Leave each topic that has a live publisher, even one that has only just started."""
        schedule = self._schedule
        for topic in set(schedule.topics) - schedule.taken:
            if self._publisher_count(topic) > (topic in self._outputs):
                schedule.taken.add(topic)
                if topic == PITCH:
                    self.get_logger().warning("pitch has a live source, so the take's is left out")
        routes = list(filter(None, map(schedule.route, schedule.topics)))
        for topic in self._outputs.keys() - routes:
            self.destroy_publisher(self._outputs.pop(topic))
        for topic in routes:
            if topic not in self._outputs:
                self._outputs[topic] = publisher(self, topic)

    def _publisher_count(self, topic: str) -> int:
        return int(self.count_publishers(self.resolve_topic_name(topic)))

    def _lend(self) -> None:
        for topic, raw in self._loans.items():
            self._lenders[topic].publish(raw)

    def _on_assist(self, raw: bytes) -> None:
        if raw[STAMP] not in self._own_stamps:
            self._assistant_heard_s = time.monotonic()

    def _publish(self, cue: Cue) -> None:
        take_s = (cue.recorded_ns - self._schedule.take.start_ns) / NS_PER_S
        if (loans := self._schedule.settings.loans_at(take_s)) != self._loans:
            self._loans = loans
            self._lend()
        phrase_playing = time.monotonic() - self._assistant_heard_s < STALE_AFTER_S
        if cue.topic not in self._outputs or (phrase_playing and cue.topic.startswith(ASSIST)):
            return
        # Each message keeps the delay that it had, which is how the mapper tells a late press.
        raw = shift_stamp(cue.raw, time.time_ns() - cue.recorded_ns)
        if cue.topic == _ASSIST_PEDAL:
            self._own_stamps.append(raw[STAMP])
        self._outputs[cue.topic].publish(raw)

    def _wait_for(self, condition: Callable[[], object], most_s: float = _LISTENER_WAIT_S) -> bool:
        give_up_s = time.monotonic() + most_s
        while not (self.finished or condition()):
            if time.monotonic() > give_up_s:
                return False
            self.spin_once(_CHECK_EVERY_S)
        return True

    def _sleep_until(self, due_s: float) -> None:
        while not self.finished:
            if self._stall.stalled(elapsed_s()):
                raise GloveTalkError("the machine was held up, so the rest of the take is left out")
            if (left_s := due_s - time.monotonic()) <= 0:
                return
            self.spin_once(left_s)


if __name__ == "__main__":
    run_node(ReplayNode, ReplayNode.play)

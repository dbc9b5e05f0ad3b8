"""Feeds a take into the live graph, without ever sharing a topic with a live source."""

import math
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from glovetalk_ros.errors import GloveTalkError
from glovetalk_ros.nodes.base import LATCHED, NEWEST, RELIABLE, GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.loop import Loop
from glovetalk_ros.nodes.take_types import message_class
from glovetalk_ros.recordings.codec import shift_stamp
from glovetalk_ros.recordings.playback import Cue, Playback, choose_routes, choose_topics
from glovetalk_ros.recordings.progress import progress
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.recordings.topics import ASSIST, CONFIG, FRAMES, PITCH
from glovetalk_ros.sensors import STALE_AFTER_S, TOPICS

_LISTENER_WAIT_S = 5.0
_DISCOVERY_S = 0.7
_CHECK_EVERY_S = 0.02
# After a longer hold-up the take carries on from where it was, rather than rushing to catch up.
_LATEST_S = 0.05
_ASSIST_PEDAL = ASSIST + TOPICS["pedal"]
_STAMP = slice(4, 12)


class Player(GloveTalkNode):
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
            self._topics = choose_topics(take, slots, frames)
            self._playback = Playback(take, rate, start_s, loop)
            self._config = take.first(CONFIG)
            self._open_take = stack.pop_all()
        self._outputs: dict[str, Any] = {}
        self._own_stamps: deque[bytes] = deque(maxlen=200)
        self._assistant_heard_s = -math.inf
        self._loop = Loop(self)

    def play(self) -> None:
        """Play to the end, or until the node is told to finish."""
        routes = self._connect()
        if self.finished:
            return
        print(f"Playing {self._playback.take.path} on {', '.join(self._outputs)}", flush=True)
        origin_s = time.monotonic()
        with progress("Playing", self._playback.length_s) as bar:
            for cue in self._playback.cues(routes):
                self._sleep_until(origin_s + cue.due_s)
                if self.finished:
                    return
                if (late_s := time.monotonic() - origin_s - cue.due_s) > _LATEST_S:
                    origin_s += late_s
                self._publish(cue)
                bar.update(cue.due_s % self._playback.length_s - bar.n)
        self._sleep_until(time.monotonic() + STALE_AFTER_S)  # the last messages are on their way

    def health(self) -> Health:
        return Health(message="playing", values={"take": self._playback.take.path})

    def close(self) -> None:
        self._open_take.close()

    def _connect(self) -> dict[str, str]:
        if not self._wait_for(lambda: any(map(self._subscriber_count, self._topics))):
            self.get_logger().warning("nothing is listening; start a graph with 'glovetalk up'")
        self._sleep_until(time.monotonic() + _DISCOVERY_S)
        routes = choose_routes(self._topics, list(filter(self._has_other_publisher, self._topics)))
        self._check_no_mapper()
        if PITCH in self._topics and PITCH not in routes:
            self.get_logger().warning("pitch has a live source, so the take's pitch is left out")
        for topic in routes.values():
            if topic not in self._outputs:
                self._outputs[topic] = self.create_publisher(message_class(topic), topic, RELIABLE)
        if FRAMES in routes:
            self.every(_CHECK_EVERY_S, self._check_no_mapper)
        else:
            self.create_subscription(message_class(CONFIG), CONFIG, self._on_config, LATCHED)
        if any(topic.startswith(ASSIST) for topic in self._outputs):
            pedal = message_class(_ASSIST_PEDAL)
            self.create_subscription(pedal, _ASSIST_PEDAL, self._on_assist, NEWEST, raw=True)
        # Subscribers drop what comes before they too have discovered the new publishers.
        self._sleep_until(time.monotonic() + _DISCOVERY_S / 2)
        return routes

    def _subscriber_count(self, topic: str) -> int:
        return int(self.count_subscribers(self.resolve_topic_name(topic)))

    def _has_other_publisher(self, topic: str) -> bool:
        return bool(
            self.count_publishers(self.resolve_topic_name(topic)) > (topic in self._outputs)
        )

    def _check_no_mapper(self) -> None:
        if FRAMES in self._topics and self._has_other_publisher(FRAMES):
            raise GloveTalkError(
                f"recorded frames cannot be played while a mapper publishes {FRAMES}; use "
                "'glovetalk render', or run the synthesizer alone: "
                "python -m glovetalk_ros.nodes.synthesizer"
            )

    def _on_config(self, live: Any) -> None:
        if self._config and self._config.profile != live.profile:
            self.get_logger().warning(
                f"the live profile ({live.profile_name}) is not the one in the take "
                f"({self._config.profile_name}), so it may sound different"
            )

    def _on_assist(self, raw: bytes) -> None:
        if raw[_STAMP] not in self._own_stamps:
            self._assistant_heard_s = time.monotonic()

    def _publish(self, cue: Cue) -> None:
        phrase_playing = time.monotonic() - self._assistant_heard_s < STALE_AFTER_S
        if phrase_playing and cue.topic.startswith(ASSIST):
            return
        # Each message keeps the delay that it had, which is how the mapper tells a late press.
        raw = shift_stamp(cue.topic, cue.raw, time.time_ns() - cue.recorded_ns)
        if cue.topic == _ASSIST_PEDAL:
            self._own_stamps.append(raw[_STAMP])
        self._outputs[cue.topic].publish(raw)

    def _wait_for(self, condition: Callable[[], bool]) -> bool:
        give_up_s = time.monotonic() + _LISTENER_WAIT_S
        while not (self.finished or condition()):
            if time.monotonic() > give_up_s:
                return False
            self._sleep_until(time.monotonic() + _CHECK_EVERY_S)
        return True

    def _sleep_until(self, due_s: float) -> None:
        while not self.finished and (left_s := due_s - time.monotonic()) > 0:
            self._loop.run_once(left_s)


if __name__ == "__main__":
    run_node(Player, Player.play)

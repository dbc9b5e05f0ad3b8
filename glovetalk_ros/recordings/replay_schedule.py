"""What to publish, where and when, to feed a take into a live graph."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from glovetalk_ros.model.sensors import RATE_HZ, SLOTS, STALE_AFTER_S
from glovetalk_ros.recordings.bags import decoding
from glovetalk_ros.recordings.take import Take
from glovetalk_ros.recordings.take_settings import TakeSettings
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.transport.topics import ASSIST, FRAMES, INPUTS, PITCH
from glovetalk_ros.transport.wire import NS_PER_S, Decoder

SLOWEST, FASTEST = 0.05, 20.0
# As a driver does, so that a slowed take never looks like a lost device.
_REPEAT_S = 0.05


class Cue(NamedTuple):
    due_s: float  # since playing began
    topic: str
    raw: bytes
    recorded_ns: int  # when the message arrived, by the recorder's clock


def choose_topics(take: Take, slots: Sequence[str], frames: bool) -> list[str]:
    """The inputs of the named slots (all, if none is named), or else the frames."""
    if frames and slots:
        raise GloveTalkError("frames have no slots; choose one or the other")
    sources = {choose("slot", name, (*SLOTS, PITCH)) for name in slots}
    if missing := sources - take.sources:
        raise GloveTalkError(f"{take.path} has nothing for {', '.join(sorted(missing))}")
    if frames or not take.sources:
        take.check_frames()
        return [FRAMES]
    wanted = sources or take.sources
    return [topic for topic in INPUTS if topic in take.topics and INPUTS[topic].source in wanted]


class ReplaySchedule:
    def __init__(
        self,
        take: Take,
        topics: list[str],
        rate: float,
        start_s: float,
        loop: bool,
        live: Sequence[str] = (),
    ) -> None:
        if not SLOWEST <= rate <= FASTEST:
            raise GloveTalkError(f"the rate must be from {SLOWEST} to {FASTEST:g}, not {rate:g}")
        take.check_start(start_s)
        self.take, self.topics = take, topics
        self.taken: set[str] = set()  # topics that have a live publisher; more may be added
        self.length_s = (take.duration_s - start_s + 1 / RATE_HZ) / rate
        self.rate, self._start_s, self._loop = rate, start_s, loop
        self.settings = TakeSettings(take, live)

    def route(self, topic: str) -> str | None:
        """Where a topic goes, if anywhere.

        A slot with a live driver is played through `assist/`, which the mapper prefers while it is
        fresh. Live pitch simply wins, and a mapper gives way to frames by itself.
        """
        if topic not in self.taken or topic.startswith(ASSIST) or topic == FRAMES:
            return topic
        return None if topic == PITCH else ASSIST + topic

    def cues(self) -> Iterator[Cue]:
        """Each message in order, on its route."""
        for lap in count() if self._loop else [0]:
            played = False
            for time_s, topic, raw, arrived_s in self._repeated(self._routed()):
                played = True
                due_s = lap * self.length_s + (time_s - self._start_s) / self.rate
                yield Cue(due_s, topic, raw, self.take.start_ns + round(arrived_s * NS_PER_S))
            if not played:
                return

    def _routed(self) -> Iterator[tuple[float, str, bytes]]:
        decoders = {topic: Decoder(topic) for topic in self.topics}
        arrived_s: dict[str, float] = {}
        with decoding(self.take.path):
            for time_s, topic, raw in self.take.messages(self.topics, self._start_s):
                decoders[topic](raw)  # the live graph is sent nothing that it cannot read
                arrived_s[topic] = time_s
                route = self.route(topic)
                # What the player did with the voice muted was not meant to be heard.
                if not route or self.settings.muted_at(time_s):
                    continue
                # On a shared route, the take's own assistant comes first, as it did then.
                if route == topic or time_s - arrived_s.get(route, -math.inf) >= STALE_AFTER_S:
                    yield time_s, route, raw

    def _repeated(
        self, messages: Iterator[tuple[float, str, bytes]]
    ) -> Iterator[tuple[float, str, bytes, float]]:
        step_s = _REPEAT_S * self.rate if self.rate < 1 else math.inf
        repeats: dict[str, tuple[float, str, bytes, float]] = {}
        for time_s, topic, raw in messages:
            while repeats and (repeat := min(repeats.values()))[0] < time_s:
                due_s, name, _, arrived_s = repeat
                del repeats[name]
                if due_s - arrived_s < STALE_AFTER_S:
                    yield repeat
                    repeats[name] = (due_s + step_s, *repeat[1:])
            yield time_s, topic, raw, time_s
            repeats[topic] = (time_s + step_s, topic, raw, time_s)

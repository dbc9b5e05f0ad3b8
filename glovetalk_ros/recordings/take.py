"""One player's topics within a bag, whatever else the bag holds."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rosbags.interfaces import Connection, MessageDefinitionFormat
from rosbags.typesys import get_types_from_msg

from glovetalk_ros.recordings.bag import Bag
from glovetalk_ros.recordings.bags import decoding, open_bag, reading
from glovetalk_ros.recordings.codec import decode, typestore
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.transport.topics import FRAMES, INPUTS, RECORDED
from glovetalk_ros.transport.wire import NS_PER_S

MAX_HOURS = 24


class Take:
    """Topics are relative here, and times are seconds since the first on any player's topic."""

    def __init__(self, path: Path, bag: Bag, namespace: str | None) -> None:
        self.path = path
        self._bag = bag
        self._connections = _choose_player(path, bag.connections, namespace)
        self.topics = {topic for topic, _ in self._connections}
        self.sources = {INPUTS[topic].source for topic in self.topics & INPUTS.keys()}
        with reading(path):
            self.start_ns, end_ns = _span_ns(bag)
        self.duration_s = (end_ns - self.start_ns) / NS_PER_S
        if self.duration_s > MAX_HOURS * 3600:
            raise GloveTalkError(
                f"{path} spans {self.duration_s / 3600:.0f} hours, and the limit is {MAX_HOURS}; "
                "was the clock set while it was recorded?"
            )
        with reading(path):
            for _, connection in self._connections:
                _check_definition(path, connection)

    def messages(
        self, topics: Collection[str], start_s: float = 0.0
    ) -> Iterator[tuple[float, str, bytes]]:
        """(arrival, topic, serialized message) in the order of arrival."""
        wanted = [each for topic, each in self._connections if topic in topics]
        topic_of = {each.topic: topic for topic, each in self._connections}
        if not wanted:
            return
        start_ns = self.start_ns
        time_ns = start_ns + round(start_s * NS_PER_S)
        with reading(self.path), closing(self._bag.messages(wanted, time_ns)) as messages:
            for arrival_ns, name, raw in messages:
                if arrival_ns > time_ns:  # the files of a split bag may overlap a little
                    time_ns = arrival_ns
                yield (time_ns - start_ns) / NS_PER_S, topic_of[name], raw

    def first(self, topic: str) -> Any:
        """A topic's first message, decoded, or None."""
        with decoding(self.path):
            return next((decode(topic, raw) for *_, raw in self.messages([topic])), None)

    def check_frames(self) -> None:
        if FRAMES not in self.topics:
            raise GloveTalkError(f"{self.path} has no recorded frames ({FRAMES})")

    def check_start(self, start_s: float) -> None:
        if not 0 <= start_s <= self.duration_s:
            raise GloveTalkError(
                f"cannot start at {start_s:g} s: {self.path} lasts {self.duration_s:.2f} s"
            )


@contextmanager
def open_take(path: Path, namespace: str | None = None) -> Iterator[Take]:
    """Open a bag, repairing it if need be. `namespace` chooses among several players."""
    with open_bag(path) as bag:
        yield Take(path, bag, namespace)


def _topic_of(connection: Connection) -> str | None:
    """Which of our topics it is, in whatever namespace, if it is one."""
    name = "/" + connection.topic.lstrip("/")
    longest_first = sorted(RECORDED, key=len, reverse=True)  # assist/pedal also ends in /pedal
    topic = next((each for each in longest_first if name.endswith(f"/{each}")), None)
    return topic if topic and connection.msgtype == RECORDED[topic].type_name else None


def _span_ns(bag: Bag) -> tuple[int, int]:
    """The first and last arrivals on our topics. Others may have run for much longer."""
    ours = [each for each in bag.connections if _topic_of(each)]
    if len(ours) == len(bag.connections):
        return bag.first_ns, bag.last_ns
    with closing(bag.messages(ours)) as messages:
        first_ns = next(messages)[0]
    last_ns, back_ns = None, NS_PER_S
    while last_ns is None:
        from_ns, back_ns = max(bag.last_ns - back_ns, first_ns), 2 * back_ns
        last_ns = max((time_ns for time_ns, *_ in bag.messages(ours, from_ns)), default=None)
    return first_ns, last_ns


def _choose_player(
    path: Path, connections: list[Connection], namespace: str | None
) -> list[tuple[str, Connection]]:
    players = defaultdict(list)
    for connection in connections:
        if topic := _topic_of(connection):
            name = "/" + connection.topic.lstrip("/")
            players[name.removesuffix(f"/{topic}") or "/"].append((topic, connection))
    playable = sorted(
        name
        for name, found in players.items()
        if any(topic in INPUTS or topic == FRAMES for topic, _ in found)
    )
    if not playable:
        held = sorted({each.topic for each in connections})
        raise GloveTalkError(
            f"{path} has none of the Glove-Talk topics that can be played, such as glove/joints "
            f"or formants; it holds {', '.join(held[:10]) or 'no messages'}"
        )
    if namespace is not None:
        return players[choose("namespace", "/" + namespace.strip("/"), playable)]
    # Another robot's /gimbal/pitch is no second player.
    ours = [name for name in playable if any(_is_ours(each) for _, each in players[name])]
    candidates = ours or playable
    if len(candidates) > 1:
        raise GloveTalkError(
            f"{path} holds several players; choose one with --player: {', '.join(candidates)}"
        )
    return players[candidates[0]]


def _is_ours(connection: Connection) -> bool:
    return connection.msgtype.startswith("glovetalk/")


def _check_definition(path: Path, connection: Connection) -> None:
    if _is_ours(connection) and connection.msgdef.format == MessageDefinitionFormat.MSG:
        name, text = connection.msgtype, connection.msgdef.data
        if text and get_types_from_msg(text, name)[name][1] != typestore().fielddefs[name][1]:
            raise GloveTalkError(
                f"{path} has other fields in {name} than this release has, so a newer version "
                "recorded it; upgrade Glove-Talk"
            )

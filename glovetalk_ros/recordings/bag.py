"""A finished bag's messages. Its files are opened in turn, so memory does not grow with it."""

import heapq
from collections.abc import Collection, Generator, Iterator, Sequence
from pathlib import Path

import zstandard
from mcap.reader import make_reader
from rosbags.interfaces import Connection
from rosbags.rosbag2 import Reader

Entry = tuple[int, str, bytes]  # arrival in nanoseconds, topic, serialized message

# A file with no index is in the order of writing, which is only nearly that of arrival.
_DISORDER_NS = 10**9


class Bag:
    """The files are believed, wherever the bag's metadata describes them differently."""

    def __init__(self, paths: Sequence[Path], compressed_messages: bool = False) -> None:
        self._parts = [part for part in map(_Part, paths) if part.connections]
        self._compressed_messages = compressed_messages
        self.connections = [each for part in self._parts for each in part.connections]
        self.first_ns = min((part.first_ns for part in self._parts), default=0)
        self.last_ns = max((part.last_ns for part in self._parts), default=0)

    def messages(
        self, connections: Collection[Connection], start_ns: int = 0
    ) -> Generator[Entry, None, None]:
        wanted = {(each.topic, each.msgtype) for each in connections}
        for part in self._parts:
            held = {(each.topic, each.msgtype) for each in part.connections}
            if part.last_ns < start_ns or not held & wanted:
                continue
            entries = part.read(wanted, start_ns)
            if self._compressed_messages:
                entries = ((time_ns, topic, _unpacked(raw)) for time_ns, topic, raw in entries)
            yield from entries


class _Part:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with Reader(path) as reader:
                self.connections = [each for each in reader.connections if each.msgcount]
                self.first_ns, self.last_ns = reader.start_time, reader.end_time - 1
            self.read = self._in_order if _is_indexed(path) else self._sorted
        except Exception as error:
            raise ValueError(f"{path} is cut short or corrupt ({error})") from error

    def _in_order(self, wanted: set[tuple[str, str]], start_ns: int) -> Iterator[Entry]:
        with Reader(self._path) as reader:
            chosen = [each for each in reader.connections if (each.topic, each.msgtype) in wanted]
            for connection, time_ns, raw in reader.messages(chosen, start_ns):
                yield time_ns, connection.topic, raw

    def _sorted(self, wanted: set[tuple[str, str]], start_ns: int) -> Iterator[Entry]:
        waiting: list[tuple[int, int, Entry]] = []
        with self._path.open("rb") as file:
            found = make_reader(file, validate_crcs=True).iter_messages(
                [topic for topic, _ in wanted], starting_at=start_ns, log_time_order=False
            )
            for number, (schema, channel, message) in enumerate(found):
                time_ns = message.log_time
                if schema and (channel.topic, schema.name) in wanted:
                    entry = (time_ns, channel.topic, message.data)
                    heapq.heappush(waiting, (time_ns, number, entry))
                while waiting and waiting[0][0] < time_ns - _DISORDER_NS:
                    yield heapq.heappop(waiting)[2]
        yield from (entry for *_, entry in sorted(waiting))


def _is_indexed(path: Path) -> bool:
    if path.suffix != ".mcap":
        return True
    with path.open("rb") as file:
        summary = make_reader(file).get_summary()
    return bool(summary and any(each.message_index_offsets for each in summary.chunk_indexes))


def _unpacked(raw: bytes) -> bytes:
    return zstandard.ZstdDecompressor().decompressobj().decompress(raw)

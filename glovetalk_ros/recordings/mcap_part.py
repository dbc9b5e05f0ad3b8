"""One MCAP file of a bag, read in less time and memory than the library's own way takes."""

import struct
from collections.abc import Collection, Generator
from contextlib import closing
from itertools import pairwise
from operator import itemgetter

from mcap.data_stream import ReadDataStream
from mcap.opcode import Opcode
from mcap.records import Chunk
from rosbags.interfaces import Connection
from rosbags.rosbag2.storage_mcap import McapReader, decompress

Entry = tuple[Connection, int, bytes]

_RECORD_HEAD = struct.Struct("<BQ")  # kind, length
_MESSAGE_HEAD = struct.Struct("<BQH4xQ8x")  # the same, channel, arrival


class McapPart(McapReader):
    """Holds its index only while it is being read, so memory does not grow with a split bag."""

    def open(self) -> None:
        try:
            super().open()
        except Exception as error:
            raise ValueError(f"{self.path} is cut short or corrupt ({error})") from error
        self.chunks = []

    def messages(
        self, connections: Collection[Connection], start: int | None = None, stop: int | None = None
    ) -> Generator[Entry, None, None]:
        with closing(McapReader(self.path)) as indexed:
            indexed.open()
            wanted = {each.id: each for each in connections}
            chunks = [
                each
                for each in indexed.chunks
                if not each.channel_count or wanted.keys() & each.channel_count.keys()
            ]
            overlapping = any(
                a.message_end_time > b.message_start_time for a, b in pairwise(chunks)
            )
            if overlapping or stop or not chunks:
                yield from indexed.messages(connections, start, stop)
                return
            assert indexed.bio
            for info in chunks:
                if info.message_end_time >= (start or 0):
                    indexed.bio.seek(info.chunk_start_offset + _RECORD_HEAD.size)
                    yield from _entries(Chunk.read(ReadDataStream(indexed.bio)), wanted, start or 0)


def _entries(chunk: Chunk, wanted: dict[int, Connection], start_ns: int) -> list[Entry]:
    records = decompress(
        chunk.data, chunk.compression, chunk.uncompressed_size, chunk.uncompressed_crc
    )
    entries = []
    at, last = 0, len(records) - _MESSAGE_HEAD.size
    unpack, message = _MESSAGE_HEAD.unpack_from, int(Opcode.MESSAGE)
    while at <= last:
        kind, length, channel, time_ns = unpack(records, at)
        end = at + _RECORD_HEAD.size + length
        if kind == message and channel in wanted and time_ns >= start_ns:
            entries.append((wanted[channel], time_ns, records[at + _MESSAGE_HEAD.size : end]))
        at = end
    if at > len(records):
        raise ValueError("a record runs past the end of its chunk")
    return sorted(entries, key=itemgetter(1))

"""Make a whole bag of what a killed recorder, or a full disk, left behind."""

import logging
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import psutil
from mcap.records import Channel, Chunk, McapRecord, Message, Metadata, Schema
from mcap.stream_reader import StreamReader, breakup_chunk, get_chunk_data_stream
from mcap.writer import Writer
from rosbags.rosbag2 import Reader

from glovetalk_ros.recordings.metadata import METADATA_FILE, storage_files, write_metadata
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import atomic_path
from glovetalk_ros.support.progress import progress

_MCAP_MAGIC = b"\x89MCAP0\r\n"  # at both ends of a file

log = logging.getLogger(__name__)


def is_unfinished(directory: Path) -> bool:
    """A recorder writes the metadata last, ROS's as well as ours."""
    metadata = directory / METADATA_FILE
    return not metadata.exists() or metadata.stat().st_size == 0


def is_only_reindexed(directory: Path, listed_count: int) -> bool:
    """`ros2 bag reindex` describes a killed recorder's file, and leaves it without an end.

    A finished bag that was cut short later differs from that: it lacks messages that it lists.
    """
    paths = [path for path in storage_files(directory) if path.suffix == ".mcap"]
    if all(map(_has_ending, paths)):
        return False
    records = (record for path in paths for record in _readable_records(path))
    return sum(isinstance(record, Message) for record in records) >= listed_count


def _has_ending(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - len(_MCAP_MAGIC), len(_MCAP_MAGIC)))
        return file.read() == _MCAP_MAGIC


def check_repairable(directory: Path) -> None:
    """Refuse a directory that is no bag, or that a living recorder has yet to finish."""
    if any(directory.glob("*.zstd")):
        raise GloveTalkError(
            f"{directory} has no {METADATA_FILE}, and its files are compressed; "
            "unpack them with 'zstd -d --rm' first"
        )
    paths = {str(path.resolve()) for path in storage_files(directory)}
    if not paths:
        raise GloveTalkError(f"{directory} is not a bag: it has no {METADATA_FILE} or .mcap file")
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            for file in process.open_files():
                # Only Linux tells how a file was opened.
                if file.path in paths and getattr(file, "mode", "w") != "r":
                    raise GloveTalkError(
                        f"{directory} is still being recorded, by process {process.pid}; "
                        "stop the recording first"
                    )


def repair(directory: Path) -> None:
    """Rewrite or leave out each damaged file, keeping the original, then write the metadata."""
    paths = storage_files(directory)
    damaged = [path for path in paths if not _is_whole(path)]
    if damaged == paths and not any(map(_has_messages, damaged)):
        raise GloveTalkError(f"{directory} is damaged or empty: no message in it can be read")
    for path in damaged:
        if path.suffix == ".db3":
            kept = _keep(path)
            path.unlink()
            log.warning("Left out %s, which cannot be read, and kept it as %s", path, kept.name)
            continue
        with atomic_path(path) as scratch:
            with scratch.open("wb") as file:
                message_count = _copy_readable(path, file)
            kept = _keep(path)
        log.warning(
            "Repaired %s: %d messages recovered, and the damaged file kept as %s",
            *(path, message_count, kept.name),
        )
    for path in storage_files(directory):
        if path.suffix == ".db3":
            with closing(sqlite3.connect(path)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    write_metadata(directory)


def _keep(path: Path) -> Path:
    names = (f"{path.name}.damaged{f'-{n}' if n > 1 else ''}" for n in count(1))
    kept = next(each for each in map(path.with_name, names) if not each.exists())
    with atomic_path(kept) as scratch:
        shutil.copyfile(path, scratch)
    return kept


def _is_whole(path: Path) -> bool:
    # Each decompressor and parser fails in its own way on damaged bytes.
    with suppress(Exception), Reader(path):
        if path.suffix == ".db3":
            with closing(sqlite3.connect(path)) as database:
                return bool(database.execute("PRAGMA quick_check").fetchone() == ("ok",))
        for record in _outer_records(path):
            if isinstance(record, Chunk):
                get_chunk_data_stream(record, validate_crc=True)
        return True
    return False


def _outer_records(path: Path) -> Iterator[McapRecord]:
    """The records up to the first that is cut off, with chunks left packed."""
    size = path.stat().st_size
    with path.open("rb") as file, suppress(Exception):
        for record in StreamReader(file, emit_chunks=True, record_size_limit=size).records:
            # The library hands over a record that the end of the file has cut in two.
            if file.tell() < size:
                yield record


def _readable_records(path: Path) -> Iterator[McapRecord]:
    """Every record that is whole, less any chunk that fails its checksum."""
    # The summary, where there is one, repeats topics whose own chunk may be lost.
    yield from (each for each in _outer_records(path) if isinstance(each, Schema | Channel))
    size = path.stat().st_size
    with progress(f"Repairing {path.name}", size) as bar:
        for record in _outer_records(path):
            if isinstance(record, Chunk):
                with suppress(Exception):
                    yield from breakup_chunk(record, validate_crc=True)
                bar.update(len(record.data))
            else:
                yield record
        bar.update(size - bar.n)


def _has_messages(path: Path) -> bool:
    return any(isinstance(record, Message) for record in _readable_records(path))


def _copy_readable(path: Path, file: BinaryIO) -> int:
    writer = Writer(file)
    writer.start(profile="ros2")
    schemas: dict[int, int] = {}
    channels: dict[int, int] = {}
    message_count = 0
    for record in _readable_records(path):
        match record:
            case Message() if record.channel_id in channels:
                channel = channels[record.channel_id]
                writer.add_message(
                    channel, record.log_time, record.data, record.publish_time, record.sequence
                )
                message_count += 1
            case Schema() if record.id not in schemas:
                schemas[record.id] = writer.register_schema(
                    record.name, record.encoding, record.data
                )
            case Channel() if record.id not in channels and record.schema_id in schemas:
                channels[record.id] = writer.register_channel(
                    record.topic,
                    record.message_encoding,
                    schemas[record.schema_id],
                    record.metadata,
                )
            case Metadata():
                writer.add_metadata(record.name, record.metadata)
    writer.finish()  # type: ignore[no-untyped-call]
    return message_count

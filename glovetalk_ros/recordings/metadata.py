"""A bag's metadata.yaml, made from its storage files as `ros2 bag reindex` makes it."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from mcap.reader import make_reader
from rosbags.interfaces import Connection, ConnectionExtRosbag2
from rosbags.rosbag2 import Reader
from rosbags.rosbag2.metadata import dump_qos_v8

from glovetalk_ros.support.files import write_text

METADATA_FILE = "metadata.yaml"
STORAGES = {".mcap": "mcap", ".db3": "sqlite3"}
# Every distribution since Jazzy reads version 8, and older ones fail on version 9.
ROSBAG2_VERSION = 8

# Our labels go into the MCAP file first, under this name, so that they outlive a crash.
LABELS_RECORD = "glovetalk"
VERSION_LABEL = "glovetalk_take_version"
TAKE_VERSION = 1

_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


def storage_files(directory: Path) -> list[Path]:
    """The parts of a bag in the order of recording: `_10` comes after `_9`."""
    parts = [
        path
        for path in directory.iterdir()
        if path.suffix in STORAGES and not path.name.startswith(".")
    ]
    return sorted(parts, key=lambda path: [int(digits) for digits in re.findall(r"\d+", path.stem)])


def has_compressed_messages(file: Reader) -> bool:
    """Only a bag's metadata says so, and a storage file does not."""
    return any(raw[:4] == _ZSTD_MAGIC for *_, raw in islice(file.messages(), 1))


def write_metadata(directory: Path) -> None:
    """Describe the finished storage files of `directory`, which makes it a bag."""
    paths = storage_files(directory)
    files = []
    spans_ns = []
    topics: dict[str, dict[str, str]] = {}
    counts: Counter[str] = Counter()
    labels: dict[str, str] = {}
    compressed = False
    for path in paths:
        hashes: dict[str, str] = {}
        if path.suffix == ".mcap":
            hashes, part_labels = _hashes_and_labels(path)
            labels |= part_labels
        with Reader(path) as reader:
            for connection in reader.connections:
                topics[connection.topic] = _topic(connection, hashes)
                counts[connection.topic] += connection.msgcount
            span_ns = (0, 0)
            if reader.message_count:
                span_ns = (reader.start_time, reader.end_time - 1)
                spans_ns.append(span_ns)
                compressed = has_compressed_messages(reader)
            files.append({"path": path.name, **_extent(span_ns, reader.message_count)})
    whole_ns = (min(spans_ns)[0], max(end for _, end in spans_ns)) if spans_ns else (0, 0)
    information = {
        "version": ROSBAG2_VERSION,
        "storage_identifier": STORAGES[paths[0].suffix],
        **_extent(whole_ns, counts.total()),
        "topics_with_message_count": [
            {"topic_metadata": topic, "message_count": counts[name]}
            for name, topic in topics.items()
        ],
        "compression_format": "zstd" if compressed else "",
        "compression_mode": "MESSAGE" if compressed else "",
        "relative_file_paths": [path.name for path in paths],
        "files": files,
        "custom_data": labels,
        "ros_distro": "",
    }
    text = yaml.safe_dump({"rosbag2_bagfile_information": information}, sort_keys=False)
    write_text(directory / METADATA_FILE, text)


def _hashes_and_labels(path: Path) -> tuple[dict[str, str], dict[str, str]]:
    with path.open("rb") as file:
        reader = make_reader(file)
        summary = reader.get_summary()
        channels = summary.channels.values() if summary else ()
        hashes = {each.topic: each.metadata.get("topic_type_hash", "") for each in channels}
        labels: dict[str, str] = {}
        for record in reader.iter_metadata():
            if record.name == LABELS_RECORD:
                labels |= record.metadata
    return hashes, labels


def _topic(connection: Connection, hashes: dict[str, str]) -> dict[str, str]:
    assert isinstance(connection.ext, ConnectionExtRosbag2)
    return {
        "name": connection.topic,
        "type": connection.msgtype,
        "serialization_format": connection.ext.serialization_format,
        "offered_qos_profiles": dump_qos_v8(connection.ext.offered_qos_profiles),
        "type_description_hash": hashes.get(connection.topic, connection.digest),
    }


def _extent(span_ns: tuple[int, int], message_count: int) -> dict[str, Any]:
    return {
        "starting_time": {"nanoseconds_since_epoch": span_ns[0]},
        "duration": {"nanoseconds": span_ns[1] - span_ns[0]},
        "message_count": message_count,
    }

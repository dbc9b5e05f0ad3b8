"""Write a take so that whatever has been flushed outlives a crash."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from mcap.writer import Writer
from rosbags.interfaces import (
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2.metadata import dump_qos_v8

from glovetalk_ros.recordings.codec import decode, encode, typestore
from glovetalk_ros.recordings.metadata import (
    LABELS_RECORD,
    TAKE_VERSION,
    VERSION_LABEL,
    write_metadata,
)
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import make_folder, private
from glovetalk_ros.transport.topics import CONFIG, LEAD_IN, LEAD_IN_NS, TABLE, Delivery

# A file's index stays in memory until the file is closed, so a long take is split.
PART_NS = 15 * 60 * 10**9


class TakeWriter:
    """A new bag. After any error it is closed, and is left for `repair` to finish."""

    def __init__(self, directory: Path, namespace: str = "/") -> None:
        self.directory = directory
        self.message_count = 0
        self._prefix = namespace.rstrip("/") + "/"
        self._part_count = 0
        self._part_end_ns: int | None = None
        try:
            make_folder(directory, exist_ok=False)
        except FileExistsError:
            raise GloveTalkError(
                f"{directory} exists already, and a take is never overwritten"
            ) from None
        except OSError as error:
            raise GloveTalkError(f"cannot make {directory}: {error.strerror}") from error
        # A slow disk must not hold up the next flush.
        self._syncer = ThreadPoolExecutor(1)
        self._syncing: Future[None] | None = None
        self._part: _Part | None = None
        with self._guarded():
            self._start_part()

    def write(self, messages: list[tuple[int, str, bytes]]) -> None:
        """Add (arrival in nanoseconds, relative topic, serialized message), oldest first."""
        with self._guarded():
            for time_ns, topic, raw in messages:
                assert self._part
                if self._part_end_ns is None:
                    self._part_end_ns = time_ns + PART_NS
                    self._part.add(max(time_ns - LEAD_IN_NS, 0), LEAD_IN, encode(LEAD_IN, data=""))
                elif time_ns >= self._part_end_ns:
                    self._part_end_ns = time_ns + PART_NS
                    self._start_part()
                self._part.add(time_ns, topic, raw)
        self.message_count += len(messages)

    def flush(self) -> None:
        """Hand everything to the system, and start it on its way to the disk."""
        with self._guarded():
            assert self._part
            self._part.mcap.flush()  # type: ignore[no-untyped-call]
            if self._syncing is None or self._syncing.done():
                self._await_sync()
                self._syncing = self._syncer.submit(os.fsync, self._part.file.fileno())

    def close(self) -> None:
        """Write the index and the metadata."""
        with self._guarded():
            assert self._part
            self._await_sync()
            self._part.finish()
        self._syncer.shutdown()
        write_metadata(self.directory)

    def discard(self) -> None:
        """Remove the take, which would only be in the way of another try."""
        self._abandon()
        shutil.rmtree(self.directory, ignore_errors=True)

    def _abandon(self) -> None:
        self._syncer.shutdown()
        if self._part:
            with suppress(OSError):
                self._part.file.close()

    def _await_sync(self) -> None:
        if self._syncing:
            self._syncing.result()

    def _start_part(self) -> None:
        # The new file opens first: a take with no open file passes for an abandoned one.
        path = self.directory / f"{self.directory.name.lstrip('.')}_{self._part_count}.mcap"
        last, self._part = self._part, _Part(path, self._prefix)
        self._part_count += 1
        if last:
            self._await_sync()
            last.finish()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._abandon()
            raise GloveTalkError(
                f"recording to {self.directory} stopped: {error.strerror}. What was written is kept"
            ) from error


class _Part:
    """One MCAP file, laid out as rosbag2's own storage plugin lays it out."""

    def __init__(self, path: Path, prefix: str) -> None:
        self.file = open(path, "xb", opener=private)  # noqa: SIM115
        self.mcap = Writer(self.file)
        self.mcap.start(profile="ros2")
        self.mcap.add_metadata(LABELS_RECORD, {VERSION_LABEL: str(TAKE_VERSION)})
        self._prefix = prefix
        self._schemas: dict[str, int] = {}
        self._channels: dict[str, int] = {}

    def add(self, time_ns: int, topic: str, raw: bytes) -> None:
        channel = self._channels.get(topic) or self._register(topic)
        self.mcap.add_message(channel, time_ns, raw, time_ns)
        if topic == CONFIG:  # for those who only look at metadata.yaml
            config = decode(topic, raw)
            labels = {"profile": config.profile_name, "rig": config.rig}
            self.mcap.add_metadata(LABELS_RECORD, labels)

    def finish(self) -> None:
        with self.file:
            self.mcap.finish()  # type: ignore[no-untyped-call]
            self.file.flush()
            os.fsync(self.file.fileno())

    def _register(self, topic: str) -> int:
        type_name = TABLE[topic].type_name
        if type_name not in self._schemas:
            definition, _ = typestore().generate_msgdef(type_name, ros_version=2)
            self._schemas[type_name] = self.mcap.register_schema(
                type_name, "ros2msg", definition.encode()
            )
        self._channels[topic] = self.mcap.register_channel(
            self._prefix + topic,
            "cdr",
            self._schemas[type_name],
            {
                "offered_qos_profiles": dump_qos_v8([_offered_qos(topic)]),
                "topic_type_hash": typestore().hash_rihs01(type_name),
            },
        )
        return self._channels[topic]


def _offered_qos(topic: str) -> Qos:
    """What `ros2 bag play` will offer: the same as our own publishers."""
    delivery = TABLE[topic].delivery
    latched = delivery is Delivery.LATCHED
    unlimited = QosTime(0, 0)
    return Qos(
        history=QosHistory.KEEP_LAST,
        depth=delivery.publisher_depth,
        reliability=QosReliability.RELIABLE,
        durability=QosDurability.TRANSIENT_LOCAL if latched else QosDurability.VOLATILE,
        deadline=unlimited,
        lifespan=unlimited,
        liveliness=QosLiveliness.AUTOMATIC,
        liveliness_lease_duration=unlimited,
        avoid_ros_namespace_conventions=False,
    )

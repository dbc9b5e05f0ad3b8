"""Records the inputs, the frames and the mapper's state as a take."""

import math
import time
from pathlib import Path
from typing import Any

import rclpy
from rclpy.callback_groups import ReentrantCallbackGroup

from glovetalk_ros.nodes.runtime.base import ERROR, OK, GloveTalkNode, Health, run_node, spin
from glovetalk_ros.nodes.runtime.endpoints import subscribe
from glovetalk_ros.recordings.arrivals import Arrivals
from glovetalk_ros.recordings.writer import TakeWriter
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.numbering import first_unused
from glovetalk_ros.transport.topics import CONFIG, FRAMES, RECORDED, TOPICS, VOICE

FLUSH_S = 0.4
# Messages wait in the middleware while the recorder is held up: 40 s of them at 100 Hz.
QUEUE_DEPTH = 4000
_ALL_FOUND = {*TOPICS.values(), FRAMES, CONFIG, VOICE}
_DISCOVERY_S = 1.0


class _NeverCalled(ReentrantCallbackGroup):
    """Keeps subscriptions from the executor, whose waking costs far more than recording does."""

    def can_execute(self, entity: Any) -> bool:
        return False


class Recorder(GloveTalkNode):
    def __init__(self, directory: Path | None = None) -> None:
        super().__init__("recorder")
        given = self.parameter("directory", str(directory or ""), "The new take's directory.")
        if not given:
            raise GloveTalkError("the recorder needs the parameter 'directory'")
        directory = Path(given).expanduser()
        if self.parameter("numbered", False, "If it exists, record to DIRECTORY-2, -3 and so on."):
            directory = first_unused(directory)
        self.writer = TakeWriter(directory, self.get_namespace())
        self.note_output(directory)
        self.failure = ""
        self._first_heard_s: dict[str, float] = {}
        self._arrivals = Arrivals(time.time_ns(), time.monotonic_ns())
        self._flushed_s = time.monotonic()
        self._group = _NeverCalled()
        self._sources = {topic: self._subscribe(topic) for topic in RECORDED}
        # Fast DDS notes when a message arrived. Others may only note when it was collected.
        notes_arrival = "fastrtps" in rclpy.get_rmw_implementation_identifier()
        self._timer = self.every(0.1 if notes_arrival else 0.002, self._record)

    @property
    def ready(self) -> bool:
        """Whether all that the graph is playing has been found, so that no first note is lost."""
        waited_s = time.monotonic() - min(self._first_heard_s.values(), default=math.inf)
        return self._first_heard_s.keys() >= _ALL_FOUND or waited_s > _DISCOVERY_S

    def record_for(self, duration_s: float, until_ready: bool = False) -> None:
        """Spin for at most this long. A failure ends it, as does being `ready` if asked."""
        end_s = time.monotonic() + duration_s
        while time.monotonic() < end_s and not (self.finished or self.failure):
            if until_ready and self.ready:
                return
            rclpy.spin_once(self, timeout_sec=0.1)

    def stay(self) -> None:
        """Record, and outlast a failure: a restart would only meet the same full disk."""
        self.record_for(math.inf)
        spin(self)

    def health(self) -> Health:
        values = {"directory": self.writer.directory, "messages": self.writer.message_count}
        return Health(ERROR if self.failure else OK, self.failure or "recording", values)

    def close(self) -> None:
        if not self.failure:
            self._record()
        if not self.failure:
            self.writer.write(self._arrivals.waiting)
            if self.writer.message_count:
                self.writer.close()
            else:
                self.writer.discard()

    def _subscribe(self, topic: str) -> Any:
        # Like the mapper, so as to hear every publisher that it hears.
        return subscribe(
            self, topic, lambda _: None, QUEUE_DEPTH, callback_group=self._group, raw=True
        )

    def _record(self) -> None:
        batch = []
        for topic, subscription in self._sources.items():
            with subscription.handle:
                while taken := subscription.handle.take_message(subscription.msg_type, True):
                    raw, info = taken
                    self._first_heard_s.setdefault(topic, time.monotonic())
                    batch.append((info["received_timestamp"] or time.time_ns(), topic, raw))
        try:
            self.writer.write(self._arrivals.order(batch, time.time_ns(), time.monotonic_ns()))
            if time.monotonic() - self._flushed_s >= FLUSH_S:
                self._flushed_s = time.monotonic()
                self.writer.flush()
        except GloveTalkError as error:
            self.failure = str(error)
            self._timer.cancel()
            for subscription in self._sources.values():
                self.destroy_subscription(subscription)
            self.report_health()


if __name__ == "__main__":
    run_node(Recorder, Recorder.stay)

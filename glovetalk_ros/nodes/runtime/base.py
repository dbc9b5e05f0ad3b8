"""What every node shares: private discovery, parameters, diagnostics and a clean start and end."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.clock import Clock, ClockType
from rclpy.experimental import EventsExecutor
from rclpy.timer import Timer

from glovetalk_ros.nodes.runtime.endpoints import publisher
from glovetalk_ros.nodes.runtime.joining import join_graph
from glovetalk_ros.nodes.runtime.parameters import ParameterNode
from glovetalk_ros.rigs.launcher_link import LauncherLink
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.transport.topics import DIAGNOSTICS

OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR

_REFUSED_STATUS = 2
# Python sees a signal only between waits.
_LONGEST_WAIT_S = 0.1
_OBJECTS_PER_COLLECTION = 700  # few, so that no collection holds up a frame
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@dataclass(frozen=True)
class Health:
    """One node's report on `/diagnostics`."""

    level: bytes = OK
    message: str = "running"
    values: Mapping[str, object] = field(default_factory=dict)
    hardware_id: str = ""


class GloveTalkNode(ParameterNode):
    """A node that reports its health once a second. Override `health` and `close`."""

    def __init__(self, name: str, **node_options: Any) -> None:
        try:
            super().__init__(name, **node_options)
        except RuntimeError as error:
            raise GloveTalkError(f"ROS could not start {name}: {error}") from error
        self.finished = False
        self._logged = self._reported = Health()
        self._diagnostics = publisher(self, DIAGNOSTICS)
        self.launcher = LauncherLink.claim()
        self.restarted = bool(self.launcher and self.launcher.started)
        self._events: Any = None
        self._refusal: GloveTalkError | None = None

    def spin_once(self, timeout_s: float = _LONGEST_WAIT_S) -> None:
        """Wait for one thing to do, and do it. This executor gives callbacks no message info."""
        self._executor().spin_once(min(max(timeout_s, 0.0), _LONGEST_WAIT_S))
        if self._refusal:
            raise self._refusal

    def catch_up(self) -> None:
        """Do all that is waiting, without waiting for more: for a node with a loop of its own."""
        last = self._executor().create_task(lambda: None)
        while not last.done():
            self.spin_once(0)

    def every(self, period_s: float, callback: Callable[[], object]) -> Timer:
        """A timer that keeps its pace when the wall clock jumps. It may end the node by raising."""

        def call() -> None:
            try:
                callback()
            except GloveTalkError as error:
                self._refusal = error  # the executor would print a traceback

        # A clock each, since the executor prints a warning when nine timers share one.
        return self.create_timer(period_s, call, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def health(self) -> Health:
        return Health()

    def finish(self) -> None:
        """End the node, with success, once the current callback has returned."""
        self.finished = True

    def close(self) -> None:
        """Release devices and finish files. Publishing still works here."""

    def report_health(self) -> None:
        """Publish `health` now, and log it when its level or its error has changed."""
        health = self.health()
        name = self.get_fully_qualified_name().lstrip("/")
        status = DiagnosticStatus(
            level=health.level,
            name=f"{name}: status",
            message=health.message,
            hardware_id=health.hardware_id,
            values=[KeyValue(key=key, value=str(value)) for key, value in health.values.items()],
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)
        # Every node warns for a moment while the others start.
        passing = health.level == WARN and self._reported.level != WARN
        new_error = health.level == ERROR and health.message != self._logged.message
        self._reported = health
        if new_error or (health.level != self._logged.level and not passing):
            self._logged = health
            if health.level == OK:
                self.get_logger().info(health.message)
            else:
                self.get_logger().warning(health.message)

    def rivals_on(self, topic: str) -> str:
        """A warning if more than one node publishes the topic, or else nothing."""
        topic = self.resolve_topic_name(topic)
        if self.count_publishers(topic) < 2:
            return ""
        names = sorted(each.node_name for each in self.get_publishers_info_by_topic(topic))
        warning = f"{len(names)} publishers share {topic}: {', '.join(names)}"
        if len(set(names)) < len(names):
            return f"{warning} (one that was killed is still counted for some seconds)"
        return warning

    def remember(self, values: Mapping[str, object]) -> None:
        """Have these parameters, if a rig starts this node again."""
        if self.launcher:
            with suppress(GloveTalkError):  # a full disk must not refuse a change that is made
                self.launcher.write({**self.launcher.read(), **values})

    def note_output(self, path: Path) -> None:
        """Tell the rig of a new file or folder, which it removes if the graph fails to start."""
        if self.launcher:
            self.launcher.note_output(path)

    def complete_start(self) -> None:
        """Refuse a misspelt parameter. Otherwise the node has started, as soon as it spins."""
        self.every(1.0, self._each_second)
        if launcher := self.launcher:
            for name in launcher.read():
                choose(f"parameter of {self.get_name()}", name, self.get_parameters_by_prefix(""))

            def mark_started() -> None:
                once.cancel()
                launcher.mark_started()

            once = self.every(0.001, mark_started)

    def destroy_node(self) -> None:
        if self._events:
            self._events.shutdown()
        super().destroy_node()

    def _executor(self) -> Any:
        if not self._events:
            self._events = EventsExecutor(context=self.context)
            self._events.add_node(self)
        return self._events

    def _each_second(self) -> None:
        self.report_health()
        if self.launcher and self.launcher.abandoned:
            self.finish()


AnyNode = TypeVar("AnyNode", bound=GloveTalkNode)


@contextmanager
def running(make_node: Callable[[], AnyNode], args: list[str] | None = None) -> Iterator[AnyNode]:
    """Start ROS and one node, and close both afterwards. SIGINT and SIGTERM set `finished`."""
    with ExitStack() as cleanup:
        for each in _STOP_SIGNALS:
            cleanup.callback(signal.signal, each, signal.signal(each, signal.default_int_handler))
        node = join_graph(make_node, args, cleanup)
        for each in _STOP_SIGNALS:
            signal.signal(each, lambda *_: node.finish())
        cleanup.callback(node.destroy_node)
        cleanup.callback(node.close)
        node.complete_start()
        yield node


def spin(node: GloveTalkNode) -> None:
    """Run the node's callbacks until it has finished."""
    while not node.finished:
        node.spin_once()


def run_node(make_node: Callable[[], AnyNode], spin_node: Callable[[AnyNode], None] = spin) -> None:
    """The whole life of a node's process. `spin_node` must return soon after `finished` is set."""
    try:
        with running(make_node) as node:
            # What exists by now stays for good, so collections need not walk it.
            gc.freeze()
            gc.set_threshold(_OBJECTS_PER_COLLECTION)
            spin_node(node)
    except GloveTalkError as error:
        print(f"glovetalk: {error}", file=sys.stderr)
        sys.exit(_REFUSED_STATUS)
    except KeyboardInterrupt:
        pass

"""The node with which `glovetalk doctor` listens to the running graph. It only subscribes."""

import time
from functools import partial

from diagnostic_msgs.msg import DiagnosticArray

from glovetalk_ros.doctor.finding import Finding, Verdict
from glovetalk_ros.doctor.graph import Survey
from glovetalk_ros.nodes.runtime.base import OK, WARN, GloveTalkNode, running, spin
from glovetalk_ros.nodes.runtime.endpoints import subscribe
from glovetalk_ros.rigs.rig import checked_namespace
from glovetalk_ros.transport.topics import DIAGNOSTICS, FRAMES, TOPICS

DISCOVERY_S = 1.0
LISTEN_S = 2.0
# Keeps a count right through a pause.
COUNTING_DEPTH = 200


class DoctorNode(GloveTalkNode):
    def __init__(self) -> None:
        super().__init__("doctor")
        self.survey = Survey()
        self._counts = dict.fromkeys([*TOPICS.values(), FRAMES], 0)
        self._first_s: dict[str, float] = {}
        for topic in self._counts:
            subscribe(self, topic, partial(self._count, topic), COUNTING_DEPTH, raw=True)
        subscribe(self, DIAGNOSTICS, self._on_diagnostics, COUNTING_DEPTH)
        self.every(DISCOVERY_S + LISTEN_S, self._conclude)

    def report_health(self) -> None:
        """A visitor has none to report."""

    def _count(self, topic: str, _: bytes) -> None:
        if topic in self._first_s:
            self._counts[topic] += 1
        else:
            self._first_s[topic] = time.monotonic()

    def _on_diagnostics(self, report: DiagnosticArray) -> None:
        for status in report.status:
            path = "/" + status.name.partition(":")[0]
            namespace, _, name = path.rpartition("/")
            if (namespace or "/") == self.get_namespace():
                verdict = {OK: Verdict.OK, WARN: Verdict.WARNING}.get(status.level, Verdict.FAILURE)
                self.survey.reports[name] = Finding(verdict, f"{name}: {status.message}")

    def _conclude(self) -> None:
        for topic, count in self._counts.items():
            found = self.get_publishers_info_by_topic(self.resolve_topic_name(topic))
            self.survey.publishers[topic] = sorted(each.node_name for each in found)
            self.survey.rates_hz[topic] = count and count / (
                time.monotonic() - self._first_s[topic]
            )
        self.finish()


def survey_graph(namespace: str) -> Survey:
    with running(DoctorNode, ["--ros-args", "-r", f"__ns:={checked_namespace(namespace)}"]) as node:
        spin(node)
        if not node.survey.publishers:
            raise KeyboardInterrupt
        return node.survey

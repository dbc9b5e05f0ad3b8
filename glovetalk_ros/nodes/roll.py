"""The roll of the tracked hand as the pedal."""

import time

from glovetalk_ros.devices.pedal import PedalKind
from glovetalk_ros.devices.readings import LOST_AFTER_S, Reading
from glovetalk_ros.devices.roll import TRAVEL, roll_depression
from glovetalk_ros.model.samples import TrackerSample
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode
from glovetalk_ros.nodes.runtime.messages import listen
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.topics import TOPICS


class RollNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("roll", ["pedal"])
        self._travel = self.travel(TRAVEL, "in degrees of roll")
        self.sink.pedal.noisy = True  # as the tracker's own line may be
        self._heard_s = time.monotonic()
        listen(self, TOPICS["tracker"], self._on_pose)
        self.every(LOST_AFTER_S / 2, self._check_tracker)

    def _on_pose(self, _stamp_ns: int, pose: TrackerSample) -> None:
        try:
            pedal = roll_depression(pose.orientation_xyzw, self._travel)
        except GloveTalkError as error:
            self.sink.drop(str(error))
            return
        self._heard_s = time.monotonic()
        self.sink.send(Reading(pedal=pedal, pedal_kind=PedalKind.GESTURE))

    def _check_tracker(self) -> None:
        if time.monotonic() - self._heard_s > LOST_AFTER_S:
            self.sink.lose(f"no orientation is arriving on {TOPICS['tracker']}")


if __name__ == "__main__":
    run_node(RollNode)

"""The roll of the tracked hand as the pedal."""

import time

from geometry_msgs.msg import PoseStamped

from glovetalk_ros.devices.readings import LOST_AFTER_S, Reading
from glovetalk_ros.devices.roll import TRAVEL, roll_depression
from glovetalk_ros.model.sensors import TOPICS
from glovetalk_ros.nodes.runtime.base import NEWEST, run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode
from glovetalk_ros.support.errors import GloveTalkError


class RollNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("roll", ["pedal"])
        self._travel = self.travel(TRAVEL, "in degrees of roll")
        self._heard_s = time.monotonic()
        self.create_subscription(PoseStamped, TOPICS["tracker"], self._on_pose, NEWEST)
        self.every(LOST_AFTER_S / 2, self._check_tracker)

    def _on_pose(self, message: PoseStamped) -> None:
        turn = message.pose.orientation
        try:
            pedal = roll_depression((turn.x, turn.y, turn.z, turn.w), self._travel)
        except GloveTalkError as error:
            self.sink.drop(str(error))
            return
        self._heard_s = time.monotonic()
        self.sink.send(Reading(pedal=pedal))

    def _check_tracker(self) -> None:
        if time.monotonic() - self._heard_s > LOST_AFTER_S:
            self.sink.lose(f"no orientation is arriving on {TOPICS['tracker']}")


if __name__ == "__main__":
    run_node(RollNode)

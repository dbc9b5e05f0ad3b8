"""A gamepad as any of the inputs: from the topic `joy`, or else read here through SDL."""

import math
import time
from collections.abc import Sequence

from glovetalk.msg import MapperConfig
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Joy

from glovetalk_ros.devices.extras import missing_extra
from glovetalk_ros.devices.gamepad import Gamepad
from glovetalk_ros.devices.joy import JoyLayout
from glovetalk_ros.devices.readings import LOST_AFTER_S
from glovetalk_ros.model.sensors import RATE_HZ, SLOTS
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.mapper_config import read_config

NO_JOY = "nothing is arriving on joy (`ros2 run joy game_controller_node`)"


class GamepadNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("gamepad", SLOTS)
        self._gamepad = Gamepad(load_mapping("builtin"))
        self._layout = JoyLayout()
        self.publish_notes()
        self._joy_s = self._played_joy_s = self._played_s = -math.inf
        self._absence = f"{NO_JOY}, and no gamepad is plugged in"
        self.create_subscription(Joy, "joy", self._on_joy, qos_profile_sensor_data)
        self.every(LOST_AFTER_S / 2, self._check_gamepad)
        try:
            with missing_extra("gamepad"):
                from glovetalk_ros.devices.local_gamepad import LocalGamepad
        except GloveTalkError as error:
            self._absence = f"{NO_JOY}. To work without that, {error}"
        else:
            self._local = LocalGamepad()
            self.every(1 / RATE_HZ, self._poll_local)

    def use_config(self, config: MapperConfig) -> None:
        super().use_config(config)
        self._gamepad.use(read_config(config.version, config.profile, config.settings)[0])

    def _on_joy(self, message: Joy) -> None:
        self._joy_s = time.monotonic()
        try:
            self._play(*self._layout.standard(message.axes, message.buttons))
        except GloveTalkError as error:
            self.sink.drop(str(error))
            if self._joy_s - self._played_s > LOST_AFTER_S:
                self._lose(str(error))
        else:
            self._played_joy_s = self._joy_s

    def _poll_local(self) -> None:
        if time.monotonic() - self._played_joy_s > LOST_AFTER_S and (state := self._local.poll()):
            self._play(*state)

    def _play(self, axes: Sequence[float], buttons: Sequence[int]) -> None:
        now_s = time.monotonic()
        self.sink.send(self._gamepad.read(axes, buttons, now_s))
        self._played_s = now_s

    def _check_gamepad(self) -> None:
        if time.monotonic() - self._joy_s > LOST_AFTER_S:
            self._layout = JoyLayout()
            if time.monotonic() - self._played_s > LOST_AFTER_S:
                self._lose(self._absence)

    def _lose(self, problem: str) -> None:
        self._gamepad.forget()
        self.sink.lose(problem)


if __name__ == "__main__":
    run_node(GamepadNode)

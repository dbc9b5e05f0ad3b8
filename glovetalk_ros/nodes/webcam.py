"""Hands in a camera's pictures, or a video file's, as any of the inputs."""

from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode


class WebcamNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("webcam", SLOTS)
        # Imported here so that a missing library is reported like any other bad setting.
        from glovetalk_ros.devices.webcam import Webcam

        port = self.parameter(
            "port", "/dev/video0", "A camera's device or number, or a video file."
        )
        hand = self.parameter("hand", "right", "The hand that makes the shapes.")
        self.start(Webcam(port, self.slots, hand), port)


if __name__ == "__main__":
    run_node(WebcamNode)

"""Open Sound Control as any of the inputs."""

from glovetalk_ros.devices.osc import DEFAULT_PORT, OscInput
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode
from glovetalk_ros.transport.topics import PITCH


class OscNode(DriverNode):
    def __init__(self) -> None:
        # A program that sends a pedal of 1 means it: nothing can be lying on it.
        super().__init__("osc", [*SLOTS, PITCH], guard_pedal=False)
        port = self.parameter("port", DEFAULT_PORT, "A UDP port on loopback, or HOST:PORT.")
        hold_s = self.parameter("hold_s", 0.0, "How long the state outlasts the last packet.")
        self.start(OscInput(port, hold_s), f"OSC on {port}")


if __name__ == "__main__":
    run_node(OscNode)

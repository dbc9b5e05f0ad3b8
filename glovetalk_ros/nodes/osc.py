"""Open Sound Control as any of the inputs."""

from glovetalk_ros.devices.osc import DEFAULT_PORT, SURFACE_HOLD_S, OscInput
from glovetalk_ros.devices.osc_controls import OscControls
from glovetalk_ros.devices.pose import posed_hand
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode
from glovetalk_ros.transport.topics import PITCH


class OscNode(DriverNode):
    def __init__(self) -> None:
        # A program that sends a pedal of 1 means it: nothing can be lying on it.
        super().__init__("osc", [*SLOTS, PITCH], guard_pedal=False)
        port = self.parameter("port", DEFAULT_PORT, "A UDP port on loopback, or HOST:PORT.")
        addresses: list[str] = self.parameter("addresses", [], "Jobs, as in /1/fader1=pedal.")
        hold_s = self.parameter(
            "hold_s",
            SURFACE_HOLD_S if addresses else 0.0,
            "How long the state outlasts the last packet.",
        )
        self._controls = OscControls(addresses)
        if addresses:
            self.follow_mapping()
        self.start(OscInput(self._controls, port, hold_s), f"OSC on {port}")

    def publish(self, reading: Reading) -> None:
        if self.mapping:
            knobs, shape = self._controls.knobs, self._controls.shape
            reading = reading.over(posed_hand(self.mapping, knobs, reading.pitch_hz, shape))
        super().publish(reading)


if __name__ == "__main__":
    run_node(OscNode)

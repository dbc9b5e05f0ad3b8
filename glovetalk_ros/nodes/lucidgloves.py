"""A LucidGlove as the glove."""

from glovetalk_ros.devices.lucidgloves import BAUD, FULL_SCALE, LucidGloves
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode


class LucidGlovesNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("lucidgloves", ["glove"])
        full_scale = self.parameter("full_scale", FULL_SCALE, "4095 on ESP32, 1023 on AVR.")
        self.start_serial(LucidGloves(full_scale), "/dev/ttyUSB0", BAUD)


if __name__ == "__main__":
    run_node(LucidGlovesNode)

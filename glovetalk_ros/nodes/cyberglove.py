"""A CyberGlove as the glove."""

from glovetalk_ros.devices.cyberglove import BAUD, CyberGlove
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode


class CyberGloveNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("cyberglove", ["glove"])
        self.start_serial(CyberGlove(), "/dev/ttyUSB0", BAUD)


if __name__ == "__main__":
    run_node(CyberGloveNode)

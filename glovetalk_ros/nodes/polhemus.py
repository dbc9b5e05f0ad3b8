"""A Polhemus FASTRAK, PATRIOT or LIBERTY as the tracker."""

from glovetalk_ros.devices.polhemus import BAUD, Polhemus
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode


class PolhemusNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("polhemus", ["tracker"])
        station = self.parameter("station", 1, "The socket of the receiver on the hand.")
        hemisphere = self.parameter("hemisphere", "forward", "The hand's side of the source.")
        self.start_serial(Polhemus(station, hemisphere), "/dev/ttyUSB1", BAUD)


if __name__ == "__main__":
    run_node(PolhemusNode)

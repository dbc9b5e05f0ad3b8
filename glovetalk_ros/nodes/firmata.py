"""An Arduino running StandardFirmata as the contacts and the pedal."""

from glovetalk_ros.devices.firmata import BAUD, CONTACT_PINS, PEDAL_PIN, TRAVEL, Firmata
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode


class FirmataNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("firmata", ["contacts", "pedal"])
        board = Firmata(
            self.parameter("contact_pins", list(CONTACT_PINS), "For b d g j p t k ch ng."),
            self.parameter("pedal_pin", PEDAL_PIN, "The analog input: 0 is A0."),
            self.travel(TRAVEL, "in counts"),
        )
        self.start_serial(board, "/dev/ttyACM0", BAUD)


if __name__ == "__main__":
    run_node(FirmataNode)

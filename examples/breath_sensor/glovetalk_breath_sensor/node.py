"""Breath as the pedal, from a board that prints its pressure sensor's value, one on each line.

On an Arduino, at 115200 baud: void loop() { Serial.println(analogRead(A0)); delay(10); }
"""

from glovetalk_ros.devices.pedal import PedalKind, Travel
from glovetalk_ros.devices.protocol import Damage, Line, SerialProtocol, split_records
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode


class BreathSensor(SerialProtocol):
    name = "breath sensor"

    def __init__(self, travel: Travel) -> None:
        self._travel = travel
        self._rest = b""

    def start(self, line: Line) -> bytes:
        self._rest = b""
        return b""  # it streams without being asked

    def feed(self, data: bytes) -> list[Reading | Damage]:
        lines, self._rest = split_records(self._rest + data, b"\n")
        return [self._parse(line.strip()) for line in lines]

    def _parse(self, line: bytes) -> Reading | Damage:
        if not (line.isdigit() and len(line) <= 5):
            return Damage("a line that is not a pressure")
        return Reading(pedal=self._travel.depression(int(line)), pedal_kind=PedalKind.VOLUME)


class BreathSensorNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("breath_sensor", ["pedal"])
        travel = self.travel(Travel(silent=100, loudest=600), "as the board prints it")
        self.start_serial(BreathSensor(travel), "/dev/ttyACM0", 115200)


if __name__ == "__main__":
    run_node(BreathSensorNode)

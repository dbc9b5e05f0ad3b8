"""The simulator node: the performer's movements, on whichever slots are `sim`."""

from glovetalk_ros.model.sensors import RATE_HZ, SLOTS
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.messages import SlotPublisher
from glovetalk_ros.nodes.runtime.recital import RecitingNode

# The rests before and after the text, in which the other nodes connect and the sound dies away.
_ROWS_BEFORE = 10
_ROWS_AFTER = 30


class SimulatorNode(RecitingNode):
    def __init__(self) -> None:
        super().__init__("simulator")
        slots = self.parameter("slots", list(SLOTS), "The inputs to publish.", choices=SLOTS)
        self._inputs = SlotPublisher(self, slots, sings="tracker" in slots, means=True)
        self._row = -_ROWS_BEFORE
        self.every(1 / RATE_HZ, self._move)

    def _move(self) -> None:
        last = len(self.gestures) - 1
        if self.stalled() and self._row > -_ROWS_BEFORE:
            self._row = last
        self._inputs.publish_row(self.gestures, min(max(self._row, 0), last))
        self._row += self.listeners.ready()
        if self._row > last + _ROWS_AFTER:
            self._row = -_ROWS_BEFORE
            self.end_text()


if __name__ == "__main__":
    run_node(SimulatorNode)

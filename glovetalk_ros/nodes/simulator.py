"""The simulator node: the performer's movements, on whichever slots are `sim`."""

from glovetalk_ros.model.sensors import RATE_HZ, SLOTS
from glovetalk_ros.nodes.runtime.base import OK, WARN, GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.runtime.listeners import ListenerWait
from glovetalk_ros.nodes.runtime.messages import SlotPublisher
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping

DEFAULT_TEXT = "Hello. I am speaking with my hands."
# The rests before and after the text, in which the other nodes connect and the sound dies away.
_ROWS_BEFORE = 10
_ROWS_AFTER = 30


class SimulatorNode(GloveTalkNode):
    def __init__(self) -> None:
        super().__init__("simulator")
        slots = self.parameter("slots", list(SLOTS), "The inputs to publish.")
        text = self.parameter("text", DEFAULT_TEXT, "What to say.")
        pace = self.parameter("pace", 1.0, "2 is twice as fast.")
        profile = self.parameter("profile", "builtin", "The profile to play.")
        self._repeat = self.parameter("repeat", True, "Say it again and again, rather than end.")
        self._listeners = ListenerWait(self)
        self._inputs = SlotPublisher(self, slots)
        self._gestures = perform(text, load_mapping(profile), pace).gestures
        self._row = -_ROWS_BEFORE
        self.every(1 / RATE_HZ, self._move)

    def health(self) -> Health:
        if self._listeners.missing:
            return Health(WARN, f"waiting for {', '.join(self._listeners.missing)}")
        return Health(OK, "speaking")

    def _move(self) -> None:
        last = len(self._gestures) - 1
        self._inputs.publish_row(self._gestures, min(max(self._row, 0), last))
        self._row += self._listeners.ready()
        if self._row > last + _ROWS_AFTER:
            self._row = -_ROWS_BEFORE
            if not self._repeat:
                self.finish()


if __name__ == "__main__":
    run_node(SimulatorNode)

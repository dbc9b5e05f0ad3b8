"""A MIDI device as the contacts, the pedal and the pitch."""

from glovetalk_ros.devices import midi
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode
from glovetalk_ros.transport.topics import PITCH


class MidiNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("midi", ["contacts", "pedal", PITCH])
        notes = self.parameter("contact_notes", list(midi.CONTACT_NOTES), "b d g j p t k ch ng.")
        controls = midi.MidiControls(
            self.parameter("channel", 0, "From 1 to 16, or 0 for all."),
            self.parameter("controller", midi.EXPRESSION, "The pedal's controller number."),
            self.travel(midi.TRAVEL, "from 0 to 127"),
            notes if "contacts" in self.slots else (),
            self.parameter("bend_semitones", midi.BEND_SEMITONES, "The range of the bend wheel."),
        )
        port = self.parameter("port", "", "Part of the input's name. Empty takes the first.")
        system = self.parameter("system", "default", "default, alsa or jack.")
        self.start(midi.MidiInput(controls, port, system), f"MIDI {port}".strip())


if __name__ == "__main__":
    run_node(MidiNode)

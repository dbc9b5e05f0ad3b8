"""A MIDI device as any of the inputs, and as `note`."""

from glovetalk_ros.devices import midi
from glovetalk_ros.devices.midi_port import MidiInput
from glovetalk_ros.devices.pose import posed_hand
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.driver import DriverNode
from glovetalk_ros.transport.topics import PITCH


class MidiNode(DriverNode):
    def __init__(self) -> None:
        super().__init__("midi", [*SLOTS, PITCH], ["contacts", "pedal", PITCH])
        self.follow_mapping()
        notes = self.parameter("contact_notes", list(midi.CONTACT_NOTES), "b d g j p t k ch ng.")
        settings = midi.MidiSettings(
            self.parameter("channel", 0, "From 1 to 16, or 0 for all."),
            self.parameter("controller", midi.EXPRESSION, "The pedal's controller number."),
            self.travel(midi.TRAVEL, "from 0 to 127"),
            notes if "contacts" in self.slots else (),
            self.parameter("bend_semitones", midi.BEND_SEMITONES, "The range of the bend wheel."),
            self.parameter("vowel_controllers", list(midi.VOWEL_CONTROLLERS), "Across, forward."),
            self.parameter("keys_sound", "tracker" in self.slots, "A note presses the pedal."),
        )
        self._controls = midi.MidiControls(settings)
        self.publish_notes()
        port = self.parameter("port", "", "Part of the input's name. Empty takes the first.")
        system = self.parameter("system", "default", "default, alsa or jack.")
        self.start(MidiInput(self._controls, port, system), f"MIDI {port}".strip())

    def publish(self, reading: Reading) -> None:
        assert reading.note
        if self.mapping:
            reading = reading.over(posed_hand(self.mapping, self._controls.knobs, reading.note.hz))
        super().publish(reading)


if __name__ == "__main__":
    run_node(MidiNode)

"""A gamepad as all four sensors. Axes and buttons are numbered and signed as on `joy`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, VOWEL
from glovetalk_ros.support.errors import GloveTalkError

FACE_BUTTONS = {"A": 0, "X": 2, "Y": 3, "B": 1}
# What A, X, Y and B make while these are held. Capitals are hand shapes; the others are contacts.
LAYERS = {
    (): ("F", "S", "TH", "SH"),
    ("LB",): ("V", "Z", "DH", "ZH"),
    ("RB",): ("p", "t", "k", "ch"),
    ("RB", "LB"): ("b", "d", "g", "j"),
    ("LT",): ("M", "N", "ng", "H"),
    ("LT", "LB"): ("W", "L", "R", "H"),
}
STICK_REACH = 0.75  # on the vowel map: a round gate must still let the stick reach the corners
PITCH_OCTAVES = 0.75


@dataclass(frozen=True)
class Layout:
    """Where one of ROS's joystick nodes puts what the two do not agree on."""

    pitch_axis: int
    left_trigger_axis: int
    trigger_rest: float
    left_bumper: int
    right_bumper: int


RIGHT_TRIGGER_AXIS = 5
GAME_CONTROLLER_NODE = Layout(3, 4, 0.0, 9, 10)
JOY_NODE = Layout(4, 2, 1.0, 4, 5)


class Gamepad:
    """Plays a mapping by its own shapes and reach, so it suits every profile."""

    def __init__(self, mapping: SpeechMapping) -> None:
        self.mapping = mapping
        self._held: dict[int, str] = {}
        self._touched_triggers: set[int] = set()

    def read(self, axes: Sequence[float], buttons: Sequence[int]) -> Reading:
        # Only joy_node reports the direction pad as two more axes.
        layout = JOY_NODE if len(axes) >= 8 else GAME_CONTROLLER_NODE
        if len(axes) <= RIGHT_TRIGGER_AXIS or len(buttons) <= layout.right_bumper:
            raise GloveTalkError(
                f"{len(axes)} axes and {len(buttons)} buttons are not a gamepad's: "
                "publish `joy` with game_controller_node"
            )
        if not all(abs(value) <= 1.001 for value in axes):
            raise GloveTalkError("an axis of the gamepad is outside -1 to 1")
        self._choose_sounds(axes, buttons, layout)

        hand, reach = self.mapping.hand, self.mapping.reach
        shapes = [sound for sound in self._held.values() if sound in hand.shapes_rad]
        place = np.array([[-axes[0], axes[1]]]) * STICK_REACH
        pitch_hz = reach.neutral_pitch_hz * 2 ** (PITCH_OCTAVES * axes[layout.pitch_axis])
        return Reading(
            hand.joints,
            hand.shapes_rad[shapes[-1] if shapes else VOWEL].tolist(),
            reach.position_m(place, np.array([pitch_hz]))[0].tolist(),
            contacts=tuple(name in self._held.values() for name in CONTACTS),
            pedal=self._pull(axes, RIGHT_TRIGGER_AXIS, layout),
        )

    def _choose_sounds(self, axes: Sequence[float], buttons: Sequence[int], layout: Layout) -> None:
        """A button keeps the sound it had when pressed, so a chord may be let go in any order."""
        humming = self._pull(axes, layout.left_trigger_axis, layout) > 0.5
        manner = ("RB",) if buttons[layout.right_bumper] else ("LT",) if humming else ()
        layer = LAYERS[(*manner, "LB") if buttons[layout.left_bumper] else manner]
        for button, sound in zip(FACE_BUTTONS.values(), layer, strict=True):
            if buttons[button]:
                self._held.setdefault(button, sound)
            else:
                self._held.pop(button, None)

    def _pull(self, axes: Sequence[float], axis: int, layout: Layout) -> float:
        # joy_node may report 0, which is half way, until a trigger is first touched.
        if axes[axis]:
            self._touched_triggers.add(axis)
        value = axes[axis] if axis in self._touched_triggers else layout.trigger_rest
        return min(max((layout.trigger_rest - value) / (layout.trigger_rest + 1), 0.0), 1.0)

    def forget(self) -> None:
        """The pad has gone, and the next one starts afresh."""
        self._held.clear()
        self._touched_triggers.clear()

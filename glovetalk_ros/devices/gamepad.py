"""A gamepad as all four sensors. Axes and buttons are as game_controller_node gives them."""

from collections.abc import Sequence

import numpy as np

from glovetalk_ros.devices.readings import PedalKind, Reading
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
PITCH_AXIS, LEFT_TRIGGER_AXIS, RIGHT_TRIGGER_AXIS = 3, 4, 5
LEFT_BUMPER, RIGHT_BUMPER = 9, 10


class Gamepad:
    """Plays a mapping by its own shapes and reach, so it suits every profile."""

    def __init__(self, mapping: SpeechMapping) -> None:
        self.mapping = mapping
        self._held: dict[int, str] = {}

    def read(self, axes: Sequence[float], buttons: Sequence[int]) -> Reading:
        if not all(abs(value) <= 1.001 for value in axes):
            raise GloveTalkError("an axis of the gamepad is outside -1 to 1")
        self._choose_sounds(axes, buttons)

        hand, reach = self.mapping.hand, self.mapping.reach
        shapes = [sound for sound in self._held.values() if sound in hand.shapes_rad]
        place = np.array([[-axes[0], axes[1]]]) * STICK_REACH
        pitch_hz = reach.neutral_pitch_hz * 2 ** (PITCH_OCTAVES * axes[PITCH_AXIS])
        return Reading(
            hand.joints,
            hand.shapes_rad[shapes[-1] if shapes else VOWEL].tolist(),
            reach.position_m(place, np.array([pitch_hz]))[0].tolist(),
            contacts=tuple(name in self._held.values() for name in CONTACTS),
            pedal=min(max(0.0, -axes[RIGHT_TRIGGER_AXIS]), 1.0),
            pedal_kind=PedalKind.VOLUME,
        )

    def _choose_sounds(self, axes: Sequence[float], buttons: Sequence[int]) -> None:
        """A button keeps the sound it had when pressed, so a chord may be let go in any order."""
        humming = axes[LEFT_TRIGGER_AXIS] < -0.5
        manner = ("RB",) if buttons[RIGHT_BUMPER] else ("LT",) if humming else ()
        layer = LAYERS[(*manner, "LB") if buttons[LEFT_BUMPER] else manner]
        for button, sound in zip(FACE_BUTTONS.values(), layer, strict=True):
            if buttons[button]:
                self._held.setdefault(button, sound)
            else:
                self._held.pop(button, None)

    def forget(self) -> None:
        """The pad has gone, and the next one starts afresh."""
        self._held.clear()

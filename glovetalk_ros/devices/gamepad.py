"""A gamepad as all four sensors. Axes and buttons are as game_controller_node gives them."""

import math
from collections.abc import Sequence

from glovetalk_ros.articulator import PEDAL, Articulator
from glovetalk_ros.devices.readings import HeldKey, Reading
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import PEDAL_PLAY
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
THUMB_TRAVEL_S = 0.09
_STICK_DRIFT = 0.15  # beyond this the player has taken the pitch


class Gamepad:
    """Plays a mapping by its own shapes and reach, so it suits every profile."""

    def __init__(self, mapping: SpeechMapping) -> None:
        self._press_count = 0
        self.use(mapping)

    def use(self, mapping: SpeechMapping) -> None:
        self.mapping, self._articulator = mapping, Articulator(mapping)
        self._held: dict[int, str] = {}
        self._lifted, self._lifted_s, self._volume = "", -math.inf, 0.0

    def read(self, axes: Sequence[float], buttons: Sequence[int], now_s: float) -> Reading:
        if not all(abs(value) <= 1.001 for value in axes):
            raise GloveTalkError("an axis of the gamepad is outside -1 to 1")
        articulator, trigger = self._articulator, max(0.0, min(-axes[RIGHT_TRIGGER_AXIS], 1.0))
        held = self._follow_thumb(axes, buttons, now_s)
        articulator.move_to((-axes[0] * STICK_REACH, axes[1] * STICK_REACH), now_s)
        articulator.semitones = 12 * PITCH_OCTAVES * axes[PITCH_AXIS]
        articulator.has_own_tune &= abs(axes[PITCH_AXIS]) < _STICK_DRIFT
        articulator.hold([PEDAL, *held] if trigger > PEDAL_PLAY else [], now_s)
        # The trigger may lift while a last stop is closed, and the stop is still released.
        keeps_volume = articulator.ends_on_stop and not articulator.is_silent(now_s)
        self._volume = max(trigger, self._volume * keeps_volume)
        row = (
            articulator.posed(held, now_s)
            if articulator.is_silent(now_s)
            else articulator.sensors(now_s)
        )
        reading = Reading.played(row, self._volume)
        reading.note = HeldKey(self._press_count * bool(self._held), 0.0, 1.0)
        return reading

    def _follow_thumb(
        self, axes: Sequence[float], buttons: Sequence[int], now_s: float
    ) -> list[str]:
        """One thumb makes every consonant, so each lasts until it could have reached the next."""
        before = list(self._held.values())
        self._choose_sounds(axes, buttons)
        held = [sound for sound in self._held.values() if sound in self._articulator.keys]
        if before and not self._held:
            self._lifted, self._lifted_s = before[-1], now_s
        if (
            not held
            and now_s - self._lifted_s < THUMB_TRAVEL_S
            and self._lifted in self._articulator.keys
        ):
            return [self._lifted]
        return held

    def _choose_sounds(self, axes: Sequence[float], buttons: Sequence[int]) -> None:
        """A button keeps the sound it had when pressed, so a chord may be let go in any order."""
        humming = axes[LEFT_TRIGGER_AXIS] < -0.5
        manner = ("RB",) if buttons[RIGHT_BUMPER] else ("LT",) if humming else ()
        layer = LAYERS[(*manner, "LB") if buttons[LEFT_BUMPER] else manner]
        for button, sound in zip(FACE_BUTTONS.values(), layer, strict=True):
            if buttons[button]:
                self._press_count += button not in self._held
                self._held.setdefault(button, self.mapping.sounds.playing(sound))
            else:
                self._held.pop(button, None)

    def forget(self) -> None:
        """The pad has gone, and the next one starts afresh."""
        self.use(self.mapping)

"""Re-zeroing: two held shapes tell how far each sensor has moved since the glove was last worn."""

from collections.abc import Callable

import numpy as np

from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.training.drift import shape_places
from glovetalk_ros.training.guidance import Outcome, Stored
from glovetalk_ros.training.poses import PoseGuide

# The second shape must have come this near to the one asked for, as a share of the way to it.
_NEAR_SHARE = 0.5


class Rezeroing(PoseGuide):
    """No forming of a shape is exact, so one alone would bring as much error as it takes away."""

    needs = ("glove",)
    move_s, hold_s = 2.0, 0.75

    def __init__(self, stored: Stored) -> None:
        super().__init__(stored)
        hand = self._hand = self._profile.mapping.hand
        self._joints, places = hand.joints, shape_places(hand)
        furthest = max(places, key=lambda sound: np.linalg.norm(places[sound] - places[VOWEL]))
        self._start((VOWEL, furthest))

    @property
    def choices(self) -> dict[str, Callable[[], None]]:
        onward = {"back": self._back, "skip": self._end}
        return (onward if self._index else {}) | {"cancel": self._cancel}

    @property
    def suggested_rad(self) -> dict[str, float]:
        return dict(zip(self._joints, self._hand.shapes_rad[self.step].tolist(), strict=True))

    def save(self) -> Outcome:
        if not self._holds:
            return Outcome(None, ["Nothing was changed."])
        shift = np.mean([self._shift_rad(sound) for sound in self._holds], axis=0)
        shifts_rad = dict(zip(self._joints, shift.round(4).tolist(), strict=True))
        profile = self._stored.change(lambda now: now.shifted(shifts_rad))
        most = int(np.abs(shift).argmax())
        moved = f"{self._joints[most]} had moved most, by {abs(np.degrees(shift[most])):.0f}°"
        return Outcome(profile, [f"Re-zeroed: {moved}."])

    def _request(self) -> str:
        if self.step == VOWEL:
            return "Open your hand, as for a vowel."
        name = self._spoken.playing(self.step)
        if self.step in self._profile.suggested_sounds:
            return f"Form your shape for {name}: {self._profile.fingers.describe(self.step)}."
        return f"Form your shape for {name}."

    def _problem(self) -> str:
        if self.step == VOWEL:
            return ""
        move_rad = self._hand.shapes_rad[self.step] - self._hand.shapes_rad[VOWEL]
        miss_rad = self._shift_rad(self.step) - self._shift_rad(VOWEL)
        miss, move = (
            np.linalg.norm(rad @ self._hand.inputs.projection) for rad in (miss_rad, move_rad)
        )
        name = self._spoken.playing(self.step)
        again = f"Those were not your open hand and your {name}. Once more, or skip {name}."
        return again if miss > _NEAR_SHARE * move else ""

    def _restart(self, index: int) -> int:
        return 0

    def _shift_rad(self, sound: str) -> Array:
        return self._angles_rad(sound) - self._hand.shapes_rad[sound]

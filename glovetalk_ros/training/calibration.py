"""Calibration: nine held poses give a player's finger ranges, vowel plane, pitch and pedal."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from glovetalk_ros.mapping.model import Reach, SpeechMapping
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.fingers import FingerRanges
from glovetalk_ros.training.guidance import (
    SENSORS,
    Outcome,
    Stored,
)
from glovetalk_ros.training.poses import PoseGuide
from glovetalk_ros.training.profile import Profile

PROMPTS = {
    "rest": "Hold your hand open where it is most comfortable, with your foot off the pedal",
    "fist": "Make a fist with your thumb tucked in, as far as is comfortable",
    "pedal": "Press the pedal all the way down",
    "left": "Let go of the pedal, and move your open hand as far left as is easy",
    "right": "Move it as far right as is easy",
    "far": "From the middle, move it as far away from you as is easy",
    "near": "Move it as near to you as is easy",
    "high": "From the middle, raise it as high as is easy",
    "low": "Lower it as low as is easy",
}
OCTAVES = 1.5
PITCH_RANGE_HZ, OCTAVES_RANGE = (50.0, 500.0), (0.25, 4.0)

# Steps that are measured together, and so are repeated or skipped together.
_PARTNERS = {"right": "left", "near": "far", "low": "high"}
_SENSOR_OF_STEP = dict.fromkeys(list(PROMPTS)[3:], "tracker") | {"fist": "glove", "pedal": "pedal"}
_LEAST_REACH_M = 0.01
_LEAST_PEDAL_TRAVEL = 0.1
# Each end of the pedal is moved in by this share of its travel, so that it is surely reached.
_PEDAL_MARGIN = 0.04
# The sine of the smallest angle between the two directions of the plane.
_LEAST_SKEW = 0.5
# A tremor is steadied until it moves the hand by this much of the vowel map, if the lag allows.
_TOLERABLE_TREMOR = 0.04
_MOST_STEADYING_S = 0.15


class Calibration(PoseGuide):
    """Asks only for the poses that measure `sensors`. What is not measured stays as it was."""

    move_s, hold_s = 3.0, 1.5

    def __init__(
        self,
        stored: Stored,
        left_hand: bool = False,
        pitch_hz: float | None = None,
        octaves: float = OCTAVES,
        sensors: Sequence[str] = SENSORS,
    ) -> None:
        super().__init__(stored)
        for what, value, (low, high) in (
            ("pitch", pitch_hz, PITCH_RANGE_HZ),
            ("number of octaves", octaves, OCTAVES_RANGE),
        ):
            if value is not None and not low <= value <= high:
                raise GloveTalkError(f"the {what} must be from {low:g} to {high:g}, not {value:g}")
        self._left_hand, self._pitch_hz, self._octaves = left_hand, pitch_hz, octaves
        self.needs = tuple(sensors)
        self._start(["rest", *(step for step in PROMPTS if _SENSOR_OF_STEP.get(step) in sensors)])

    @property
    def choices(self) -> dict[str, Callable[[], None]]:
        # Every other pose is measured from the resting one.
        onward = {"back": self._back, "skip": self._skip, "finish": self._end}
        return (onward if self._index else {}) | {"cancel": self._cancel}

    def save(self) -> Outcome:
        if not self._holds:
            return Outcome(None, ["Nothing was changed."])
        profile = self._stored.change(self._calibrated)
        across_cm, forward_cm = 100 * np.linalg.norm(profile.mapping.reach.plane_m, axis=1)
        reach = (
            f"The vowel plane is {across_cm:.1f} by {forward_cm:.1f} cm, and"
            f" {100 * profile.mapping.reach.octave_m:.1f} cm of height is an octave."
        )
        return Outcome(profile, [reach, f"Fingers that move: {', '.join(profile.fingers.usable)}."])

    def _calibrated(self, profile: Profile) -> Profile:
        profile = replace(
            profile, mapping=replace(profile.mapping, reach=self._reach(profile.mapping))
        )
        if "fist" not in self._holds:
            return profile
        return replace(profile, fingers=self._fingers(profile), suggests_shapes=True).trained()

    def _skip(self) -> None:
        self._go_to(self._index + (2 if self.step in _PARTNERS.values() else 1))

    def _restart(self, index: int) -> int:
        return index - (self._steps[index] in _PARTNERS)

    def _request(self) -> str:
        return f"{PROMPTS[self.step]}."

    def _problem(self) -> str:
        again = "Once more, or skip this step."
        if self.step == "fist" and not self._fingers(self._profile).usable:
            return f"No finger moved. {again}"
        if self.step == "pedal" and abs(np.diff(self._pedal_ends())[0]) < _LEAST_PEDAL_TRAVEL:
            return f"The pedal hardly moved. {again}"
        if self.step in _PARTNERS:
            span_m = self._span_m(self.step)
            if (-span_m[2] if self.step == "low" else math.hypot(*span_m[:2])) < _LEAST_REACH_M:
                return f"Your hand moved less than {_LEAST_REACH_M * 100:g} cm that way. {again}"
        if self.step == "near" and "right" in self._holds:
            plane_m = np.array([self._span_m("right")[:2], self._span_m("near")[:2]])
            if abs(np.linalg.det(plane_m)) < _LEAST_SKEW * np.linalg.norm(plane_m, axis=1).prod():
                return f"That was much the same direction as left and right. {again}"
        return ""

    def _place_m(self, step: str) -> Array:
        return np.array(np.median(self._holds[step].tracker, axis=0))

    def _span_m(self, step: str) -> Array:
        """From the first of a pair of poses to the second."""
        return self._place_m(step) - self._place_m(_PARTNERS[step])

    def _fingers(self, profile: Profile) -> FingerRanges:
        ends = (self._angles_rad(step) for step in ("rest", "fist"))
        open_rad, closed_rad = (dict(zip(self._joints, end.tolist(), strict=True)) for end in ends)
        return replace(profile.fingers, open_rad=open_rad, closed_rad=closed_rad)

    def _pedal_ends(self) -> tuple[float, float]:
        up, down = self._holds["rest"].pedal, self._holds["pedal"].pedal
        margin = _PEDAL_MARGIN * (np.median(down) - np.median(up))
        # A noisy pedal must still be silent at rest.
        resting = np.percentile(up, 95 if margin > 0 else 5)
        ends = np.clip([resting + margin, np.median(down) - margin], 0, 1)
        return float(ends[0]), float(ends[1])

    def _reach(self, mapping: SpeechMapping) -> Reach:
        reach = mapping.reach
        reach = replace(reach, neutral_pitch_hz=self._pitch_hz or reach.neutral_pitch_hz)
        if "pedal" in self._holds:
            up, down = self._pedal_ends()
            reach = replace(reach, pedal_up=up, pedal_down=down)
        if "tracker" not in self.needs:
            return reach
        neutral_m, plane_m = self._place_m("rest"), self._plane_m(mapping)
        # The plane's centre is the middle of the player's reach, which is not always their rest.
        centre = np.zeros(2)
        for axis, step in enumerate(("right", "near")):
            if step in self._holds:
                middle_m = self._place_m(step) - self._span_m(step) / 2 - neutral_m
                centre[axis] = np.linalg.solve(plane_m.T, middle_m[:2])[axis]
        neutral_m[:2] += centre @ plane_m
        if "low" in self._holds:
            low_m, rise_m = self._place_m("low")[2], -self._span_m("low")[2]
            neutral_m[2] = np.clip(neutral_m[2], low_m + rise_m / 3, low_m + 2 * rise_m / 3)
            reach = replace(reach, octave_m=float(rise_m / self._octaves))
        across_m, forward_m = map(tuple, plane_m.tolist())
        return replace(
            reach,
            neutral_m=tuple(neutral_m.tolist()),
            across_m=across_m,
            forward_m=forward_m,
            steadying_s=_steadying_s(self._holds["rest"].tracker[:, :2] @ np.linalg.inv(plane_m)),
        )

    def _plane_m(self, mapping: SpeechMapping) -> Array:
        """The whole vowel map fits inside the ellipse through the four measured places."""
        plane_m = mapping.reach.plane_m
        width = 2 * np.linalg.norm(list(mapping.vowel_map.values()), axis=1).max()
        measured = [step in self._holds for step in ("right", "near")]
        if measured[0]:
            plane_m[0] = self._span_m("right")[:2] / width * (-1 if self._left_hand else 1)
        if measured[1]:
            plane_m[1] = -self._span_m("near")[:2] / width
        if sum(measured) == 1:
            # The tracker may face any way, so the skipped direction is set square to the other.
            known, skipped = plane_m[measured.index(True)], measured.index(False)
            turn = (1 if measured[0] else -1) * (-1 if self._left_hand else 1)
            square = turn * np.array([-known[1], known[0]]) / np.linalg.norm(known)
            plane_m[skipped] = square * np.linalg.norm(plane_m[skipped])
        return plane_m


def _steadying_s(places: Array) -> float:
    """The time constant of the smoothing that makes the tremor in a resting hand tolerable."""
    times = np.linspace(-1, 1, len(places))
    tremor = places - places.mean(axis=0)
    tremor -= np.outer(times, times @ tremor / (times @ times))  # slow drift is no tremor
    size = np.sqrt(np.sum(tremor**2) / len(tremor))
    if size <= _TOLERABLE_TREMOR:
        return 0.0
    speed = (
        np.sqrt(np.sum(np.diff(tremor, axis=0) ** 2) / len(tremor))
        * len(tremor)
        / Calibration.hold_s
    )
    needed_s = math.sqrt((size / _TOLERABLE_TREMOR) ** 2 - 1) * size / speed
    return float(min(needed_s, _MOST_STEADYING_S))

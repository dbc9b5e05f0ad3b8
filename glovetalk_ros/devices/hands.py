"""Two hands in a picture as all four sensors.

Landmarks here are in a mirrored picture, in units of its height, with y downward. A camera judges
distance badly, so the picture is the vowel plane and nearness is the pitch.
"""

import math

import numpy as np

from glovetalk_ros.devices import landmarks
from glovetalk_ros.devices.landmarks import FINGERTIPS, KNUCKLES, THUMB_TIP, WRIST, palm_length
from glovetalk_ros.devices.pedal import PedalKind, Travel
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.devices.roll import rolled
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.model.sensors import CONTACTS, Array

# For a right hand, in fractions of the picture's width and height.
VOWEL_PLANE_CENTRE = (0.70, 0.55)
VOWEL_PLANE_SIZE = (0.30, 0.35)
NEUTRAL_PALM = 0.2  # about half a metre from a laptop's camera
PEDAL_HEIGHTS = Travel(silent=0.75, loudest=0.50)
# From the thumb's tip to a finger's, in palm lengths. Real pinches read up to 0.5, and real open
# hands from 0.7. The gap between the two limits stops chatter.
PINCH_CLOSES, PINCH_OPENS = 0.48, 0.58
LEAN_DEG = 24.0
# For the index, middle, ring and little fingers.
UPRIGHT_PINCHES = ("p", "t", "k", "ch")
INWARD_PINCHES = ("b", "d", "g", "j")
OUTWARD_PINCHES = ("p", "t", "ng", "ch")


def _palm_centre(points: Array) -> Array:
    return np.asarray(points[[WRIST, *KNUCKLES], :2].mean(axis=0))


def _lean_rad(points: Array) -> float:
    """Clockwise from upright, which is a roll about the axis that points at the camera."""
    rightward, downward, _ = points[KNUCKLES[1]] - points[WRIST]
    return math.atan2(rightward, -downward)


class Hands:
    """The speaking hand is the glove and the tracker; the other is the contacts and the pedal."""

    def __init__(self, left_handed: bool = False) -> None:
        self._left_handed = left_handed
        self._pinch: tuple[int, str] | None = None

    def read(self, speaking: Array | None, other: Array | None, width: float) -> Reading:
        """A hand that is not in the picture reports nothing, which silences the voice."""
        reading = Reading(pedal_kind=PedalKind.GESTURE)
        if speaking is not None:
            reading.joints = landmarks.JOINTS
            reading.angles_rad = landmarks.joint_angles(speaking).tolist()
            reading.position_m = self._position_m(speaking, width)
            reading.orientation = rolled(_lean_rad(speaking))
        if other is None:
            self._pinch = None
        else:
            contact = self._contact(other)
            reading.contacts = tuple(name == contact for name in CONTACTS)
            reading.pedal = PEDAL_HEIGHTS.depression(float(_palm_centre(other)[1]))
        return reading

    def boxes(self) -> dict[str, tuple[float, ...]]:
        """Where the palms play: left, top, width and height, as fractions of the picture."""
        (across, down), (wide, high) = VOWEL_PLANE_CENTRE, VOWEL_PLANE_SIZE
        loudest, silent = PEDAL_HEIGHTS.loudest, PEDAL_HEIGHTS.silent
        boxes = {
            "vowels": (across - wide / 2, down - high / 2, wide, high),
            "loud": (0.05, 0.05, 0.35, loudest - 0.05),
            "silent": (0.05, silent, 0.35, 0.95 - silent),
        }
        if self._left_handed:
            return {name: (1 - box[0] - box[2], *box[1:]) for name, box in boxes.items()}
        return {**boxes}

    def _position_m(self, points: Array, width: float) -> list[float]:
        across, down = VOWEL_PLANE_CENTRE
        centre = (1 - across if self._left_handed else across, down)
        place = (_palm_centre(points) / (width, 1) - centre) / VOWEL_PLANE_SIZE * (1, -1)
        reach = Reach()
        pitch_hz = reach.neutral_pitch_hz * palm_length(points[np.newaxis]) / NEUTRAL_PALM
        return list(reach.position_m(place[np.newaxis], pitch_hz)[0].tolist())

    def _contact(self, points: Array) -> str:
        """A pinch keeps the stop that it had when it closed."""
        gaps = np.linalg.norm(points[FINGERTIPS] - points[THUMB_TIP], axis=1) / palm_length(points)
        if self._pinch and gaps[self._pinch[0]] > PINCH_OPENS:
            self._pinch = None
        if not self._pinch and gaps.min() < PINCH_CLOSES:
            inward_deg = math.degrees(_lean_rad(points)) * (-1 if self._left_handed else 1)
            stops = UPRIGHT_PINCHES
            if abs(inward_deg) > LEAN_DEG:
                stops = INWARD_PINCHES if inward_deg > 0 else OUTWARD_PINCHES
            self._pinch = (int(gaps.argmin()), stops[gaps.argmin()])
        return self._pinch[1] if self._pinch else ""

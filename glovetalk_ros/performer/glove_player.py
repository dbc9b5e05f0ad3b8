"""A person with a glove: the performer's gestures, spoiled after it has made them."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ, Gestures
from glovetalk_ros.performer import perform

_WANDER_S = 0.15
_FINGERS = [slice(0, 4), slice(4, 7), slice(7, 11), slice(11, 15), slice(15, 22)]
_MIDDLE, _RING = (
    [JOINTS.index(f"{finger}_{joint}") for joint in ("mcp", "pip", "dip")]
    for finger in ("middle", "ring")
)


class GlovePlayer(NamedTuple):
    pace: float
    timing_s: float  # of each finger, the arm, the contacts and the pedal, each on its own
    sluggish_s: float
    aim_m: float
    bend: float  # the error in each finger's bend
    pull: float  # of the middle and ring fingers on each other

    def play(self, text: str, mapping: SpeechMapping, generator: np.random.Generator) -> Gestures:
        return self.spoil(perform(text, mapping, self.pace).gestures, generator)

    def spoil(self, gestures: Gestures, generator: np.random.Generator) -> Gestures:
        rows = np.arange(len(gestures))

        def error(rms: float) -> np.ndarray:
            noise = gaussian_filter1d(generator.normal(size=len(rows)), _WANDER_S * RATE_HZ)
            return np.asarray(noise * rms / np.sqrt(np.mean(noise**2)))

        def mistimed(columns: np.ndarray) -> np.ndarray:
            times = rows + error(self.timing_s) * RATE_HZ
            return np.column_stack([np.interp(times, rows, column) for column in columns.T])

        def moved(columns: np.ndarray) -> np.ndarray:
            width = max(self.sluggish_s * RATE_HZ, 0.01)
            return np.asarray(gaussian_filter1d(mistimed(columns), width, axis=0, mode="nearest"))

        joints_rad = np.hstack(
            [moved(gestures.joints_rad[:, f]) * (1 + error(self.bend))[:, None] for f in _FINGERS]
        )
        joints_rad[:, _MIDDLE + _RING] += self.pull * joints_rad[:, _RING + _MIDDLE]
        missed_m = np.column_stack([error(self.aim_m) for _ in "xyz"])
        return Gestures(
            joints_rad,
            moved(gestures.position_m) + missed_m,
            mistimed(gestures.contacts) > 0.5,
            moved(gestures.pedal[:, None])[:, 0],
        )

"""People before a webcam: a glove player's gestures, made by two hands and seen 30 times a second.

The jitter is a real camera's. The other sizes are assumptions, and no person has been measured.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from benchmarks import drawn_hands, glove_players
from benchmarks.outside_data import outside
from glovetalk_ros.devices import hands, landmarks
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, RATE_HZ, Gestures

# The finger that makes each stop, and the hand's lean in degrees.
PINCHES = {
    **{name: (finger, 0) for finger, name in enumerate(["p", "t", "k", "ch"])},
    **{name: (finger, 45) for finger, name in enumerate("bdgj")},
    "ng": (2, -45),
}
PEDAL_HEIGHTS = (0.82, 0.43)  # a little past each end


class WebcamPlayer(NamedTuple):
    glove: glove_players.GlovePlayer
    pictures_per_s: float = 30.0
    jitter: float = 1.0  # as a share of the recorded camera's
    pinch_s: float = 0.08  # for the thumb and a finger to meet, or to part
    lean_s: float = 0.2  # for the wrist to turn, once the last pinch has opened
    raise_s: float = 0.2  # for the arm that is the pedal

    def frames(
        self, text: str, mapping: SpeechMapping, generator: np.random.Generator
    ) -> np.ndarray:
        return np.array([frame for _, frame in self.steps(text, mapping, generator)])

    def steps(self, text: str, mapping: SpeechMapping, generator: np.random.Generator):
        """The mapper and its frame, every 10 ms. It smooths the pictures as it does live."""
        gestures = self.glove.play(text, mapping, generator)
        right, left = self._speaking(gestures, mapping), self._other(gestures)
        mapper, reader, taken = Mapper(mapping), hands.Hands(), -1
        shakes = [self.jitter * jitters(generator, len(gestures)) for _ in "rl"]
        for row in range(len(gestures)):
            if (picture := int(row * self.pictures_per_s / RATE_HZ)) > taken:
                taken = picture
                seen = [hand(row) for hand in (right, left)]
                for points, shake in zip(seen, shakes, strict=True):
                    points += shake[picture] * landmarks.palm_length(points)
                for sample in reader.read(*seen, drawn_hands.WIDTH).samples().values():
                    mapper.receive(sample, row / RATE_HZ)
            yield mapper, mapper.step(row / RATE_HZ)

    def _speaking(self, gestures: Gestures, mapping: SpeechMapping):
        reach = mapping.reach
        places = reach.places(gestures.position_m)
        octaves = (gestures.position_m[:, 2] - reach.neutral_m[2]) / reach.octave_m
        return lambda row: drawn_hands.speaking_hand(
            gestures.joints_rad[row], places[row], size=hands.NEUTRAL_PALM * 2 ** octaves[row]
        )

    def _other(self, gestures: Gestures):
        closed, lean_deg = np.zeros((len(gestures), 4)), np.zeros(len(gestures))
        presses = sorted(
            (start, end, *PINCHES[name])
            for name, held in zip(CONTACTS, gestures.contacts.T, strict=True)
            for start, end in np.flatnonzero(np.diff(held, prepend=0, append=0)).reshape(-1, 2)
        )
        free, lean_rows = -RATE_HZ, self.lean_s * RATE_HZ
        for start, end, finger, wanted_deg in presses:
            closed[start:end, finger] = 1
            # The wrist sets out as soon as it may, and the pinch keeps its beat, ready or not.
            share = np.clip((np.arange(len(gestures)) - free + 1) / max(lean_rows, 1), 0, 1)
            lean_deg += (wanted_deg - lean_deg) * (1 - np.cos(np.pi * share)) / 2
            free = end
        closed = _travelling(closed, self.pinch_s)
        down = np.interp(_travelling(gestures.pedal, self.raise_s), (0, 1), PEDAL_HEIGHTS)
        return lambda row: drawn_hands.put(
            drawn_hands.pinching(closed[row], self.glove.pull), 0.25, down[row], lean_deg[row]
        )


def _travelling(targets: np.ndarray, crossing_s: float) -> np.ndarray:
    """Each change takes this long, and is half made at its time."""
    return uniform_filter1d(targets, max(round(crossing_s * RATE_HZ), 1), axis=0, mode="nearest")


@cache
def _recorded_jitters() -> np.ndarray:
    """For each spelled letter, what is not smooth in its landmarks, in palm lengths."""
    data = np.load(outside("hand_landmarks.npz"))
    points = data["landmarks"] * (16 / 9, 1, 16 / 9)
    letters = [points[data["letter"] == name] for name in np.unique(data["letter"])]
    # White noise grows by the root of 20 in a third difference, and hand movement all but vanishes.
    return np.array(
        [
            np.diff(each, 3, axis=0) / 20**0.5 / landmarks.palm_length(each).mean()
            for each in letters
        ]
    )


def jitters(generator: np.random.Generator, count: int) -> np.ndarray:
    """Whole pictures' errors, glitches and all, from any letter."""
    return generator.choice(_recorded_jitters().reshape(-1, 21, 3), count)


PRACTISED, LEARNER = map(WebcamPlayer, (glove_players.PRACTISED, glove_players.LEARNER))

"""Whether a glove still reads as it did."""

from collections import deque
from collections.abc import Mapping

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks, SpeechMapping
from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.networks.layers import squared_distances

DRIFT_ADVICE = (
    "Your hand no longer matches its shapes. If the glove has been put on again, run"
    " `glovetalk rezero`, which takes six seconds."
)
LOOK_EVERY_S = 0.25
# The hand no longer matches if, in three looks out of four, it is further from every shape than
# this share of the usual gap between two shapes.
_LOOKS, _FAR_SHARE = 24, 0.45
_PLAYING = 0.25  # of the pedal's travel
# Two sets of shapes from one glove agree this well on the open hand and on the largest move.
_SAME_OPEN_SHARE, _SAME_TRAVEL_RATIO = 0.5, 1.5


class DriftWatch:
    """Notices a glove that has been put on differently. Give it a `look` every `LOOK_EVERY_S`."""

    def __init__(self, mapping: SpeechMapping) -> None:
        self._mapping = mapping
        self._places = np.array(list(shape_places(mapping.hand).values()))
        gaps = np.sort(squared_distances(self._places, self._places), axis=1)[:, 1]
        self._far_squared = _FAR_SHARE**2 * np.median(gaps)
        self._far: deque[bool] = deque(maxlen=_LOOKS)
        self._has_matched = False

    @property
    def drifted(self) -> bool:
        return len(self._far) == _LOOKS and sum(self._far) > 0.75 * _LOOKS

    def look(self, joints_rad: Mapping[str, float] | None, pedal: float | None) -> None:
        """Once the hand has been seen to match, it may do as it likes while the pedal is up."""
        hand = self._mapping.hand
        angles_rad = np.array([(joints_rad or {}).get(joint, np.nan) for joint in hand.joints])
        playing = pedal is not None and self._mapping.reach.travel(pedal) > _PLAYING
        if np.isfinite(angles_rad).all() and (playing or not self._has_matched or self.drifted):
            nearest = squared_distances(hand.inputs(angles_rad[None]), self._places).min()
            self._far.append(bool(nearest > self._far_squared))
            self._has_matched |= len(self._far) == _LOOKS and not self.drifted


def shape_places(hand: HandNetworks) -> dict[str, Array]:
    """Where each sound's shape lies among the networks' inputs."""
    return {sound: hand.inputs(shape_rad) for sound, shape_rad in hand.shapes_rad.items()}


def same_glove(first: HandNetworks, second: HandNetworks) -> bool:
    """Whether both could be in one glove's units, as far as their joints in common show."""
    joints = [joint for joint in first.joints if joint in second.joints]
    if not joints:
        return False
    opens, travels = [], []
    for hand in first, second:
        columns = [hand.joints.index(joint) for joint in joints]
        opens.append(hand.shapes_rad[VOWEL][columns])
        moves = (np.array(list(hand.shapes_rad.values()))[:, columns] - opens[-1]).ravel()
        travels.append(moves[np.abs(moves).argmax()] or 1e-9)
    same_travel = 1 / _SAME_TRAVEL_RATIO < travels[0] / travels[1] < _SAME_TRAVEL_RATIO
    return bool(
        same_travel and np.abs(opens[0] - opens[1]).max() < _SAME_OPEN_SHARE * abs(travels[0])
    )

"""Whether a glove still reads as it did."""

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks
from glovetalk_ros.model.sensors import VOWEL

# Two sets of shapes from one glove agree this well on the open hand and on the largest move.
_SAME_OPEN_SHARE, _SAME_TRAVEL_RATIO = 0.5, 1.5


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

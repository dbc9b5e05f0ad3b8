"""Following up to two hands from picture to picture, and telling the left from the right."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from glovetalk_ros.devices.landmarks import WRIST, palm_length
from glovetalk_ros.model.sensors import Array

SIDES = ("left", "right")
BELIEVED_AFTER_PICTURES = 3
SEARCH_EVERY_PICTURES = 3  # for a second hand, which costs as much as following one
SAME_HAND_OVERLAP = 0.4
MOST_LANDMARKS_OUTSIDE = 3
MOST_GROWTH = 1.3  # of a palm, from one picture to the next
# A picture's vote for the right hand is from -1 to 1. Their sum is held within twice this.
DECIDING_VOTES = 2.5


class Sighting(NamedTuple):
    points: Array  # (21, 3), in pixels
    rightness: float  # the chance that it is a right hand


class Finder(Protocol):
    def search(self, picture: Any, known: list[Array]) -> list[Sighting]: ...

    def follow(self, picture: Any, before: Array) -> Sighting | None: ...


@dataclass
class _Hand:
    points: Array
    pictures: int = 0
    votes: float = 0.0
    side: str = ""


class HandTracker:
    """Pictures are mirrored, so that the player's left hand is on the left."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._hands: list[_Hand] = []
        self._pictures = 0

    def find(self, picture: Any) -> dict[str, Array]:
        """The landmarks of each hand that is beyond doubt, in units of the picture's height."""
        followed, self._hands = self._hands, []
        for hand in followed:
            sighting = self._finder.follow(picture, hand.points)
            if sighting and _keeps_its_size(hand.points, sighting.points):
                self._keep(hand, sighting, picture.shape)
        self._pictures += 1
        is_due = self._pictures % SEARCH_EVERY_PICTURES == 0 or len(self._hands) < len(followed)
        if not self._hands or (len(self._hands) == 1 and is_due):
            for sighting in self._finder.search(picture, [each.points for each in self._hands]):
                self._keep(_Hand(sighting.points), sighting, picture.shape)
        believed = [hand for hand in self._hands if hand.pictures >= BELIEVED_AFTER_PICTURES]
        if len(believed) == 2:
            # Where two hands are is surer than what the network calls them.
            believed.sort(key=lambda hand: hand.points[WRIST, 0])
            for hand, side, sign in zip(believed, SIDES, (-2, 2), strict=True):
                hand.side, hand.votes = side, sign * DECIDING_VOTES
        return {hand.side: hand.points / picture.shape[0] for hand in believed if hand.side}

    def _keep(self, hand: _Hand, sighting: Sighting, shape: tuple[int, ...]) -> None:
        overlaps = (_overlap(sighting.points, other.points) for other in self._hands)
        if len(self._hands) == 2 or max(overlaps, default=0) > SAME_HAND_OVERLAP:
            return
        self._hands.append(hand)
        hand.points = sighting.points
        hand.pictures += 1
        # The network guesses at a hand that the picture's edge has cut.
        places = hand.points[:, :2]
        if ((places < 0) | (places > shape[1::-1])).any(axis=1).sum() <= MOST_LANDMARKS_OUTSIDE:
            votes = hand.votes + 2 * sighting.rightness - 1
            hand.votes = min(max(votes, -2 * DECIDING_VOTES), 2 * DECIDING_VOTES)
        if abs(hand.votes) >= DECIDING_VOTES:
            hand.side = SIDES[hand.votes > 0]


def _keeps_its_size(before: Array, now: Array) -> bool:
    """After a leap, the network may draw a small hand on the fingers of the real one."""
    return bool(1 / MOST_GROWTH < palm_length(now) / palm_length(before) < MOST_GROWTH)


def _overlap(first: Array, second: Array) -> float:
    """The share of the smaller hand's box that lies in the other's."""
    lows, highs = (np.array([edge(first, 0), edge(second, 0)])[:, :2] for edge in (np.min, np.max))
    shared = np.maximum(highs.min(axis=0) - lows.max(axis=0), 0).prod()
    return float(shared / max((highs - lows).prod(axis=1).min(), 1e-9))

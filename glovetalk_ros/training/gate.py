"""Training the gate, which tells an open hand from a consonant's shape.

Each hidden unit is a plane in the space of inputs, and a hand beyond any of them is no vowel.
"""

from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.model import InputSpace
from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.networks import Dense, Network, cross_entropy, sigmoid, train
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.inputs import finger_joints, finger_of

# The rise in the gate's logit over the whole way from a consonant to the open hand.
_STEEPNESS = 26.0
_VETO = 18.0
_SHARP_RISE = 20.0
_EXAMPLES_PER_SOUND = 30
_IMAGINED_HANDS = 150
# An open hand may sag by this much of each finger's travel, and is closed beyond the second.
_RELAXED, _CLOSED = 0.36, 0.75


class _Plane(NamedTuple):
    normal: Array
    move: Array  # from the open hand, across the plane, to a closed one
    point: Array


def descended_gate(examples: Examples, space: InputSpace, hidden_units: int) -> Network:
    """A gate of a set size, fitted to the examples and to hands imagined between and beyond."""
    shapes = np.array(list(examples.shapes().values()))
    fingers = finger_joints(examples.joints)
    open_hand = space(shapes[0])
    moves = space(np.vstack([shapes[0] + fingers * _travel(shapes), shapes[1:]])) - open_hand
    moves = np.resize(moves[moves.any(axis=1)], (hidden_units, len(open_hand)))
    real = examples.thinned(_EXAMPLES_PER_SOUND)
    imagined, imagined_targets = _imagined_hands(shapes, fingers, space)
    return train(
        _from_planes([_Plane(move, move, open_hand + move / 2) for move in moves], _STEEPNESS / 2),
        space(np.vstack([real.angles, imagined])),
        np.concatenate([real.sounds == VOWEL, imagined_targets])[:, None],
        loss=cross_entropy,
        iterations=120,
        anchoring=2e-6,
    )


def finger_gate(examples: Examples, space: InputSpace, ignored_finger: str) -> Network:
    """One plane for each finger: half way to its slightest pose, but past where it may sag."""
    shapes = np.array(list(examples.shapes().values()))
    open_hand, planes = space(shapes[0]), []
    for finger in dict.fromkeys(map(finger_of, examples.joints)):
        if finger != ignored_finger:
            members = [finger_of(joint) == finger for joint in examples.joints]
            moves = space(np.where(members, shapes, shapes[0])) - open_hand
            lengths = np.linalg.norm(moves, axis=1)
            move = moves[np.where(lengths > 0.1 * lengths.max(), lengths, np.inf).argmin()]
            sag = _RELAXED * (moves @ move).max() / (move @ move)
            planes.append(_Plane(move, move, open_hand + max(0.5, sag) * move))
    return _from_planes(planes, _SHARP_RISE)


def widest_margin_gate(examples: Examples, space: InputSpace, centres: dict[str, Array]) -> Network:
    """A plane in the widest gap between the open hands and each consonant's `centres`.

    One more for each finger catches closed hands that are like no consonant.
    """
    shapes = np.array(list(examples.shapes().values()))
    fingers = finger_joints(examples.joints)
    open_hand, open_hands = space(shapes[0]), centres[VOWEL]

    # A plane that another seems to cover is still needed: the other may not, on another day.
    planes = []
    for sound, move in zip(examples.sound_names[1:], space(shapes[1:]) - open_hand, strict=True):
        near_open, near_shape = _nearest_points(open_hands, centres[sound])
        # Where the two sets overlap there is no gap, and the line between their means decides.
        normal = near_shape - near_open + 0.05 * move
        planes.append(_Plane(normal, move, (near_open + near_shape) / 2))
    for move in space(shapes[0] + fingers * _travel(shapes)) - open_hand:
        if np.all((open_hands - open_hand) @ move < _RELAXED * move @ move):
            planes.append(_Plane(move, move, open_hand + move / 2))
    return _from_planes(planes, _SHARP_RISE)


def _from_planes(planes: list[_Plane], rise: float) -> Network:
    """One hidden unit for each plane. Its total goes up by `rise` over the plane's move."""
    normals, moves, points = map(np.array, zip(*planes, strict=True))
    weights = rise * normals.T / np.maximum(np.sum(normals * moves, axis=1), 1e-6)
    hidden = Dense(weights, -np.sum(points * weights.T, axis=1))
    return Network((hidden, Dense(np.full((len(planes), 1), -_VETO), np.array([_VETO / 2]))))


def _travel(shapes: Array) -> Array:
    """Each joint's largest move from the open hand, which is the first shape."""
    moves = shapes - shapes[0]
    return np.take_along_axis(moves, np.abs(moves).argmax(axis=0)[None], axis=0).ravel()


def _nearest_points(first: Array, second: Array) -> tuple[Array, Array]:
    """Where the convex hulls of two sets of points come closest, by Gilbert's method."""
    near_first, near_second = first.mean(axis=0), second.mean(axis=0)
    for _ in range(100):
        gap = near_second - near_first
        to_first = first[np.argmax(first @ gap)] - near_first
        to_second = second[np.argmin(second @ gap)] - near_second
        closing = to_first - to_second
        step = np.clip(gap @ closing / (closing @ closing + 1e-12), 0, 1)
        near_first, near_second = near_first + step * to_first, near_second + step * to_second
    return near_first, near_second


def _imagined_hands(shapes: Array, fingers: Array, space: InputSpace) -> tuple[Array, Array]:
    """Hands on the way to each shape, relaxed or hyperextended ones, and unfamiliar closed ones."""
    generator = np.random.default_rng(0)
    open_hand = shapes[0]
    way = np.linspace(0.2, 0.8, 13)
    between = np.vstack(open_hand + way[:, None, None] * (shapes[1:] - open_hand))
    between_targets = np.repeat(sigmoid(_STEEPNESS * (0.5 - way)), len(shapes) - 1)

    size = (_IMAGINED_HANDS, len(fingers))
    loose = np.minimum(generator.uniform(-_RELAXED, 2 * _RELAXED, size), _RELAXED)
    closed = np.maximum(generator.uniform(-1, 1, size), 0)
    shut = generator.uniform(_CLOSED, 1, size)
    closed = np.where(shut == shut.max(axis=1, keepdims=True, initial=0), shut, closed)

    hands = np.vstack([between, open_hand + np.vstack([loose, closed]) @ fingers * _travel(shapes)])
    targets = np.concatenate([between_targets, np.repeat([1.0, 0.0], _IMAGINED_HANDS)])
    # Where a player's consonant is only a slight move, it wins over an imagined open hand.
    contradicts = (targets > 0.5) & (_progress(space(hands), space(shapes)) > _CLOSED)
    return hands[~contradicts], targets[~contradicts]


def _progress(hands: Array, shapes: Array) -> Array:
    """How far each hand has gone from the open hand toward any shape, as a share of the way."""
    moves = shapes[1:] - shapes[0]
    shares: Array = (hands - shapes[0]) @ moves.T / (np.sum(moves**2, axis=1) + 1e-12)
    return np.array(shares.max(axis=1))

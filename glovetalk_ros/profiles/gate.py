"""Training the gate, which tells an open hand from a consonant's shape."""

import numpy as np

from glovetalk_ros.networks import Dense, Network, cross_entropy, sigmoid, train
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.profiles.examples import Examples
from glovetalk_ros.profiles.inputs import InputSpace
from glovetalk_ros.sensors import VOWEL, Array

FINGERS = ("thumb", "index", "middle", "ring", "little")

# The rise in the gate's logit over the whole way from a consonant to the open hand.
_STEEPNESS = 26.0
_EXAMPLES_PER_SOUND = 30
_IMAGINED_HANDS = 150
# An open hand may sag by this much of each finger's travel, and is closed beyond the second.
_RELAXED, _CLOSED = 0.36, 0.75
# No imagined hand may contradict a shape from nearer than this much of the way to the open hand.
_CLEARANCE = 0.35


def train_gate(examples: Examples, space: InputSpace, hidden_units: int) -> Network:
    """Fit the player's examples, and imagined hands that settle what lies between and beyond."""
    shapes = np.array(list(examples.shapes().values()))
    fingers = _finger_joints(examples.joints)
    real = examples.thinned(_EXAMPLES_PER_SOUND)
    imagined, imagined_targets = _imagined_hands(shapes, fingers, space)
    return train(
        _first_guess(shapes, fingers, space, hidden_units),
        space(np.vstack([real.angles, imagined])),
        np.concatenate([real.sounds == VOWEL, imagined_targets])[:, None],
        loss=cross_entropy,
        iterations=120,
        anchoring=1e-5,
    )


def _finger_joints(joints: tuple[str, ...]) -> Array:
    """One row for each finger that is measured, with 1 at the joints that close it."""
    rows = np.array(
        [
            [joint.startswith(finger) and not _is_spread(joint) for joint in joints]
            for finger in FINGERS
        ]
    )
    return np.array(rows[rows.any(axis=1)], float)


def _is_spread(joint: str) -> bool:
    return joint.endswith("abduction") and not joint.startswith("thumb")


def _first_guess(shapes: Array, fingers: Array, space: InputSpace, units: int) -> Network:
    """Each hidden unit fires half way to one closed finger or one shape, and vetoes the vowel."""
    open_hand = space(shapes[0])
    closed = shapes[0] + fingers * (shapes.max(axis=0) - shapes[0])
    moves = space(np.vstack([closed, shapes[1:]])) - open_hand
    moves = moves[np.sum(moves**2, axis=1) > 1e-9]
    moves = np.resize(moves, (units, moves.shape[1]))
    weights = 0.5 * _STEEPNESS * moves.T / np.sum(moves**2, axis=1)
    hidden = Dense(weights, -open_hand @ weights - 0.25 * _STEEPNESS)
    return Network((hidden, Dense(np.full((units, 1), -20.0), np.array([10.0]))))


def _imagined_hands(shapes: Array, fingers: Array, space: InputSpace) -> tuple[Array, Array]:
    """Hands on the way to each shape, relaxed or hyperextended ones, and unfamiliar closed ones."""
    generator = np.random.default_rng(0)
    open_hand, travel = shapes[0], shapes.max(axis=0) - shapes[0]
    way = np.linspace(0.2, 0.8, 13)
    between = (open_hand + way[:, None, None] * (shapes[1:] - open_hand)).reshape(-1, len(travel))
    between_targets = np.repeat(sigmoid(_STEEPNESS * (0.5 - way)), len(shapes) - 1)

    size = (_IMAGINED_HANDS, len(fingers))
    loose = np.minimum(generator.uniform(-_RELAXED, 2 * _RELAXED, size), _RELAXED)
    closed = np.maximum(generator.uniform(-1, 1, size), 0)
    closing = generator.integers(len(fingers), size=_IMAGINED_HANDS)
    closed[np.arange(_IMAGINED_HANDS), closing] = generator.uniform(_CLOSED, 1, _IMAGINED_HANDS)

    hands = np.vstack([between, open_hand + np.vstack([loose, closed]) @ fingers * travel])
    targets = np.concatenate([between_targets, np.repeat([1.0, 0.0], _IMAGINED_HANDS)])

    centres = space(shapes)
    apart = np.sum((centres[1:] - centres[0]) ** 2, axis=1)
    near = squared_distances(space(hands), centres) < _CLEARANCE**2 * np.r_[apart.min(), apart]
    contradicts = np.where(targets > 0.5, near[:, 1:].any(axis=1), near[:, 0])
    return hands[~contradicts], targets[~contradicts]

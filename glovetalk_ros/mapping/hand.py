"""The right hand: the gate, vowel and consonant networks, compiled to run one sample at a time."""

import math
from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.forms import check_hand, compiled_vowels
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.records import Records
from glovetalk_ros.mapping.sounds import JOINING
from glovetalk_ros.mapping.stops import pack_sounds
from glovetalk_ros.model.controls import F0, HIGHEST, LOWEST, V
from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.networks import Dense, NormalizedRbf
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.support.compiling import compiled

# Columns of what is sensed: the position, the pedal, then the profile's joints.
X, Y, Z, PEDAL, FIRST_JOINT = range(5)
_JOINING_END = F0 + len(JOINING)  # in a SOUND record, where they follow the steady controls

# The hand's direction is measured against a copy of it that trails by this long.
_TRAIL_S = 0.015
# A hand counts as moving once that copy is this share of the gap between two shapes behind.
_MOVING_SHARE = 0.1
# While it moves, distance across its path counts more and distance along it less.
_ACROSS_GAIN = 2.0
_ALONG_LOSS = 0.75
# Fingers are taken to be heading for where their present speed would put them after this long.
_AHEAD_S = 0.15
# The hand as it is, its trail, where it is heading, and where its closing joints are heading.
_NOW, _PATH, _AHEAD, _CLOSING, _VIEWS = range(5)


class Weights(NamedTuple):
    """A mapping as plain arrays. Each dense layer has its biases as a last row."""

    joint_limits: Array  # rows: lowest, highest, offset, the open hand
    projection: Array
    gate_hidden: Array
    gate_output: Array
    consonant_units: Array  # each row is a centre, then its variance
    consonant_output: Array
    unit_sounds: Array  # each unit's SOUND record, as a row
    open_hand: Array  # its inputs, then the trailing distance at which a hand is moving
    to_place: Array  # from x and y to the vowel map, as a dense layer
    vowel_units: Array
    vowel_output: Array


def as_rows(sounds: Records) -> Array:
    """A view of SOUND records in which they can be mixed."""
    return sounds.view(float).reshape(len(sounds), sounds.itemsize // 8)


def pack(mapping: SpeechMapping) -> Weights:
    def rows(layer: Dense | NormalizedRbf) -> Array:
        if isinstance(layer, Dense):
            return np.vstack([layer.weights, layer.biases])
        return np.column_stack([layer.centres, layer.variances])

    hand, reach = mapping.hand, mapping.reach
    check_hand(hand)
    shapes = np.array(
        [hand.shapes_rad[VOWEL], *(hand.shapes_rad[s] for s in set(hand.unit_sounds))]
    )
    shapes = (shapes - hand.inputs.offset) @ hand.inputs.projection
    gaps = np.sort(squared_distances(shapes, shapes), axis=1)[:, 1]
    moving_distance = _MOVING_SHARE * math.sqrt(max(float(np.median(gaps)), 1e-12))
    to_place = np.linalg.inv(reach.plane_m)
    table = mapping.sounds.table["consonants"]
    arrays = (
        [hand.inputs.lowest, hand.inputs.highest, hand.inputs.offset, hand.shapes_rad[VOWEL]],
        hand.inputs.projection,
        *map(rows, hand.gate.layers),
        *map(rows, hand.consonants.layers),
        as_rows(pack_sounds([table[sound] for sound in hand.unit_sounds])),
        [*shapes[0], moving_distance],
        np.vstack([to_place, -np.array(reach.neutral_m[:2]) @ to_place]),
        *map(rows, compiled_vowels(mapping).layers),
    )
    return Weights(*(np.array(array, dtype=np.float64, order="C") for array in arrays))


@compiled
def _dense(inputs: Array, weights: Array, totals: Array) -> None:
    for unit in range(weights.shape[1]):
        total = weights[-1, unit]
        for index in range(len(weights) - 1):
            total += inputs[index] * weights[index, unit]
        totals[unit] = total


@compiled
def _sigmoid_layer(inputs: Array, weights: Array, outputs: Array) -> None:
    _dense(inputs, weights, outputs)
    for unit in range(weights.shape[1]):
        outputs[unit] = 1 / (1 + math.exp(-outputs[unit]))


@compiled
def _rbf_network(
    inputs: Array,
    path: Array,
    moving: float,
    units: Array,
    weights: Array,
    shares: Array,
    out: Array,
) -> int:
    """Write the controls to `out` and the units' shares to `shares`; return the strongest unit.

    For a still hand these are the paper's equations 1 and 2. For a moving one each unit is
    stretched along `path`, so a glide between two shapes does not sound like a third beside it.
    """
    strongest = 0
    for unit in range(len(units)):
        squared = along = 0.0
        for index in range(len(inputs)):
            gap = units[unit, index] - inputs[index]
            squared += gap * gap
            along += gap * path[index]
        squared += moving * (_ACROSS_GAIN * squared - (_ACROSS_GAIN + _ALONG_LOSS) * along**2)
        shares[unit] = -squared / units[unit, -1]
        if shares[unit] > shares[strongest]:
            strongest = unit
    largest, total = shares[strongest], 0.0
    for unit in range(len(units)):
        shares[unit] = math.exp(max(shares[unit] - largest, -50.0))
        total += shares[unit]
    for unit in range(len(units)):
        shares[unit] /= total
    _sigmoid_layer(shares, weights, out)
    for index in range(weights.shape[1]):
        out[index] = LOWEST[index] + out[index] * (HIGHEST[index] - LOWEST[index])
    return strongest


@compiled
def _gate(inputs: Array, hidden: Array, output: Array, scratch: Array) -> float:
    _sigmoid_layer(inputs, hidden, scratch[1:])
    _sigmoid_layer(scratch[1:], output, scratch)
    return float(scratch[0])


@compiled
def _follow_joints(
    angles_rad: Array, limits: Array, step_s: float, trailing: Array, hands: Array
) -> None:
    """Each view of the hand, in joint angles from the networks' origin."""
    kept = math.exp(-step_s / _TRAIL_S)
    # The trail of a steady movement is shorter when the steps are longer.
    gain = _AHEAD_S / _TRAIL_S if step_s < 1e-6 else _AHEAD_S * (1 - kept) / (step_s * kept + 1e-9)
    for joint in range(len(trailing)):
        lowest, highest, origin, at_rest = limits[:, joint]
        angle = min(max(angles_rad[joint], lowest), highest)
        trail = kept * (angle - trailing[joint])
        trailing[joint] = angle - trail
        ahead = min(max(angle + gain * trail, lowest), highest) if trail else angle
        closing = trail * (angle - at_rest) > 0
        if not closing and (ahead - at_rest) * (angle - at_rest) < 0:
            ahead = at_rest
        hands[_NOW, joint], hands[_PATH, joint] = angle - origin, trail
        hands[_AHEAD, joint] = ahead - origin
        hands[_CLOSING, joint] = (ahead if closing else angle) - origin


@compiled
def read_hand(
    sensed: Array,
    steps_s: Array,
    smoothing_s: Array,
    smoothed: Array,
    trailing: Array,
    joint_limits: Array,
    projection: Array,
    gate_hidden: Array,
    gate_output: Array,
    consonant_units: Array,
    consonant_output: Array,
    unit_sounds: Array,
    open_hand: Array,
    to_place: Array,
    vowel_units: Array,
    vowel_output: Array,
    readings: Records,
    consonants: Array,
) -> None:
    """Fill a reading and a consonant for each row of `sensed`.

    `smoothed` and `trailing` carry between calls. An infinite step settles everything at once.
    """
    hands, views = np.empty((_VIEWS, len(projection))), np.empty((_VIEWS, projection.shape[1]))
    inputs, path, aim = views[_NOW], views[_PATH], views[_CLOSING]
    shares = np.empty(max(len(consonant_units), len(vowel_units), gate_hidden.shape[1] + 1))
    for row in range(len(sensed)):
        reading, step_s = readings[row], steps_s[row]
        for column in range(len(smoothed)):
            slow_s = smoothing_s[min(column, FIRST_JOINT)]  # the joints share one
            kept = math.exp(-step_s / slow_s) if slow_s > 0 else 0.0
            smoothed[column] = kept * smoothed[column] + (1 - kept) * sensed[row, column]
        reading.height_m, reading.depression = smoothed[Z], smoothed[PEDAL]

        place = reading.place
        _dense(smoothed, to_place, place)
        reading.vowel_unit = _rbf_network(
            place, place, 0.0, vowel_units, vowel_output, shares, reading.vowel
        )
        reading.vowel[V] = 1.0

        _follow_joints(smoothed[FIRST_JOINT:], joint_limits, step_s, trailing, hands)
        for which in range(len(hands)):
            for index in range(projection.shape[1]):
                total = 0.0
                for joint in range(len(projection)):
                    total += hands[which, joint] * projection[joint, index]
                views[which, index] = total
        speed = 0.0
        for index in range(len(inputs)):
            speed += path[index] ** 2
        moving = speed**2 / (speed**2 + open_hand[-1] ** 4)
        for index in range(len(inputs)):
            path[index] /= math.sqrt(speed) + 1e-30

        reading.gate = _gate(inputs, gate_hidden, gate_output, shares)
        reading.gate_ahead = _gate(views[_AHEAD], gate_hidden, gate_output, shares)
        # While the hand is still open, the consonant is the one that it is closing toward.
        for index in range(len(inputs)):
            aim[index] += (1 - reading.gate) * (inputs[index] - aim[index])
        reading.consonant_unit = _rbf_network(
            aim, path, moving, consonant_units, consonant_output, shares, consonants[row]
        )
        for column in range(F0, _JOINING_END):
            total = 0.0
            for unit in range(len(unit_sounds)):
                total += shares[unit] * unit_sounds[unit, column]
            consonants[row, column] = total

        # The gate flips in an instant, but formants should move for as long as the fingers do.
        from_open = from_shape = 1e-30
        for index in range(len(inputs)):
            centre = 0.0
            for unit in range(len(consonant_units)):
                centre += shares[unit] * consonant_units[unit, index]
            from_open += (inputs[index] - open_hand[index]) ** 2
            from_shape += (inputs[index] - centre) ** 2
        reading.closing = moving / (1 + math.sqrt(from_shape / from_open))

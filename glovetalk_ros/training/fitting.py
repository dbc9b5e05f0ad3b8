"""Training the three networks."""

from dataclasses import replace

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.controls import to_unit
from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.networks import Dense, Network, NormalizedRbf, logit, train
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.training.designs import Design
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.gate import descended_gate, finger_gate, widest_margin_gate

VowelMap = dict[str, tuple[float, float]]

VOWEL_VARIANCE = 0.025
# The rise in one sound's logit against another's, over the usual way between two shapes.
_GLIDE_STEEPNESS = 75.0
# A sigmoid reaches neither end of a control's range; this is 0.06 dB short of it.
_TARGET_MARGIN = 0.001
_DESCENT_EXAMPLES_PER_SOUND = 100


def train_vowels(vowel_map: VowelMap, sounds: Sounds) -> Network:
    """The vowel network, with one unit at each place on the map."""
    places = np.array(list(vowel_map.values()), float)
    units = NormalizedRbf(places, np.full(len(places), VOWEL_VARIANCE))
    return through_targets(units, to_unit(np.array([sounds.vowel(name) for name in vowel_map])))


def train_hand(examples: Examples, design: Design, sounds: Sounds) -> HandNetworks:
    """The gate and the consonant network. Stray examples play no part."""
    examples = design.usable(examples)
    examples = examples.rows(~examples.strays())
    space, shapes = design.make_space(examples), examples.shapes()
    centres = design.centres(examples, space)
    if design.voicing_finger and design.gate_units:
        gate = finger_gate(examples, space, design.voicing_finger)
    elif design.gate_units:
        gate = descended_gate(examples, space, design.gate_units)
    else:
        gate = widest_margin_gate(examples, space, centres)

    names = examples.sound_names[1:]
    owners = [index for index, name in enumerate(names) for _ in centres[name]]
    places = space(np.array([shapes[name] for name in names]))
    units = NormalizedRbf(
        np.vstack([centres[name] for name in names]),
        np.full(len(owners), design.variance or _gliding_variance(places)),
    )
    targets = to_unit(np.array([sounds.consonant(name) for name in names]))
    network = through_targets(units, targets, places, owners)
    for adapt in design.stages:
        some = examples.rows(examples.sounds != VOWEL).thinned(_DESCENT_EXAMPLES_PER_SOUND)
        wanted = targets[[names.index(name) for name in some.sounds]]
        network = train(network, space(some.angles), wanted, adapt=adapt, iterations=50)
    return HandNetworks(
        joints=examples.joints,
        inputs=space,
        gate=gate,
        consonants=network,
        unit_sounds=tuple(names[owner] for owner in owners),
        shapes_rad=shapes,
    )


def retargeted(hand: HandNetworks, sounds: Sounds) -> HandNetworks:
    """The same shapes, making the sounds of another table."""
    names, units = list(dict.fromkeys(hand.unit_sounds)), hand.consonants.layers[0]
    assert isinstance(units, NormalizedRbf)
    targets = to_unit(np.array([sounds.consonant(name) for name in names]))
    places = hand.inputs(np.array([hand.shapes_rad[name] for name in names]))
    owners = [names.index(name) for name in hand.unit_sounds]
    return replace(hand, consonants=through_targets(units, targets, places, owners))


def _gliding_variance(places: Array) -> float:
    """Wide enough that the usual move between two shapes is a glide, and no wider."""
    return 2 * max(float(np.median(squared_distances(places, places))), 1e-6) / _GLIDE_STEEPNESS


def through_targets(
    units: NormalizedRbf,
    targets: Array,
    places: Array | None = None,
    owners: list[int] | None = None,
) -> Network:
    """Add the output layer that gives each sound's `targets`, scaled 0 to 1, at its place.

    `owners` gives each unit's sound. By default each unit is one sound, placed at its centre.
    The problem is linear in the logits, so it is solved exactly.
    """
    logits = logit(np.clip(targets, _TARGET_MARGIN, 1 - _TARGET_MARGIN))
    membership = np.eye(len(targets))[slice(None) if owners is None else owners]
    overlap = units(units.centres if places is None else places) @ membership
    # Sounds that all but coincide must not be forced apart by huge weights.
    logits += np.linalg.lstsq(overlap, logits - overlap @ logits, rcond=0.2)[0]
    return Network((units, Dense(membership @ logits, np.zeros(targets.shape[1]))))

"""Training the three networks."""

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.networks import Dense, Network, NormalizedRbf, logit
from glovetalk_ros.profiles.examples import Examples
from glovetalk_ros.profiles.gate import train_gate
from glovetalk_ros.profiles.inputs import scaled_space
from glovetalk_ros.sensors import Array
from glovetalk_ros.voice.controls import to_unit

VOWEL_VARIANCE = 0.025
CONSONANT_VARIANCE = 0.05
# A sigmoid reaches neither end of a control's range; this is 0.06 dB short of it.
_TARGET_MARGIN = 0.001


def train_vowels(vowel_map: dict[str, tuple[float, float]], sounds: Sounds) -> Network:
    """The vowel network, with one unit at each place on the map."""
    places = np.array(list(vowel_map.values()), float)
    targets = to_unit(np.array([sounds.vowel(name) for name in vowel_map]))
    return _through_targets(NormalizedRbf(places, np.full(len(places), VOWEL_VARIANCE)), targets)


def train_hand(examples: Examples, sounds: Sounds) -> HandNetworks:
    """The gate and the consonant network."""
    space, shapes = scaled_space(examples), examples.shapes()
    consonants = examples.sound_names[1:]
    centres = space(np.array([shapes[name] for name in consonants]))
    units = NormalizedRbf(centres, np.full(len(centres), CONSONANT_VARIANCE))
    targets = to_unit(np.array([sounds.consonant(name) for name in consonants]))
    return HandNetworks(
        joints=examples.joints,
        lowest_rad=space.lowest,
        highest_rad=space.highest,
        offset_rad=space.offset,
        projection=space.projection,
        gate=train_gate(examples, space, 5),
        consonants=_through_targets(units, targets),
        unit_sounds=consonants,
        shapes_rad=shapes,
    )


def _through_targets(units: NormalizedRbf, targets: Array) -> Network:
    """Add the output layer that gives each unit's target at its centre.

    That is a linear problem in the logits, so it is solved exactly instead of by descent.
    """
    logits = logit(np.clip(targets, _TARGET_MARGIN, 1 - _TARGET_MARGIN))
    overlap = units(units.centres)
    # Units that all but coincide cannot be told apart, and must not be forced apart by huge weights.
    correction = np.linalg.lstsq(overlap, logits - overlap @ logits, rcond=0.2)[0]
    return Network((units, Dense(logits + correction, np.zeros(targets.shape[1]))))

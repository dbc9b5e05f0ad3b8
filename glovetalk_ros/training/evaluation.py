"""What the whole mapper makes of labelled hands."""

from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.mapping.mapper import steady_frames
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.controls import F0, to_unit
from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, VOWEL
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.training.designs import Design
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fitting import train_hand


def predict(mapping: SpeechMapping, examples: Examples) -> NDArray[np.str_]:
    """For each row, the sound whose steady frame is nearest to the one that the mapper makes."""
    sounds = list(dict.fromkeys((VOWEL, *CONSONANTS, *mapping.hand.unit_sounds)))
    # A hand with a joint of its own for each sound makes them all perfectly, whatever the profile.
    # When the joints run out, each further sound moves two.
    joints = JOINTS[: len(sounds)]
    alone = np.eye(len(joints))
    shapes = np.vstack([alone, *map(sum, combinations(alone[1:], 2))])[: len(sounds)]
    perfect = Examples(joints, shapes, np.array(sounds), np.arange(len(sounds)))
    ideal = replace(
        mapping, hand=train_hand(perfect, Design(joints, gate_units=None), mapping.sounds)
    )
    references = to_unit(steady_frames(ideal, joints, shapes)[:, :F0])
    frames = to_unit(steady_frames(mapping, examples.joints, examples.angles)[:, :F0])
    nearest: NDArray[np.str_] = perfect.sounds[squared_distances(frames, references).argmin(axis=1)]
    return nearest

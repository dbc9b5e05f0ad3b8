"""The built-in profiles, trained on simulated hands from the shapes in the config."""

from collections.abc import Sequence

import numpy as np

from glovetalk_ros.files import CONFIG_DIR, read_yaml
from glovetalk_ros.mapping.model import Mapping, Reach
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.profiles.examples import Examples
from glovetalk_ros.profiles.training import train_hand, train_vowels
from glovetalk_ros.sensors import CONSONANTS, JOINTS, VOWEL, Array

_SCATTER_RAD = 0.08
_HANDS_PER_SOUND = 30


def built_in_shapes() -> dict[str, Array]:
    """The angles of all 22 joints for each sound, NG included."""
    config = read_yaml(CONFIG_DIR / "hand_shapes.yaml")
    shapes = {}
    for sound, poses in config["shapes"].items():
        angles_rad = dict.fromkeys(JOINTS, 0.0)
        for finger, pose in poses.items():
            angles_rad |= config["poses"][finger][pose]
        shapes[sound] = np.array(list(angles_rad.values()))
    return shapes


def built_in_vowel_map() -> dict[str, tuple[float, float]]:
    places = read_yaml(CONFIG_DIR / "vowel_map.yaml")["vowels"]
    return {name: (across, forward) for name, (across, forward) in places.items()}


def simulated_examples(joints: Sequence[str]) -> Examples:
    """Hands scattered about the built-in shapes, in opposite pairs so that the means are exact."""
    shapes, names = built_in_shapes(), (VOWEL, *CONSONANTS)
    size = (len(names), _HANDS_PER_SOUND // 2, len(JOINTS))
    scatter = np.random.default_rng(0).normal(0, _SCATTER_RAD, size)
    centres = np.array([shapes[name] for name in names])[:, None]
    angles = (centres + np.concatenate([scatter, -scatter], axis=1)).reshape(-1, len(JOINTS))
    sounds = np.repeat(names, _HANDS_PER_SOUND)
    return Examples(JOINTS, angles, sounds, np.arange(len(sounds))).only(joints)


def train_built_in(joints: Sequence[str]) -> Mapping:
    sounds, vowel_map = Sounds.load(), built_in_vowel_map()
    hand = train_hand(simulated_examples(joints), sounds)
    return Mapping(hand, train_vowels(vowel_map, sounds), vowel_map, Reach(), sounds)

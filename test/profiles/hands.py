"""Simulated examples, and the networks' answers without the mapper."""

from pathlib import Path

import numpy as np

from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, VOWEL
from glovetalk_ros.profiles import StoredProfile, load_profile
from glovetalk_ros.profiles.examples_csv import csv_lines
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import built_in_shapes


def simulated(each=6, sounds=(VOWEL, *CONSONANTS), seed=0, **changed_shapes):
    shapes, names = built_in_shapes() | changed_shapes, np.repeat(sounds, each)
    angles_rad = np.random.default_rng(seed).normal([shapes[name] for name in names], 0.08)
    return Examples(JOINTS, angles_rad.round(4), names, np.arange(len(names)))


def me():
    return StoredProfile("me", load_profile("builtin"))


def saved(examples, name="examples.csv"):
    Path(name).write_text("\n".join(csv_lines(examples)))
    return name


def inputs(hand, angles):
    return hand.inputs(angles)


def gate(hand, angles):
    return hand.gate(inputs(hand, angles))[..., 0]

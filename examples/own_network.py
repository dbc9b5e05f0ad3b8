"""Train a vowel network of sigmoid units, put it in the mapper, and speak through it.

python examples/own_network.py OUT.wav
"""

import sys
from dataclasses import replace

import numpy as np
from scipy.io import wavfile

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import to_unit
from glovetalk_ros.networks import Dense, Network, train
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render

if len(sys.argv) != 2:
    sys.exit(__doc__)
mapping, generator = load_mapping("builtin"), np.random.default_rng(0)
places = np.array(list(mapping.vowel_map.values()))
targets = to_unit(np.array([mapping.sounds.vowel(name) for name in mapping.vowel_map]))
untrained = Network([Dense.random(2, 12, generator, "tanh"), Dense.random(12, 8, generator)])
mapping = replace(mapping, vowels=train(untrained, places, targets, iterations=1000))

frames = Mapper(mapping).play(perform("We are away.", mapping).gestures)
wavfile.write(sys.argv[1], 48000, render(frames))

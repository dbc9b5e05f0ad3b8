"""The paper's three experiments, at its sizes, example counts and noise levels."""

from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.controls import to_unit
from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, PAPER_JOINTS, VOWEL, Array
from glovetalk_ros.networks import Dense, Network, NormalizedRbf, least_squares, train
from glovetalk_ros.training.designs import PAPER_VARIANCE
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import built_in_shapes
from glovetalk_ros.training.fitting import VOWEL_VARIANCE
from glovetalk_ros.training.inputs import scaled_space
from glovetalk_ros.training.vowel_map import built_in_vowel_map

# The standard deviation of each of the paper's ten joints when a real hand repeats a shape,
# pooled over four CyberGlove wearers in UC2017 (Miguel Simão and colleagues).
SCATTER_RAD = (0.266, 0.096, 0.107, 0.089, 0.131, 0.107, 0.134, 0.128, 0.130, 0.109)

_APPROXIMANTS, _NASALS = ("L", "R", "W"), ("M", "N")
_FRICATIVES = tuple(name for name in CONSONANTS if name not in _APPROXIMANTS + _NASALS)
_ITERATIONS = 500


class Figure(NamedTuple):
    figure: str
    paper: float
    ours: float


def reproduce(seed: int) -> list[Figure]:
    """Each error that the paper reports, beside ours. Every network starts from random weights."""
    generator, sounds = np.random.default_rng(seed), Sounds.load()
    return [*_gate(generator), *_vowels(generator, sounds), *_consonants(generator, sounds)]


def _gate(generator: np.random.Generator) -> list[Figure]:
    training = _hands(generator, approximants=350, fricatives=1510, nasals=740, vowels=700)
    test = _hands(generator, approximants=255, fricatives=960, nasals=165, vowels=234)
    space = scaled_space(training)
    sets = [
        (space(each.angles), (each.sounds == VOWEL)[:, None] * 1.0) for each in (training, test)
    ]
    network = Network((Dense.random(10, 5, generator), Dense.random(5, 1, generator)))
    network = train(network, *sets[0], iterations=_ITERATIONS)
    worse = max(_error(network, *each) for each in sets)
    return [Figure("gate, the worse of training and test", 1e-4, worse)]


def _vowels(generator: np.random.Generator, sounds: Sounds) -> list[Figure]:
    vowel_map = built_in_vowel_map()
    places = np.array(list(vowel_map.values()))
    targets = to_unit(np.array([sounds.vowel(name) for name in vowel_map]))

    def noisy(each: int, noise: float) -> tuple[Array, Array]:
        inputs = np.repeat(places, each, axis=0)
        inputs += generator.uniform(-noise, noise, inputs.shape)
        return inputs, np.repeat(targets, each, axis=0)

    training = noisy(100, 0.025)
    network = _trained_outputs(places, VOWEL_VARIANCE, *training, generator)
    tests = {0.025: 0.0018, 0.05: 0.0038, 0.1: 0.0120}
    return [
        Figure("vowel network, training", 0.0016, _error(network, *training)),
        *(
            Figure(
                f"vowel network, test with noise {noise}", paper, _error(network, *noisy(50, noise))
            )
            for noise, paper in tests.items()
        ),
    ]


def _consonants(generator: np.random.Generator, sounds: Sounds) -> list[Figure]:
    training = _hands(generator, approximants=350, fricatives=1510, nasals=700, vowels=0)
    test = _hands(generator, approximants=255, fricatives=960, nasals=165, vowels=0)
    space = scaled_space(training)
    sets = [
        (space(each.angles), to_unit(np.array([sounds.consonant(name) for name in each.sounds])))
        for each in (training, test)
    ]
    centres = space(np.array(list(training.shapes().values())))
    network = _trained_outputs(centres, PAPER_VARIANCE, *sets[0], generator)
    return [
        Figure("consonant network, training", 0.005, _error(network, *sets[0])),
        Figure("consonant network, test", 0.01, _error(network, *sets[1])),
    ]


def _hands(
    generator: np.random.Generator, approximants: int, fricatives: int, nasals: int, vowels: int
) -> Examples:
    """Simulated hands: the built-in shapes, with real wearers' scatter."""
    counts = {
        _APPROXIMANTS: approximants,
        _FRICATIVES: fricatives,
        _NASALS: nasals,
        (VOWEL,): vowels,
    }
    sounds = np.concatenate([np.resize(group, count) for group, count in counts.items()])
    shapes, columns = built_in_shapes(), [JOINTS.index(joint) for joint in PAPER_JOINTS]
    angles_rad = generator.normal([shapes[sound][columns] for sound in sounds], SCATTER_RAD)
    return Examples(PAPER_JOINTS, angles_rad, sounds, np.arange(len(sounds)))


def _trained_outputs(
    centres: Array, variance: float, inputs: Array, targets: Array, generator: np.random.Generator
) -> Network:
    units = NormalizedRbf(centres, np.full(len(centres), variance))
    # The centres are fixed, so the units' answers need working out only once.
    outputs = Network((Dense.random(len(centres), targets.shape[1], generator),))
    return Network((units, *train(outputs, units(inputs), targets, iterations=_ITERATIONS).layers))


def _error(network: Network, inputs: Array, targets: Array) -> float:
    return float(least_squares(network(inputs), targets)[0].mean())

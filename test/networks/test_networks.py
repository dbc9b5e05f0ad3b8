from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.networks import (
    Dense,
    Network,
    NormalizedRbf,
    cross_entropy,
    least_squares,
    train,
)
from glovetalk_ros.support.errors import GloveTalkError

CORNERS = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
XOR = np.array([[0.0], [1], [1], [0]])


def make_layer(kind, inputs, units, generator):
    if kind == "rbf":
        return NormalizedRbf(generator.normal(size=(units, inputs)), generator.uniform(1, 3, units))
    return Dense(generator.normal(size=(inputs, units)), generator.normal(size=units), kind)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 2**32 - 1),
    hidden=st.lists(st.sampled_from(["sigmoid", "tanh", "softmax", "rbf"]), max_size=2),
    ending=st.sampled_from(
        [
            ("sigmoid", 3, least_squares),
            ("tanh", 2, least_squares),
            ("softmax", 3, least_squares),
            ("rbf", 3, least_squares),
            ("sigmoid", 1, cross_entropy),
            ("softmax", 3, cross_entropy),
        ]
    ),
)
def test_every_gradient_matches_finite_differences(seed, hidden, ending):
    generator = np.random.default_rng(seed)
    last, outputs, loss = ending
    layers = [make_layer(kind, 3, 3, generator) for kind in hidden]
    layers.append(make_layer(last, 3, outputs, generator))
    inputs, targets = generator.normal(size=(5, 3)), generator.uniform(size=(5, outputs))

    def error_with(depth, name, index, change):
        values = getattr(layers[depth], name).copy()
        values[index] += change
        changed = [*layers[:depth], replace(layers[depth], **{name: values}), *layers[depth + 1 :]]
        return loss(Network(changed)(inputs), targets)[0].mean()

    _, by_layer = Network(layers).back_propagate(inputs, targets, loss)
    for depth, gradients in enumerate(by_layer):
        for name, gradient in gradients.items():
            for index in np.ndindex(gradient.shape):
                rise = error_with(depth, name, index, 1e-5) - error_with(depth, name, index, -1e-5)
                assert gradient[index] == pytest.approx(rise / 2e-5, abs=1e-6)


def test_step_units_make_xor_from_or_nand_and_and():
    or_and_nand = Dense(np.array([[1.0, -1], [1, -1]]), np.array([-0.5, 1.5]), "step")
    network = Network([or_and_nand, Dense(np.ones((2, 1)), np.array([-1.5]), "step")])
    assert np.array_equal(network(CORNERS), XOR)
    with pytest.raises(GloveTalkError, match="no gradient"):
        train(network, CORNERS, XOR)


@pytest.mark.parametrize("loss", [least_squares, cross_entropy])
@pytest.mark.parametrize("activation", ["sigmoid", "tanh"])
def test_two_layers_learn_xor(loss, activation):
    def learns(seed):
        random = np.random.default_rng(seed)
        network = Network([Dense.random(2, 4, random, activation), Dense.random(4, 1, random)])
        return np.abs(train(network, CORNERS, XOR, loss=loss)(CORNERS) - XOR).max() < 0.02

    # XOR has local minima, so some starts are bound to stick.
    assert sum(learns(seed) for seed in range(10)) > 5


def test_one_layer_cannot_learn_xor():
    network = train(Network([Dense.random(2, 1, np.random.default_rng(0))]), CORNERS, XOR)
    assert np.abs(network(CORNERS) - XOR).max() > 0.4


def test_far_from_every_centre_the_nearest_unit_takes_over():
    layer = NormalizedRbf(CORNERS, np.full(4, 0.025))
    assert layer(np.array([1e4, -1e4])) == pytest.approx([0, 0, 1, 0])


def test_centres_move_only_when_asked():
    inputs = np.linspace(-1, 1, 41)[:, None]
    output = Dense(np.array([[-3.0], [3.0]]), np.zeros(1))
    targets = Network([NormalizedRbf(np.array([[-0.1], [0.9]]), np.ones(2)), output])(inputs)
    start = Network([NormalizedRbf(np.array([[-0.5], [0.5]]), np.ones(2)), output])
    fixed = train(start, inputs, targets)
    adapted = train(start, inputs, targets, adapt=["centres"])
    assert np.array_equal(fixed.layers[0].centres, [[-0.5], [0.5]])
    assert adapted.layers[0].centres.ravel() == pytest.approx([-0.1, 0.9], abs=1e-3)


def test_anchoring_holds_the_weights_near_their_first_values():
    start = Network([Dense(np.ones((2, 1)), np.zeros(1))])
    held = train(start, CORNERS, np.zeros((4, 1)), anchoring=100.0)
    assert 0.99 < held.layers[0].weights.min() < 1

"""Conjugate-gradient descent with a line search, as the paper trained all three networks."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from glovetalk_ros.networks.layers import Array
from glovetalk_ros.networks.losses import Loss, least_squares
from glovetalk_ros.networks.network import Network


def train(
    network: Network,
    inputs: Array,
    targets: Array,
    *,
    loss: Loss = least_squares,
    adapt: Collection[str] = ("weights", "biases"),
    iterations: int = 200,
    anchoring: float = 0.0,
) -> Network:
    """A copy of `network` that fits the examples better.

    `adapt` names the parameters that may change: weights, biases or centres. `anchoring` adds
    that much of half their squared distance from their first values to the error.
    """
    from scipy.optimize import minimize

    first = {
        (depth, name): getattr(layer, name)
        for depth, layer in enumerate(network.layers)
        for name in adapt
        if hasattr(layer, name)
    }
    start = np.concatenate([array.ravel() for array in first.values()])
    ends = np.cumsum([array.size for array in first.values()])

    def unpack(vector: Array) -> Network:
        layers = list(network.layers)
        for ((depth, name), array), end in zip(first.items(), ends, strict=True):
            values = vector[end - array.size : end].reshape(array.shape)
            layers[depth] = replace(layers[depth], **{name: values})  # type: ignore[arg-type]
        return Network(tuple(layers))

    def error_and_gradient(vector: Array) -> tuple[float, Array]:
        error, by_layer = unpack(vector).back_propagate(inputs, targets, loss)
        gradient = np.concatenate([by_layer[depth][name].ravel() for depth, name in first])
        moved = vector - start
        return error + 0.5 * anchoring * float(moved @ moved), gradient + anchoring * moved

    options = {"maxiter": iterations, "gtol": 1e-8}
    return unpack(minimize(error_and_gradient, start, jac=True, method="CG", options=options).x)

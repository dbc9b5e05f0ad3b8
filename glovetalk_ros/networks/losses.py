"""Training criteria. Each gives every example's error, and its gradient at the outputs."""

from collections.abc import Callable

import numpy as np

from glovetalk_ros.networks.layers import Array

Loss = Callable[[Array, Array], tuple[Array, Array]]

# Keeps the logarithm finite when a unit saturates.
_LEAST_PROBABILITY = 1e-12


def least_squares(outputs: Array, targets: Array) -> tuple[Array, Array]:
    """Half the sum of squared errors. Its mean over examples is what the paper calls MSE."""
    misses = outputs - targets
    return 0.5 * np.sum(misses**2, axis=1), misses


def cross_entropy(outputs: Array, targets: Array) -> tuple[Array, Array]:
    """For two classes when there is one output, and otherwise for one class an output."""
    probabilities = outputs + _LEAST_PROBABILITY
    errors, gradient = -targets * np.log(probabilities), -targets / probabilities
    if outputs.shape[1] == 1:
        others = 1 - outputs + _LEAST_PROBABILITY
        errors -= (1 - targets) * np.log(others)
        gradient += (1 - targets) / others
    return errors.sum(axis=1), gradient

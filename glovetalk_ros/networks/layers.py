"""Dense and normalized radial basis function layers. Each row of an array is one example."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.support.errors import GloveTalkError

Array = NDArray[np.float64]
Gradients = dict[str, Array]


def sigmoid(totals: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * totals)  # this form cannot overflow


def logit(outputs: Array) -> Array:
    """The inverse of `sigmoid`."""
    return np.log(outputs) - np.log1p(-outputs)


def softmax(totals: Array) -> Array:
    # Subtracting the largest total keeps one term at 1, so that no input gives 0/0.
    raised: Array = np.exp(totals - totals.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised


def squared_distances(points: Array, centres: Array) -> Array:
    """From each point to each centre, in memory no larger than the result."""
    lengths = np.sum(points**2, axis=-1, keepdims=True) + np.sum(centres**2, axis=-1)
    distances: Array = lengths - 2 * points @ centres.T
    return distances


def _through_softmax(outputs: Array, gradient: Array) -> Array:
    # Fels and Hinton's O(N) equations 15 and 16. They are misprinted: o_k belongs inside the sum.
    shared: Array = np.sum(outputs * gradient, axis=-1, keepdims=True)
    return outputs * (gradient - shared)


def _through_step(outputs: Array, gradient: Array) -> Array:
    raise GloveTalkError("step units have no gradient; train sigmoid or tanh units instead")


class Activation(NamedTuple):
    forward: Callable[[Array], Array]
    # From the outputs and the error's gradient at them, to its gradient at the units' totals.
    backward: Callable[[Array, Array], Array]


ACTIVATIONS = {
    "step": Activation(lambda totals: np.heaviside(totals, 1.0), _through_step),
    "sigmoid": Activation(sigmoid, lambda outputs, gradient: gradient * outputs * (1 - outputs)),
    "tanh": Activation(np.tanh, lambda outputs, gradient: gradient * (1 - outputs**2)),
    "softmax": Activation(softmax, _through_softmax),
}


@dataclass(frozen=True, eq=False)
class Dense:
    """activation(inputs @ weights + biases)"""

    weights: Array  # (inputs, units)
    biases: Array  # (units,)
    activation: str = "sigmoid"

    def __post_init__(self) -> None:
        if self.activation not in ACTIVATIONS:
            raise GloveTalkError(
                f"unknown activation {self.activation!r}; choose from: {', '.join(ACTIVATIONS)}"
            )

    @classmethod
    def random(
        cls, inputs: int, units: int, generator: np.random.Generator, activation: str = "sigmoid"
    ) -> "Dense":
        """Small random weights, which leave the units unsaturated."""
        return cls(generator.normal(0, inputs**-0.5, (inputs, units)), np.zeros(units), activation)

    def __call__(self, inputs: Array) -> Array:
        return ACTIVATIONS[self.activation].forward(inputs @ self.weights + self.biases)

    def backward(self, inputs: Array, outputs: Array, gradient: Array) -> tuple[Array, Gradients]:
        """Turn the error's gradient at the outputs into those at the inputs and the parameters."""
        at_totals = ACTIVATIONS[self.activation].backward(outputs, gradient)
        parameters = {"weights": inputs.T @ at_totals, "biases": at_totals.sum(axis=0)}
        return at_totals @ self.weights.T, parameters


@dataclass(frozen=True, eq=False)
class NormalizedRbf:
    """exp(-|inputs - centre|² / variance), divided by its sum over the units: equations 1 and 2."""

    centres: Array  # (units, inputs)
    variances: Array  # (units,)

    def __call__(self, inputs: Array) -> Array:
        return softmax(-squared_distances(inputs, self.centres) / self.variances)

    def backward(self, inputs: Array, outputs: Array, gradient: Array) -> tuple[Array, Gradients]:
        """Turn the error's gradient at the outputs into those at the inputs and the centres."""
        pull = 2 * _through_softmax(outputs, gradient) / self.variances
        at_centres = pull.T @ inputs - pull.sum(axis=0)[:, None] * self.centres
        at_inputs = pull @ self.centres - pull.sum(axis=1)[:, None] * inputs
        return at_inputs, {"centres": at_centres}


Layer = Dense | NormalizedRbf

"""Fitting a network of rectified units to many examples, a batch at a time, by Adam."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Layers = list[Floats]  # each has a row for each input, and then its biases

_WARMING_SHARE = 0.03


def activities(layers: Layers, inputs: Floats) -> list[Floats]:
    """The inputs, and what each layer makes of them."""
    rows = [inputs]
    for layer in layers:
        totals = rows[-1] @ layer[:-1]
        totals += layer[-1]
        rows.append(totals if layer is layers[-1] else np.maximum(totals, 0, out=totals))
    return rows


def back_propagate(layers: Layers, rows: list[Floats], slopes: Floats) -> Layers:
    """From the loss's slope at the outputs, its slope at each layer's weights."""
    gradients = []
    for layer, below in zip(layers[::-1], rows[-2::-1], strict=True):
        gradients.append(np.vstack([below.T @ slopes, slopes.sum(axis=0)]))
        if layer is not layers[0]:
            slopes = slopes @ layer[:-1].T
            slopes *= below > 0
    return gradients[::-1]


@dataclass
class Descent:
    layers: Layers
    means: Layers
    squares: Layers
    step: int = 0

    @classmethod
    def begin(cls, widths: tuple[int, ...], generator: np.random.Generator) -> "Descent":
        layers = [
            generator.normal(0, below**-0.5, (below + 1, above)).astype(np.float32)
            for below, above in pairwise(widths)
        ]
        layers[-1] *= 0.1
        means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
        return cls(layers, means, squares)

    def descend(self, gradients: Layers, rate: float, decay: float) -> None:
        self.step += 1
        unbiased = math.sqrt(1 - 0.99**self.step) / (1 - 0.9**self.step)
        for layer, mean, square, gradient in zip(
            self.layers, self.means, self.squares, gradients, strict=True
        ):
            gradient += 1e-12  # keeps an idle unit out of the slow subnormal numbers
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            layer[:-1] *= 1 - rate * decay
            layer -= rate * unbiased * mean / (np.sqrt(square) + 1e-8)


def eased(done: float) -> float:
    """The share of the greatest learning rate, when this much of the fitting is done."""
    return min((done + 1e-3) / _WARMING_SHARE, 1.0) * (1 - done)

"""Fitting a network of rectified units to many examples, a batch at a time, by Adam."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from glovetalk_ros.networks.rectified import Floats, Layers
from glovetalk_ros.support.compiling import compiled

_WARMING_SHARE = 0.03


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
        return cls.starting_at(layers)

    @classmethod
    def starting_at(cls, layers: Layers) -> "Descent":
        means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
        return cls([layer.copy() for layer in layers], means, squares)

    def descend(self, gradients: Layers, rate: float, decay: float) -> None:
        self.step += 1
        unbiased = math.sqrt(1 - 0.99**self.step) / (1 - 0.9**self.step)
        pace, kept = np.float32(rate * unbiased), np.float32(1 - rate * decay)
        for arrays in zip(self.layers, self.means, self.squares, gradients, strict=True):
            _adam(*arrays, pace, kept)


@compiled
def _adam(
    layer: Floats,
    mean: Floats,
    square: Floats,
    gradient: Floats,
    rate: np.float32,
    kept: np.float32,
) -> None:
    for row in range(len(layer)):
        share = kept if row < len(layer) - 1 else np.float32(1)
        for unit in range(layer.shape[1]):
            # The least slope keeps an idle unit out of the slow subnormal numbers.
            slope = gradient[row, unit] + np.float32(1e-12)
            mean[row, unit] += np.float32(0.1) * (slope - mean[row, unit])
            square[row, unit] += np.float32(0.01) * (slope * slope - square[row, unit])
            change = rate * mean[row, unit] / (np.sqrt(square[row, unit]) + np.float32(1e-8))
            layer[row, unit] = share * layer[row, unit] - change


def eased(done: float) -> float:
    """The share of the greatest learning rate, when this much of the fitting is done."""
    return min((done + 1e-3) / _WARMING_SHARE, 1.0) * (1 - done)

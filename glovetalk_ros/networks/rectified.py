"""A network of rectified units: what it gives, and the slopes of a loss through it."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Layers = list[Floats]  # each has a row for each input, and then its biases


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


def input_slopes(layers: Layers, rows: list[Floats], slopes: Floats) -> Floats:
    """From the loss's slope at the outputs, its slope at the inputs."""
    for layer, below in zip(layers[:0:-1], rows[-2:0:-1], strict=True):
        slopes = slopes @ layer[:-1].T
        slopes *= below > 0
    return slopes @ layers[0][:-1].T

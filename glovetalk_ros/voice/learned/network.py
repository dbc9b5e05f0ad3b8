"""The network. It has no feedback, so steady controls give a steady sound."""

import numpy as np

from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.learned.shape import WIDTHS

# Each layer has a row for each input, and its biases as the last row.
WEIGHTS = np.dtype(
    [(f"layer{n}", np.float32, (WIDTHS[n] + 1, WIDTHS[n + 1])) for n in range(len(WIDTHS) - 1)]
)


@compiled
def _layer(weights: Floats, inputs: Floats, least: float, totals: Floats) -> None:
    for unit in range(len(totals)):
        totals[unit] = weights[-1, unit]
    for index in range(len(inputs)):
        value, row = inputs[index], weights[index]
        if value > least:  # most rectified units are off, and their rows need not be read
            for unit in range(len(totals)):
                totals[unit] += value * row[unit]


@compiled
def predict(weights: np.record, inputs: Floats, hidden: Floats, outputs: Floats) -> None:
    _layer(weights.layer0, inputs, -np.inf, hidden[0])
    _layer(weights.layer1, hidden[0], 0.0, hidden[1])
    _layer(weights.layer2, hidden[1], 0.0, hidden[0])
    _layer(weights.layer3, hidden[0], 0.0, outputs)

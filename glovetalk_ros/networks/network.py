"""A stack of layers, and back-propagation through it."""

from collections.abc import Sequence
from dataclasses import dataclass

from glovetalk_ros.networks.layers import Array, Gradients, Layer
from glovetalk_ros.networks.losses import Loss


@dataclass(frozen=True, eq=False)
class Network:
    layers: Sequence[Layer]

    def __call__(self, inputs: Array) -> Array:
        for layer in self.layers:
            inputs = layer(inputs)
        return inputs

    def back_propagate(
        self, inputs: Array, targets: Array, loss: Loss
    ) -> tuple[float, list[Gradients]]:
        """The mean error over the examples, and its gradient at each layer's parameters."""
        activities = [inputs]
        for layer in self.layers:
            activities.append(layer(activities[-1]))
        errors, gradient = loss(activities[-1], targets)
        gradient = gradient / len(inputs)
        by_layer: list[Gradients] = []
        for layer in reversed(self.layers):
            outputs = activities.pop()
            gradient, parameters = layer.backward(activities[-1], outputs, gradient)
            by_layer.insert(0, parameters)
        return float(errors.mean()), by_layer

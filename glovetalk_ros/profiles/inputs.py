"""How joint angles become the inputs that the gate and the consonant network share."""

from dataclasses import dataclass

import numpy as np

from glovetalk_ros.profiles.examples import Examples
from glovetalk_ros.sensors import Array


@dataclass(frozen=True, eq=False)
class InputSpace:
    lowest: Array
    highest: Array
    offset: Array
    projection: Array

    def __call__(self, angles: Array) -> Array:
        return (np.clip(angles, self.lowest, self.highest) - self.offset) @ self.projection


def scaled_space(examples: Examples) -> InputSpace:
    """The paper's inputs: each joint from 0 to 1 over the range of the shapes."""
    shapes = np.array(list(examples.shapes().values()))
    lowest, highest = shapes.min(axis=0), shapes.max(axis=0)
    span = highest - lowest
    scale = np.divide(1, span, out=np.zeros_like(span), where=span > 1e-9)
    return InputSpace(lowest, highest, lowest, np.diag(scale))

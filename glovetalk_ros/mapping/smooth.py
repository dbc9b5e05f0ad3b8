"""Two small steps that the mapper's kernels share."""

import math

from glovetalk_ros.support.compiling import compiled


@compiled
def approach(value: float, goal: float, step_s: float, time_constant_s: float) -> float:
    return goal + (value - goal) * math.exp(-step_s / time_constant_s)


@compiled
def share(value: float) -> float:
    return min(max(value, 0.0), 1.0)

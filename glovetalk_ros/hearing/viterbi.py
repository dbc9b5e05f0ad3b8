"""The likeliest way through a row of states, some of which are pauses that may be skipped."""

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.compiling import compiled

Indices = NDArray[np.int64]

_PAUSE_COST = 12.0


@compiled
def best_path(scores: Array, columns: Indices, pause: int) -> Indices:
    """Each frame's state. `columns` has each state's column of `scores`; the ends are pauses."""
    frames, states = len(scores), len(columns)
    steps = np.zeros((frames, states), np.int8)
    best = np.full(states, -np.inf)
    best[0] = best[1] = 0.0
    for frame in range(frames):
        for state in range(states - 1, -1, -1):
            if frame and state:
                inner_pause = columns[state] == pause and state < states - 1
                moved = best[state - 1] - _PAUSE_COST * inner_pause
                if moved > best[state]:
                    best[state], steps[frame, state] = moved, 1
                if state > 1 and columns[state - 1] == pause and best[state - 2] > best[state]:
                    best[state], steps[frame, state] = best[state - 2], 2
            best[state] += scores[frame, columns[state]]
    path = np.empty(frames, np.int64)
    state = states - 1 if best[-1] > best[-2] else states - 2
    for frame in range(frames - 1, -1, -1):
        path[frame] = state
        state -= steps[frame, state]
    return path

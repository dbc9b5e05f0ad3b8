"""Looking up how a sound is made, in the performer's table of habits."""

import numpy as np

from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.support.tables import Table

# Phones that borrow another's hand shape. Y is a quiet, brief IY.
BORROWED_SHAPES = {"ER": "R", "DARK_R": "R", "DARK_L": "L", "Y": VOWEL}


def habit_of(style: Table, name: str, context: str) -> Table:
    """A phone's entry, with its block for this context laid over it."""
    habit: Table = next(
        style[group][name] for group in ("vowels", "consonants", "stops") if name in style[group]
    )
    return {**habit, **habit.get(context, {})}


def mixed_place(weights: dict[str, float], vowel_map: dict[str, tuple[float, float]]) -> Array:
    """Where a mixture of vowels lies, which means the same on anyone's map."""
    total = sum(weights.values())
    return np.array(
        [sum(w * vowel_map[name][axis] for name, w in weights.items()) / total for axis in (0, 1)]
    )

"""Looking up how a sound is made, in the performer's table of habits."""

import math

import numpy as np

from glovetalk_ros.languages import language_file, language_names, language_table
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.tables import Table, leaves, overlaid

# Phones that borrow another's hand shape. Y is a quiet, brief IY.
BORROWED_SHAPES = {"ER": "R", "DARK_R": "R", "DARK_L": "L", "Y": VOWEL}
# The sound of which each is a variant. A flap may be either T or D.
PLAIN_SOUNDS = {"IX": "IH", "DARK_L": "L", "DARK_R": "R", "SP": "P", "ST": "T", "SK": "K"}
_LARGEST_HABIT = 2000


def style_for(sounds: Sounds, style: Table) -> Table:
    """The style with a habit for each added sound, and then with the language's own."""
    for name, like in sounds.added.items():
        group = sounds.names[name]
        habit = style[group][like]
        if group == "vowels":
            kept = {key: habit[key] for key in ("ms", "pedal", "early_ms", "late_ms")}
            habit = kept | {"start": {name: 1.0}}
        style = style | {group: style[group] | {name: habit}}
    if sounds.is_english:
        return style
    return _on_map(overlaid(style, _language_habits(sounds.language, style)), sounds)


def _language_habits(language: str, style: Table) -> Table:
    """A take may be in a language that is not installed here, and its keys still play."""
    if language not in language_names() or not language_file(language, "habits.yaml").exists():
        return {}
    habits = language_table(language, "habits.yaml", as_written=False)
    for keys, value in leaves(habits):
        known = len(keys) > 1 and isinstance(style.get(keys[0]), dict) and keys[1] in style[keys[0]]
        if not (known and isinstance(value, int | float) and abs(value) <= _LARGEST_HABIT):
            path, name = language_file(language, "habits.yaml"), ": ".join(map(str, keys))
            raise GloveTalkError(f"{path}: {name} must be a number, and one of the performer's")
    return habits


def _on_map(table: Table, sounds: Sounds) -> Table:
    """Where a habit aims at a vowel that the language lacks, the nearest one stands in."""
    changed = {}
    for key, value in table.items():
        if isinstance(value, dict) and key in ("start", "end"):
            changed[key] = dict.fromkeys(sounds.vowels, 0.0)
            for vowel, weight in value.items():
                changed[key][_nearest_vowel(vowel, sounds)] += weight
        elif isinstance(value, dict):
            changed[key] = _on_map(value, sounds)
    return table | changed


def _nearest_vowel(vowel: str, sounds: Sounds) -> str:
    table = sounds.table["vowels"]
    own = table[choose("vowel", vowel, table)]
    return min(
        sounds.vowels,
        key=lambda name: sum(math.log(table[name][key] / own[key]) ** 2 for key in ("f1", "f2")),
    )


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

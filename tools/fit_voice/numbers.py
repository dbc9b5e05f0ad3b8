"""Which of the voice's numbers are fitted, by what steps, and how far each may stray."""

import copy
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from glovetalk_ros.mapping import sounds
from glovetalk_ros.support.files import read_yaml, write_text
from glovetalk_ros.support.tables import Keys, Table, leaves
from glovetalk_ros.voice import timbre

FILES = {
    "sounds": "sounds.yaml",
    "touch": "articulator.yaml",
    "style": "performer.yaml",
    "voice": "voices/default.yaml",
}

# A step is about the smallest change that a listener would notice.
_STEPS = {
    "f1": 25,
    "f2": 60,
    "f3": 90,
    "v": 0.1,
    "level_lead": 0.2,
    "release_hold": 0.15,
    **dict.fromkeys(("alf", "a1", "a2", "a3", "ahf", "voiced_db", "noise_db"), 3),
    **dict.fromkeys(("f1_follow", "f2_follow", "f3_follow", "f3_per_f2"), 0.12),
    **dict.fromkeys(("a2_per_khz", "a3_per_khz", "ahf_per_khz"), 3.5),
    "f1_ms": 4,
    "glide_ms": 5,
    "rise_ms": 3,
    "fall_ms": 3,
    "closing_ms": 5,
    "burst_ms": 3,
    "release_ms": 8,
    "early_ms": 8,
    "late_ms": 8,
    "leave_ms": 15,
    "turn": 0.06,
    "glide": 0.1,
    "pedal": 0.08,
    "nasal_widening": 0.3,
    "width_per_hz": 0.012,
}
_STEP_SHARES = {"hz": 0.04, "voiced_width_hz": 0.2, "noise_width_hz": 0.2}
# Left alone, the fit makes formants ring for longer than any throat's do.
_NARROWEST_HZ = {"f1": 45, "f2": 60, "f3": 85, "f4": 120}
_STYLE_RANGES = {
    "early_ms": (-30, 45),
    "late_ms": (-40, 40),
    "leave_ms": (60, 220),
    "turn": (0.3, 0.9),
    "glide": (0.2, 1),
}

# The articulator's numbers: a step, the lowest and the highest. No key may be faint or slow.
_TOUCH = {
    **dict.fromkeys(("level", "held", "burst"), (0.12, 0.15, 1)),
    "dies_to": (0.12, 0.25, 1),
    "beats": (0.1, 1.1, 2.6),
    "last_burst": (0.12, 0.1, 1),
    "close_ms": (15, 10, 110),
    "open_ms": (12, 5, 90),
    "leave_ms": (20, 5, 160),
    "end_ms": (15, 20, 130),
    "attack_ms": (8, 8, 60),
    "swell_ms": (12, 15, 100),
    "closing_ms": (10, 10, 80),
    "reach_ms": (15, 0, 100),
    "turn_beats": (0.1, 0, 0.9),
    **dict.fromkeys(("glide_beats", "decay_beats"), (0.15, 0.2, 1.6)),
}
_LONGEST_FADE_MS = 70  # of a sound that is no stop's release


@dataclass(frozen=True)
class Number:
    keys: Keys  # the table's name, then the way to the number
    start: float
    step: float
    lowest: float
    highest: float


def read_tables(config: Path) -> Table:
    return {name: read_yaml(config / file) for name, file in FILES.items()}


def write_tables(tables: Table, numbers: list[Number], config: Path) -> None:
    """Save each table under the comments at the top of the file that it replaces."""
    rounded = copy.deepcopy(tables)
    for number in numbers:
        digits = max(0, int(np.ceil(1 - np.log10(number.step))))
        put(rounded, number.keys, round(get(tables, number.keys), digits or None))
    for name in {number.keys[0] for number in numbers}:
        file = FILES[name]
        path = config / file
        old = path.read_text().splitlines(keepends=True) if path.exists() else []
        heading = "".join(line for line in old if line.startswith("#"))
        body = yaml.safe_dump(rounded[name], sort_keys=False, default_flow_style=None, width=88)
        write_text(path, heading + body)


def get(table: Table, keys: Keys):
    for key in keys:
        table = table[key]
    return table


def put(table: Table, keys: Keys, value: float) -> None:
    get(table, keys[:-1])[keys[-1]] = value


def is_length(keys: Keys) -> bool:
    """Whether a number sets how long sounds last. Only a teacher can judge those."""
    return keys[-1] == "ms" or (keys[1] == "timing" and not keys[-1].endswith("_ms"))


def is_landmark(keys: Keys) -> bool:
    """A vowel, R's low F3 or an aspiration's length. With no teacher, a recognizer lets these
    drift until sounds merge that people keep apart.
    """
    path = ".".join(keys)
    return bool(re.match(r"sounds\.(vowels|consonants\.R\.f3|stops\.[PTK]\.release_ms)", path))


def fitted_numbers(tables: Table, reach_steps: float = 4.0) -> list[Number]:
    """Each stays within `reach_steps` of where it began, so formants cannot swap roles."""
    numbers = []
    for keys, start in leaves(tables):
        name = keys[-1]
        if keys[0] == "touch":
            if name in _TOUCH:
                step, lowest, highest = _TOUCH[name]
                if name == "end_ms" and "last_burst" not in get(tables, keys[:-1]):
                    highest = _LONGEST_FADE_MS
                numbers.append(Number(keys, start, step, lowest, highest))
            continue
        # Vowel mixtures and the pedal's rules are shares, whatever they are called.
        if keys[0] == "style" and (keys[-2] in ("start", "end") or keys[1] == "pedal"):
            step = 0.12 if keys[1] != "pedal" else 0.08
        else:
            step = _STEPS.get(name) or _STEP_SHARES.get(name, 0) * start
        if is_length(keys):
            step = 0.05 * start
        # Contacts move by whole frames, so their timing has no slope.
        if not step or (keys[:2] == ("style", "stops") and name == "early_ms"):
            continue
        if is_length(keys):
            lowest, highest = 0, np.inf
        elif keys[0] == "style":
            lowest, highest = _STYLE_RANGES.get(name, (0, 1))
        else:
            lowest, highest = get({"sounds": sounds.RANGES, "voice": timbre.RANGES}, keys)
        if name == "voiced_width_hz":
            lowest = _NARROWEST_HZ.get(keys[-2], 150)
        reach = reach_steps * step
        numbers.append(
            Number(keys, start, step, max(lowest, start - reach), min(highest, start + reach))
        )
    return numbers

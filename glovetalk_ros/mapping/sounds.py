"""The table of sounds: what the networks are trained to produce, and how sounds join."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from glovetalk_ros.model.controls import CONTROLS, F0, HIGHEST, LOWEST, V
from glovetalk_ros.model.sensors import CONSONANTS, CONTACTS, Array
from glovetalk_ros.support.files import CONFIG_DIR, read_yaml
from glovetalk_ros.support.tables import Table, checked

BUILT_IN_SOUNDS = CONFIG_DIR / "sounds.yaml"

VOWELS = ("IY", "IH", "EY", "EH", "AE", "AX", "AH", "AA", "AO", "UH", "UW")
STOPS = tuple(contact.upper() for contact in CONTACTS if contact != "ng")

# Each group is in the order in which the compiled mapper reads it.
STEADY = {name: (LOWEST[index], HIGHEST[index]) for index, name in enumerate(CONTROLS[:F0])}
SOURCES = {name: STEADY[name] for name in ("alf", "a1", "a2", "a3", "ahf", "v")}
# How a consonant leans toward the vowel under the hand, and how fast it comes and goes.
JOINING = {
    **dict.fromkeys(("f1_follow", "f2_follow", "f3_follow"), (0, 1.2)),
    "f3_per_f2": (-1, 1),
    **dict.fromkeys(("a2_per_khz", "a3_per_khz", "ahf_per_khz"), (-30, 30)),
    **dict.fromkeys(("f1_ms", "glide_ms", "rise_ms", "fall_ms"), (1, 80)),
    "level_lead": (0, 1),
}
STOP_TIMING = {
    "closing_ms": (5, 50),
    "burst_ms": (5, 30),
    "release_ms": (1, 150),
    "release_hold": (0, 1),
}
# The steady controls of a stop are its closure, which keeps the voicing of the sound before it.
_STOP = {
    **{key: limits for key, limits in (STEADY | JOINING).items() if key not in ("v", "level_lead")},
    **STOP_TIMING,
    "burst": SOURCES,
    "release": SOURCES,
}
_VOWEL = {name: STEADY[name] for name in CONTROLS[:V]}
RANGES: Table = {
    "version": (1, 1),
    "vowels": dict.fromkeys(VOWELS, _VOWEL),
    "consonants": dict.fromkeys((*CONSONANTS, "NG"), STEADY | JOINING),
    "stops": dict.fromkeys(STOPS, _STOP),
}


@dataclass(frozen=True, eq=False)
class Sounds:
    """A checked table. `table` is plain data, so a profile can store it whole."""

    table: Table

    def __post_init__(self) -> None:
        object.__setattr__(self, "table", checked(self.table, RANGES, "the table of sounds"))

    @classmethod
    def load(cls, path: Path = BUILT_IN_SOUNDS) -> "Sounds":
        return cls(read_yaml(path))

    @property
    def vowels(self) -> tuple[str, ...]:
        return VOWELS

    def vowel(self, name: str) -> Array:
        """The eight controls that the vowel network should give."""
        return np.array([self.table["vowels"][name][key] for key in CONTROLS[:V]], float)

    def consonant(self, name: str) -> Array:
        """The nine controls that the consonant network should give."""
        return np.array([self.table["consonants"][name][key] for key in CONTROLS[:F0]], float)

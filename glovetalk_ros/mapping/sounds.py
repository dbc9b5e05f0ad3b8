"""The table of sounds: what the networks are trained to produce, and how stops unfold."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from glovetalk_ros.files import CONFIG_DIR, read_yaml
from glovetalk_ros.sensors import Array
from glovetalk_ros.voice.controls import CONTROLS, F0, V

BUILT_IN_SOUNDS = CONFIG_DIR / "sounds.yaml"


@dataclass(frozen=True, eq=False)
class Sounds:
    """A checked table. `table` is plain data, so a profile can store it whole."""

    table: dict[str, Any]

    @classmethod
    def load(cls, path: Path = BUILT_IN_SOUNDS) -> "Sounds":
        return cls(read_yaml(path))

    @property
    def vowels(self) -> tuple[str, ...]:
        return tuple(self.table["vowels"])

    def vowel(self, name: str) -> Array:
        """The eight controls that the vowel network should give."""
        return np.array([self.table["vowels"][name][key] for key in CONTROLS[:V]], float)

    def consonant(self, name: str) -> Array:
        """The nine controls that the consonant network should give."""
        return np.array([self.table["consonants"][name][key] for key in CONTROLS[:F0]], float)

"""Hand shapes labelled with the sounds that they stand for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.errors import GloveTalkError
from glovetalk_ros.sensors import SHAPE_SOUNDS, Array

RADIANS, COUNTS = "radians", "counts"


@dataclass(frozen=True, eq=False)
class Examples:
    """One example a row."""

    joints: tuple[str, ...]
    angles: Array  # (n, joints), in `units`
    sounds: NDArray[np.str_]  # (n,)
    # (n,). Rows of one sound with the same number come from one holding of the shape.
    takes: NDArray[np.int64]
    units: str = RADIANS

    def __len__(self) -> int:
        return len(self.sounds)

    @property
    def sound_names(self) -> tuple[str, ...]:
        """The sounds that have examples, `vowel` first."""
        return tuple(sound for sound in SHAPE_SOUNDS if sound in self.sounds)

    def rows(self, chosen: NDArray[np.bool_] | NDArray[np.int64]) -> "Examples":
        return replace(
            self, angles=self.angles[chosen], sounds=self.sounds[chosen], takes=self.takes[chosen]
        )

    def only(self, joints: Sequence[str]) -> "Examples":
        """The same examples with just these joints, all of which they must have."""
        if missing := [joint for joint in joints if joint not in self.joints]:
            raise GloveTalkError(f"the examples lack these joints: {', '.join(missing)}")
        columns = [self.joints.index(joint) for joint in joints]
        return replace(self, joints=tuple(joints), angles=self.angles[:, columns])

    def shapes(self) -> dict[str, Array]:
        """Each sound's mean angles."""
        return {name: self.angles[self.sounds == name].mean(axis=0) for name in self.sound_names}

    def thinned(self, most_per_sound: int) -> "Examples":
        """At most so many rows of each sound, evenly spread."""
        kept = []
        for name in self.sound_names:
            rows = np.flatnonzero(self.sounds == name)
            count = min(len(rows), most_per_sound)
            kept.append(rows[np.arange(count) * len(rows) // count])
        return self.rows(np.concatenate(kept))

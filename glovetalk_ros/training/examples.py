"""Hand shapes labelled with the sounds that they stand for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.model.sensors import SHAPE_SOUNDS, Array
from glovetalk_ros.support.errors import GloveTalkError

RADIANS, COUNTS = "radians", "counts"

# A stray lies this many usual distances from its sound, and this share of the shapes' own spread.
_STRAY_SCATTERS = 4.0
_STRAY_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class Examples:
    """One example a row."""

    joints: tuple[str, ...]
    angles: Array  # (n, joints), in `units`
    sounds: NDArray[np.str_]  # (n,)
    # (n,). Rows of one sound with the same number come from one holding of the shape.
    repetitions: NDArray[np.int64]
    units: str = RADIANS

    @classmethod
    def none(cls) -> "Examples":
        return cls((), np.empty((0, 0)), np.array([], str), np.array([], np.int64))

    @classmethod
    def scattered(
        cls, joints: Sequence[str], shapes: dict[str, Array], spreads: Array, pairs: int
    ) -> "Examples":
        """One simulated repetition of each shape, in opposite pairs so that its mean is exact."""
        scatter = np.random.default_rng(0).normal(0, spreads, (pairs, len(joints)))
        angles = np.vstack(
            [shape + sign * scatter for shape in shapes.values() for sign in (1, -1)]
        )
        sounds = np.repeat(list(shapes), 2 * pairs)
        return cls(tuple(joints), angles, sounds, np.ones(len(sounds), np.int64))

    def __len__(self) -> int:
        return len(self.sounds)

    @property
    def takes(self) -> NDArray[np.int64]:
        """The repetitions, by the name of their column in a file."""
        return self.repetitions

    @property
    def sound_names(self) -> tuple[str, ...]:
        """The sounds that have examples, `vowel` first."""
        present = set(self.sounds.tolist())
        return (*filter(present.__contains__, SHAPE_SOUNDS), *sorted(present - {*SHAPE_SOUNDS}))

    def rows(self, chosen: NDArray[np.bool_] | NDArray[np.int64]) -> "Examples":
        return Examples(
            self.joints,
            self.angles[chosen],
            self.sounds[chosen],
            self.repetitions[chosen],
            self.units,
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

    def scatter(self) -> Array:
        """The covariance of the joints about a sound's shape, as a mean over the sounds."""
        each = [np.cov(self.angles[self.sounds == name].T, ddof=0) for name in self.sound_names]
        return np.reshape(np.mean(each, axis=0), (len(self.joints), -1))

    def repetition_count(self, sound: str) -> int:
        return len(np.unique(self.repetitions[self.sounds == sound]))

    def joined(self, other: "Examples") -> "Examples":
        """These rows, then the other's with the same joints."""
        if not len(self):
            return other
        return replace(
            self,
            angles=np.vstack([self.angles, other.only(self.joints).angles]),
            sounds=np.concatenate([self.sounds, other.sounds]),
            repetitions=np.concatenate([self.repetitions, other.repetitions]),
        )

    def shifted(self, by: Array) -> "Examples":
        return replace(self, angles=np.round(self.angles + by, 6))

    def thinned(self, most_per_sound: int) -> "Examples":
        """At most so many rows of each sound, evenly spread."""
        kept = []
        for name in self.sound_names:
            rows = np.flatnonzero(self.sounds == name)
            count = min(len(rows), most_per_sound)
            kept.append(rows[np.arange(count) * len(rows) // count])
        return self.rows(np.concatenate(kept))

    def strays(self) -> NDArray[np.bool_]:
        """The rows that look nothing like the rest of their sound: a wrong shape, or a glitch."""
        squared = np.zeros(len(self))
        members = [self.sounds == name for name in self.sound_names]
        middles = np.array([np.median(self.angles[rows], axis=0) for rows in members])
        for rows, middle in zip(members, middles, strict=True):
            squared[rows] = np.sum((self.angles[rows] - middle) ** 2, axis=1)
        # A hand may be so steady that an ordinary row looks far out, so the shapes set a floor.
        limit = np.full(len(self), _STRAY_SHARE**2 * middles.var(axis=0).sum())
        usual = np.median(squared)
        for rows in members:
            own = np.median(squared[rows])
            limit[rows] = np.maximum(limit[rows], _STRAY_SCATTERS**2 * max(usual, own))
        return squared > limit

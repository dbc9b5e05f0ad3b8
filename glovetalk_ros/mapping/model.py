"""Everything that the mapper knows about one player: the three networks and the fixed mappings."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.networks import Network

Amount = TypeVar("Amount", float, Array)


@dataclass(frozen=True)
class Reach:
    """Where a player's hand and foot move. The defaults are the built-in profile's."""

    neutral_m: tuple[float, float, float] = (0.30, 0.0, 0.20)
    # From the neutral point, the moves in x and y that add 1 to each coordinate of the vowel map.
    across_m: tuple[float, float] = (0.0, -0.20)
    forward_m: tuple[float, float] = (0.104, 0.0)
    octave_m: float = 0.20
    neutral_pitch_hz: float = 120.0
    pedal_up: float = 0.0
    pedal_down: float = 1.0
    # Time constant of the smoothing that steadies a trembling hand's position.
    steadying_s: float = 0.0

    @property
    def plane_m(self) -> Array:
        """Rows that turn a place on the vowel map into an offset in x and y."""
        return np.array([self.across_m, self.forward_m])

    def position_m(self, places: Array, pitch_hz: Array) -> Array:
        """The (n, 3) hand positions for (n, 2) places on the vowel map and n pitches."""
        height_m = self.octave_m * np.log2(pitch_hz / self.neutral_pitch_hz)
        return np.column_stack([places @ self.plane_m, height_m]) + self.neutral_m

    def places(self, positions_m: Array) -> Array:
        """Where hand positions (the last axis) lie on the vowel map."""
        return (positions_m - self.neutral_m)[..., :2] @ np.linalg.inv(self.plane_m)

    def travel(self, depression: Amount) -> Amount:
        """How far a reading of the pedal is from this player's up (0) to their down (1)."""
        return (depression - self.pedal_up) / (self.pedal_down - self.pedal_up)

    def depression(self, travel: Amount) -> Amount:
        """The inverse of `travel`."""
        return self.pedal_up + travel * (self.pedal_down - self.pedal_up)


@dataclass(frozen=True, eq=False)
class InputSpace:
    """How joint angles become the inputs that the hand's two networks share."""

    lowest: Array
    highest: Array
    offset: Array
    projection: Array

    def __call__(self, angles: Array) -> Array:
        return (np.clip(angles, self.lowest, self.highest) - self.offset) @ self.projection

    def shifted(self, by: Array) -> "InputSpace":
        """For angles that all read this much more."""
        return InputSpace(self.lowest + by, self.highest + by, self.offset + by, self.projection)


@dataclass(frozen=True, eq=False)
class HandNetworks:
    """The gate and the consonant network."""

    joints: tuple[str, ...]
    inputs: InputSpace  # from radians
    gate: Network  # two sigmoid layers; its one output is the probability of a vowel
    consonants: Network  # normalized RBF, then nine sigmoids: the controls, scaled 0 to 1
    unit_sounds: tuple[str, ...]  # the sound of each RBF unit; a sound may have several
    shapes_rad: dict[str, Array]  # the typical angles of `joints` for `vowel` and each consonant


@dataclass(frozen=True, eq=False)
class SpeechMapping:
    """One player's whole instrument."""

    hand: HandNetworks
    vowels: Network  # any, from a place on the map to eight controls, scaled 0 to 1
    vowel_map: dict[str, tuple[float, float]]  # in the order of the RBF units; neutral is (0, 0)
    reach: Reach
    sounds: Sounds

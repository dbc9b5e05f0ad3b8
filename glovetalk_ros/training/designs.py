"""The choices of inputs, sizes and training for the gate and the consonant network."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from glovetalk_ros.mapping.model import InputSpace
from glovetalk_ros.model.sensors import PAPER_JOINTS, VOWEL, Array
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.inputs import finger_of, scaled_space, whitened_space

PAPER_VARIANCE = 0.05


@dataclass(frozen=True)
class Design:
    """The defaults are the paper's first system, with the output weights solved exactly."""

    joints: tuple[str, ...] | None = PAPER_JOINTS  # None: every finger sensor that moves
    make_space: Callable[[Examples], InputSpace] = scaled_space
    gate_units: int | None = 5  # None: as many as the shapes need
    units_per_sound: int = 1
    variance: float | None = PAPER_VARIANCE  # None: from the gaps between the shapes
    # What adapts in each round of descent on the consonant network.
    stages: tuple[tuple[str, ...], ...] = ()
    # A finger that only tells one consonant from another, and is free to follow its neighbour.
    # With one, a gate of a set size is set by rule and not trained.
    voicing_finger: str = ""

    def usable(self, examples: Examples) -> Examples:
        """The examples with just the joints that this design reads, or a refusal."""
        if VOWEL not in examples.sound_names or len(examples.sound_names) < 2:
            raise GloveTalkError(
                f"training needs examples of {VOWEL!r}, the open hand, and of some consonant"
            )
        travel = np.ptp(list(examples.shapes().values()), axis=0)
        moving = [
            joint
            for joint, angle in zip(examples.joints, travel, strict=True)
            if angle > 1e-9 and not joint.startswith("wrist")
        ]
        if not set(moving) & set(self.joints or moving):
            raise GloveTalkError("no finger joint differs between the shapes in the examples")
        return examples.only(self.joints or moving)

    def centres(self, examples: Examples, space: InputSpace) -> dict[str, Array]:
        """Each sound's units, among the inputs."""
        centres = {}
        for sound, shape in examples.shapes().items():
            if self.units_per_sound == 1:
                centres[sound] = space(shape)[None]
            else:
                places = space(examples.angles[examples.sounds == sound])
                centres[sound] = _cluster(places, self.units_per_sound)
        if self.voicing_finger:
            voicing = [finger_of(joint) == self.voicing_finger for joint in examples.joints]
            shapes = np.array([*examples.shapes().values()])
            followed = space(np.where(voicing, shapes.max(axis=0), shapes))
            gaps = squared_distances(followed, space(shapes))
            for (sound, units), hand, row in zip(centres.items(), followed, gaps, strict=True):
                if row.min() > PAPER_VARIANCE:
                    centres[sound] = np.vstack([units, hand])
        return centres


def _cluster(points: Array, most: int) -> Array:
    """The means of at most so many clusters, by a few rounds of Lloyd's method."""
    means = points[:: -(-len(points) // most)]
    for _ in range(4):
        nearest = squared_distances(points, means).argmin(axis=1)
        members = np.unique(nearest)[:, None] == nearest
        means = members @ points / members.sum(axis=1, keepdims=True)
    return means


_OUTPUTS = ("weights", "biases")
DESIGNS = {
    "auto": Design(None, whitened_space, gate_units=None, units_per_sound=15, variance=None),
    "paper": Design(stages=(_OUTPUTS,)),
    "later": Design(
        (*PAPER_JOINTS, "little_mcp", "little_pip"),
        gate_units=10,
        stages=(_OUTPUTS, (*_OUTPUTS, "centres")),
    ),
}

"""What calibration and capture share: the readings that drive them, and the square's phases."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from glovetalk_ros.model.sensors import JOINTS

Phase = Literal["waiting", "green", "red", "done"]

# Fewer readings than this while the square is green mean that a sensor had stopped.
LEAST_READINGS = 3


@dataclass(frozen=True)
class LiveInputs:
    """The player's newest inputs. One that is absent or stale is None."""

    joints_rad: Mapping[str, float] | None = None
    position_m: Sequence[float] | None = None
    pedal: float | None = None

    def joints(self) -> tuple[str, ...]:
        """The joints that have a believable angle."""
        angles_rad = self.joints_rad or {}
        return tuple(j for j in JOINTS if abs(angles_rad.get(j, math.nan)) <= 2 * math.pi)

    def angles_rad(self, joints: Sequence[str]) -> list[float] | None:
        """Those joints' angles, if it has them all."""
        if not self.joints_rad or not set(joints) <= set(self.joints()):
            return None
        return [self.joints_rad[joint] for joint in joints]

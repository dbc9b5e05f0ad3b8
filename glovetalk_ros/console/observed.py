"""The newest of everything that the console hears from the graph."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from glovetalk_ros.mapping.inputs import Inputs
from glovetalk_ros.model.controls import HIGHEST, LOWEST, SILENT_FRAME
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.training.guidance import LiveInputs

MAPPER_GONE_AFTER_S = 0.5
QUIET_AFTER_S = 3.0
FORGET_AFTER_S = 10.0


@dataclass(frozen=True)
class MapperState:
    gate: float = 1.0
    sound: str = ""
    muted_reason: str = "the mapper is not running"
    arrived_s: float = -math.inf


class Observed(Inputs):
    """The inputs are kept as the mapper keeps them, so the page shows the hand that is heard."""

    def __init__(self) -> None:
        super().__init__()
        self.frame: Array = SILENT_FRAME
        self.mapper = MapperState()
        self._reports: dict[str, tuple[str, str, float]] = {}

    def hand(self, assist: bool) -> dict[str, float]:
        """The joints that can be drawn."""
        angles_rad = self.hands.get(assist, {})
        return {name: angle for name, angle in angles_rad.items() if math.isfinite(angle)}

    def set_frame(self, controls: Sequence[float]) -> None:
        usable = all(map(math.isfinite, controls))
        self.frame = np.clip(controls, LOWEST, HIGHEST) if usable else SILENT_FRAME

    def expire(self, now_s: float) -> None:
        if now_s - self.mapper.arrived_s > MAPPER_GONE_AFTER_S:
            self.mapper, self.frame = MapperState(), SILENT_FRAME

    def is_assisted(self, now_s: float) -> bool:
        return any(feed.fresh(now_s) for feed in self.feeds[True].values())

    def own_reading(self, now_s: float) -> LiveInputs:
        """The player's inputs, whatever the assistant is doing."""
        glove, tracker, _, pedal = self.feeds[False].values()
        return LiveInputs(
            self.hand(False) if glove.fresh(now_s) else None,
            None if tracker.problem(now_s) else tracker.values,
            None if pedal.problem(now_s) else pedal.values[0],
        )

    def set_health(self, name: str, level: str, message: str, now_s: float) -> None:
        self._reports[name] = (level, message, now_s)

    def health(self, now_s: float) -> list[dict[str, str]]:
        """Each node's last report. One that has gone quiet is flagged, and later forgotten."""
        self._reports = {
            name: report
            for name, report in sorted(self._reports.items())
            if now_s - report[-1] < FORGET_AFTER_S
        }
        return [
            {"name": name, "level": level, "message": message}
            if now_s - arrived_s < QUIET_AFTER_S
            else {"name": name, "level": "warning", "message": "has stopped reporting"}
            for name, (level, message, arrived_s) in self._reports.items()
        ]

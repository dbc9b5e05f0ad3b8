"""Guides that go by the clock: time to take a pose, then time to hold it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from glovetalk_ros.model.sensors import Array
from glovetalk_ros.training.guidance import LEAST_READINGS, Guide, LiveInputs, Stored


class Hold(NamedTuple):
    """The rows that each sensor gave while one pose was held."""

    glove: Array
    tracker: Array
    pedal: Array


class PoseGuide(Guide):
    """A pose that fails is asked for again, and is never saved."""

    move_s: float
    hold_s: float

    _began_s: float | None

    def __init__(self, stored: Stored) -> None:
        super().__init__(stored)
        self._joints: tuple[str, ...] = ()  # if left empty, those of the first pose
        self._holds: dict[str, Hold] = {}

    @property
    def step(self) -> str:
        return self._steps[self._index] if self.phase != "done" else ""

    @property
    def progress(self) -> tuple[int, int]:
        return self._index, len(self._steps)

    @property
    def prompt(self) -> str:
        if self.phase == "done":
            return "That is all."
        return self._request() if self.phase == "waiting" else "Hold it there."

    def feed(self, reading: LiveInputs, now_s: float) -> None:
        if self.phase == "done":
            return
        if self._began_s is None:
            self._began_s = now_s
        moving_s = self.move_s - (now_s - self._began_s)
        self.phase = "waiting" if moving_s > 0 else "green"
        self.seconds_left = moving_s if moving_s > 0 else moving_s + self.hold_s
        if self.phase == "green":
            self._readings.append(reading)
        if self.seconds_left <= 0:
            hold = self._holds[self.step] = self._hold()
            silent = [name for name in self.needs if len(getattr(hold, name)) < LEAST_READINGS]
            if silent:
                problem = f"Nothing usable came from the {' or the '.join(silent)}. Once more."
            else:
                problem = self._problem()
            self._go_to(self._restart(self._index) if problem else self._index + 1, problem)

    @abstractmethod
    def _request(self) -> str:
        """The pose to take now, in words."""

    @abstractmethod
    def _problem(self) -> str:
        """What is wrong with the pose just held, or nothing."""

    def _restart(self, index: int) -> int:
        """Where to go back to, to measure a step again."""
        return index

    def _start(self, steps: Sequence[str]) -> None:
        self._steps = steps
        self._go_to(0)

    def _go_to(self, index: int, message: str = "") -> None:
        self._holds = {s: hold for s, hold in self._holds.items() if s in self._steps[:index]}
        self._index, self.message, self.seconds_left = index, message, self.move_s
        self._readings: list[LiveInputs] = []
        self._began_s = None
        self.phase = "done" if index == len(self._steps) else "waiting"

    def _back(self) -> None:
        self._go_to(self._restart(self._index - 1))

    def _cancel(self) -> None:
        self._holds.clear()
        self._end()

    def _hold(self) -> Hold:
        self._joints = self._joints or max((each.joints() for each in self._readings), key=len)
        by_sensor = (
            [reading.angles_rad(self._joints) for reading in self._readings],
            [reading.position_m for reading in self._readings],
            [reading.pedal for reading in self._readings],
        )
        usable = ([r for r in rows if r is not None and np.isfinite(r).all()] for rows in by_sensor)
        return Hold(*map(np.array, usable))

    def _angles_rad(self, step: str) -> Array:
        return np.array(np.median(self._holds[step].glove, axis=0))

"""Movements that are planned a little ahead, and may be planned again at any moment."""

from bisect import bisect_right

import numpy as np
from numpy.typing import ArrayLike

from glovetalk_ros.model.sensors import Array

_MOST_KNOTS = 4096


class Track:
    """A few numbers that go in straight lines from one target to the next."""

    def __init__(self, value: ArrayLike) -> None:
        self._times_s = [-1e9]
        self._values = [np.array(value, float, ndmin=1)]

    def stop(self, time_s: float) -> None:
        """Stay where it is at this time, whatever was planned."""
        value, kept = self.at(time_s), bisect_right(self._times_s, time_s)
        first = _MOST_KNOTS // 2 if kept > _MOST_KNOTS else 0
        self._times_s[kept:], self._values[kept:] = [time_s], [value]
        del self._times_s[:first], self._values[:first]

    def move(self, start_s: float, length_s: float, target: ArrayLike) -> None:
        """Take the place of all that was planned after `start_s`. No length makes a jump."""
        self.stop(start_s)
        self._times_s.append(start_s + max(length_s, 0.0))
        self._values.append(np.array(target, float, ndmin=1))

    def at(self, time_s: float) -> Array:
        after = max(bisect_right(self._times_s, time_s), 1)
        if after == len(self._times_s):
            return self._values[-1]
        from_s, to_s = self._times_s[after - 1 : after + 1]
        start, end = self._values[after - 1 : after + 1]
        value: Array = start + (time_s - from_s) / (to_s - from_s) * (end - start)
        return value

    def over(self, times_s: Array) -> Array:
        """One row for each of many times."""
        progress = np.interp(times_s, self._times_s, np.arange(len(self._times_s)))
        values, before = np.array([*self._values, self._values[-1]]), progress.astype(int)
        rows: Array = (
            values[before] + (progress - before)[:, None] * np.diff(values, axis=0)[before]
        )
        return rows

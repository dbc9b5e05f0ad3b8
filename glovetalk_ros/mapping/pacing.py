"""When the regular frames are made: 100 a second, each as soon as the moving sensor has news."""

import math

from glovetalk_ros.model.sensors import RATE_HZ

PERIOD_S = 1 / RATE_HZ

# A sample may use a frame this far ahead of its time, which absorbs a 100 Hz sensor's jitter.
_MOST_AHEAD_S = 3 * PERIOD_S
# Stepping for a slower sensor would only make the frames uneven: its samples are smoothed anyway.
_SLOW_SENSOR_S = 2.5 * PERIOD_S
# A source of both sends the tracker and then the glove, and one frame should hold the two.
_GLOVE_FOLLOWS_S = 0.0007
# Changes of one sample that count alike, and as hardly any: a glove flickers by about so much.
_STILL = {"glove": 0.01, "tracker": 0.0003}  # radians, metres
_MOTION_FADES_S = 0.03


class Pacer:
    """Frames follow the samples of the glove or of the tracker, whichever is moving more."""

    def __init__(self) -> None:
        self.due_s = -math.inf  # when a frame must be made, if no sample has called for one
        self._turn_s = -math.inf  # the next frame's place in an even 100 a second
        self._leader = "glove"
        self._heard = dict.fromkeys(_STILL, (-math.inf, 0.0))  # when, and the motion by then

    def restart(self, now_s: float) -> None:
        self.due_s = self._turn_s = now_s

    def made_frame(self, now_s: float) -> None:
        """Those missed in a stall are not made up."""
        turn_s = now_s if now_s - self._turn_s > _MOST_AHEAD_S else self._turn_s
        self.due_s = self._turn_s = turn_s + PERIOD_S

    def calls_for_frame(self, slot: str, change: float, now_s: float) -> bool:
        """Take a sample that differs so much from the last. It may also bring `due_s` forward."""
        motion, interval_s = change / _STILL[slot], now_s - self._heard[slot][0]
        self._heard[slot] = (now_s, max(motion, self._motion(slot, now_s)))
        if slot == "glove" and self.due_s < self._turn_s:
            return True
        if interval_s >= _SLOW_SENSOR_S:
            return False
        if slot != self._leader:
            rival = self._motion(self._leader, now_s)
            if motion > 2 * rival or (slot == "glove" and rival < 0.1):
                self._leader = slot
        # A change of leader borrows a frame, which is paid back when nothing is moving.
        most_ahead_s = _MOST_AHEAD_S if motion > 1 else _MOST_AHEAD_S - PERIOD_S
        if slot != self._leader or self._turn_s - now_s >= most_ahead_s:
            return False
        if slot == "tracker":
            self.due_s = min(self.due_s, now_s + _GLOVE_FOLLOWS_S)
        return slot == "glove"

    def _motion(self, slot: str, now_s: float) -> float:
        heard_s, motion = self._heard[slot]
        return motion * math.exp(min(heard_s - now_s, 0.0) / _MOTION_FADES_S)

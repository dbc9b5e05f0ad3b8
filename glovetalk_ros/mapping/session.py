"""When to step the mapper: the timing that the live node and the rendering of a bag share."""

import math
from collections.abc import Sequence

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.samples import ContactsSample, GloveSample, InputSample, PedalSample
from glovetalk_ros.model.sensors import CONTACTS, PEDAL_PLAY, RATE_HZ, STALE_AFTER_S, Array

PERIOD_S = 1 / RATE_HZ
LATE_PRESS_S = 0.1

# A glove sample may use a frame this far ahead of its time, which absorbs a 100 Hz glove's jitter.
_MOST_AHEAD_S = 3 * PERIOD_S
# Stepping for a slower glove would only make the frames uneven: its samples are smoothed anyway.
_SLOW_GLOVE_S = 2.5 * PERIOD_S
_ONSET_SPACING_S = PERIOD_S / 2
# What piled up during a stall arrives within this, and would pass for fresh.
_BACKLOG_S = 0.1


class PressFilter:
    """Drops the presses of one source that arrive much later than its messages usually do.

    A delay includes the unknown offset between two clocks, so only its changes mean anything.
    """

    def __init__(self) -> None:
        self.held: Sequence[bool] = (False,) * len(CONTACTS)
        self.dropped = 0
        self._usual_delay_s = math.inf
        self._stamp_ns = 0
        self._arrived_s = self._late_since_s = -math.inf

    def take(self, pressed: Sequence[bool], stamp_ns: int, now_s: float) -> Sequence[bool]:
        """What is held, given this message. A late one can release a contact but not press one."""
        if self._is_late(stamp_ns, now_s):
            held = tuple(new and old for new, old in zip(pressed, self.held, strict=True))
            self.dropped += held != tuple(pressed)
            self.held = held
        else:
            self.held = tuple(pressed)
        return self.held

    def _is_late(self, stamp_ns: int, now_s: float) -> bool:
        unstamped = stamp_ns in (0, self._stamp_ns)
        after_gap = now_s - self._arrived_s > STALE_AFTER_S
        self._stamp_ns, self._arrived_s = stamp_ns, now_s
        if unstamped:
            return False
        delay_s = now_s - stamp_ns * 1e-9
        excess_s = delay_s - self._usual_delay_s
        if excess_s > LATE_PRESS_S:
            if after_gap or self._late_since_s == -math.inf:
                self._late_since_s = now_s
            # A backlog comes all at once. A delay that lasts is a clock that has been set back.
            if now_s - self._late_since_s < LATE_PRESS_S:
                return True
        self._late_since_s = -math.inf
        drifting = 0 < excess_s <= LATE_PRESS_S
        self._usual_delay_s = self._usual_delay_s + 0.2 * excess_s if drifting else delay_s
        return False


class Session:
    """Give it each message with `receive`, and call `tick` whenever `due_s` has come.

    Together they give 100 frames a second at any rate of input, and one more for each onset.
    """

    def __init__(self, mapper: Mapper) -> None:
        self.mapper = mapper
        self.due_s = -math.inf
        self.stamp_ns = 0  # of the newest input in the last frame
        self.presses = (PressFilter(), PressFilter())  # the player's and the assistant's
        self._newest_stamp_ns = 0
        self._pedal_down = [False, False]
        self._glove_s = self._deaf_until_s = -math.inf
        self._onset_s: dict[type, float] = dict.fromkeys((ContactsSample, PedalSample), -math.inf)

    def receive(
        self, sample: InputSample, stamp_ns: int, now_s: float, assist: bool = False
    ) -> Array | None:
        """Take one message from a slot or from `pitch`, and return a frame if it calls for one."""
        self._notice_stall(now_s)
        if now_s < self._deaf_until_s:
            return None
        # Comparing only since the last frame means that a clock set back cannot pin the stamp.
        if stamp_ns > self._newest_stamp_ns:
            self._newest_stamp_ns = stamp_ns
        onset = False
        if isinstance(sample, ContactsSample):
            presses = self.presses[assist]
            onset = presses.held != presses.take(sample.pressed, stamp_ns, now_s)
            sample = ContactsSample(presses.held)
        elif isinstance(sample, PedalSample):
            down = self.mapper.mapping.reach.travel(sample.depression) > PEDAL_PLAY
            onset, self._pedal_down[assist] = down != self._pedal_down[assist], down
        self.mapper.receive(sample, now_s, assist)
        if isinstance(sample, GloveSample):
            return self._step_for_glove(now_s, assist)
        if onset and now_s - self._onset_s[type(sample)] >= _ONSET_SPACING_S:
            self._onset_s[type(sample)] = now_s
            return self._step(now_s)
        return None

    def tick(self, now_s: float) -> Array:
        """The next regular frame. Those missed in a stall are not made up."""
        self._notice_stall(now_s)
        self.due_s = (now_s if now_s - self.due_s > _MOST_AHEAD_S else self.due_s) + PERIOD_S
        return self._step(now_s)

    def _notice_stall(self, now_s: float) -> None:
        if STALE_AFTER_S < now_s - self.due_s < math.inf:
            self._deaf_until_s = now_s + _BACKLOG_S

    def _step_for_glove(self, now_s: float, assist: bool) -> Array | None:
        mapper = self.mapper
        if mapper.in_charge(now_s)[0] is not mapper.feeds[assist]["glove"]:
            return None
        interval_s, self._glove_s = now_s - self._glove_s, now_s
        if interval_s < _SLOW_GLOVE_S and self.due_s - now_s < _MOST_AHEAD_S:
            return self.tick(now_s)
        return None

    def _step(self, now_s: float) -> Array:
        self.stamp_ns, self._newest_stamp_ns = self._newest_stamp_ns or self.stamp_ns, 0
        return self.mapper.step(now_s)

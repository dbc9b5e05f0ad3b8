"""When to step the mapper: the timing that the live node and the rendering of a bag share."""

import math
from collections import defaultdict
from collections.abc import Sequence

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.pacing import PERIOD_S, Pacer
from glovetalk_ros.model.samples import (
    ContactsSample,
    GloveSample,
    InputSample,
    PedalSample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import CONTACTS, PEDAL_PLAY, STALE_AFTER_S, Array
from glovetalk_ros.support.clock import BACKLOG_S

LATE_PRESS_S = 0.1

_ONSET_SPACING_S = PERIOD_S / 2
_PACING_SLOTS: dict[type, str] = {GloveSample: "glove", TrackerSample: "tracker"}
# No live source's stamps step back so far from one message to the next.
_RECORDED_AGE_S = 0.5


class RecordingFilter:
    """Keeps a bag apart from a live source on one topic. The bag, whose stamps are older, wins."""

    def __init__(self) -> None:
        self._delay_s = math.inf  # of the last message, clocks' offset and all
        self._recorded_delay_s = self._recorded_s = -math.inf

    def admits(self, stamp_ns: int, now_s: float) -> bool:
        if not stamp_ns:
            return True
        delay_s = now_s - stamp_ns * 1e-9
        if delay_s > self._delay_s + _RECORDED_AGE_S:
            self._recorded_delay_s, self._recorded_s = delay_s, now_s
        self._delay_s = delay_s
        live = delay_s < self._recorded_delay_s - _RECORDED_AGE_S
        return not (live and now_s - self._recorded_s < STALE_AFTER_S)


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
        self.stamp_ns = 0  # of the newest input in the last frame
        self.presses = (PressFilter(), PressFilter())  # the player's and the assistant's
        self._newest_stamp_ns = 0
        self._pedal_down = [False, False]
        self._deaf_until_s = -math.inf
        self._pacer = Pacer()
        self._recordings: dict[tuple[type, bool], RecordingFilter] = defaultdict(RecordingFilter)
        self._onset_s: dict[type, float] = dict.fromkeys((ContactsSample, PedalSample), -math.inf)

    @property
    def due_s(self) -> float:
        return self._pacer.due_s

    @due_s.setter
    def due_s(self, now_s: float) -> None:
        self._pacer.restart(now_s)

    def receive(
        self, sample: InputSample, stamp_ns: int, now_s: float, assist: bool = False
    ) -> Array | None:
        """Take one message from a slot or from `pitch`, and return a frame if it calls for one."""
        self._notice_stall(now_s)
        kind = type(sample)
        if now_s < self._deaf_until_s or not self._recordings[kind, assist].admits(stamp_ns, now_s):
            return None
        # Comparing only since the last frame means that a clock set back cannot pin the stamp.
        if stamp_ns > self._newest_stamp_ns:
            self._newest_stamp_ns = stamp_ns
        if kind in _PACING_SLOTS:
            return self._step_for_hand(sample, _PACING_SLOTS[kind], now_s, assist)
        onset = False
        if isinstance(sample, ContactsSample):
            presses = self.presses[assist]
            onset = presses.held != presses.take(sample.pressed, stamp_ns, now_s)
            sample = ContactsSample(presses.held)
        elif isinstance(sample, PedalSample):
            down = self.mapper.mapping.reach.travel(sample.depression) > PEDAL_PLAY
            onset, self._pedal_down[assist] = down != self._pedal_down[assist], down
        self.mapper.receive(sample, now_s, assist)
        if onset and now_s - self._onset_s[kind] >= _ONSET_SPACING_S:
            self._onset_s[kind] = now_s
            return self._step(now_s)
        return None

    def tick(self, now_s: float) -> Array:
        """The next regular frame."""
        self._notice_stall(now_s)
        self._pacer.made_frame(now_s)
        return self._step(now_s)

    def _notice_stall(self, now_s: float) -> None:
        if STALE_AFTER_S < now_s - self._pacer.due_s < math.inf:
            self._deaf_until_s = now_s + BACKLOG_S

    def _step_for_hand(
        self, sample: InputSample, slot: str, now_s: float, assist: bool
    ) -> Array | None:
        feed = self.mapper.feeds[assist][slot]
        before = feed.values
        self.mapper.receive(sample, now_s, assist)
        if feed in self.mapper.in_charge(now_s) and self._pacer.calls_for_frame(
            slot, math.dist(before, feed.values), now_s
        ):
            return self.tick(now_s)
        return None

    def _step(self, now_s: float) -> Array:
        self.stamp_ns, self._newest_stamp_ns = self._newest_stamp_ns or self.stamp_ns, 0
        return self.mapper.step(now_s)

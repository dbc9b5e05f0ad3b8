"""Phrases said one after another, each one whole: what could not be heard is not passed over."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, RATE_HZ, STALE_AFTER_S, Gestures
from glovetalk_ros.model.utterance import FAILED, PAUSED, SAID, SPEAKING, STOPPED, Utterance
from glovetalk_ros.performer import MAX_DURATION_S, Performance
from glovetalk_ros.support.clock import STALL_S
from glovetalk_ros.support.errors import GloveTalkError

MAX_WAITING = 32
# After a shorter break the voice goes back a word. After a longer one the moment has passed.
LONGEST_BREAK_S = STALL_S
LONGEST_START_S = 5.0
LONGEST_FIRST_START_S = 60.0  # the other nodes may still be compiling
LONGEST_PEDAL_WAIT_S = 30.0
PULSE_LOST_AFTER_S = 0.25
HELD_UP = "the computer was held up, or asleep"
WAITING_FOR_PEDAL = "waiting for the pedal"

_READY_ROWS = 5  # enough for the mapper to take up the first shape, or to close a stop
_STOPS = [index for index, name in enumerate(CONTACTS) if name != "ng"]

Plan = Callable[[SpeechMapping], Performance]


class Moment(NamedTuple):
    """The row of some gestures to play now."""

    gestures: Gestures
    row: int
    hushed: bool = False  # with the pedal up


class Pulses:
    """What the nodes that carry the sound last said: why it cannot be heard, or nothing."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[str, float]] = {}

    def take(self, node: str, problem: str, now_s: float) -> None:
        self._last[node] = (problem, now_s)

    def problem(self, node: str, now_s: float) -> str:
        problem, arrived_s = self._last.get(node, ("", -math.inf))
        return problem if now_s - arrived_s < PULSE_LOST_AFTER_S else f"the {node} does not answer"


@dataclass
class _Entry:
    utterance: Utterance
    plan: Plan
    performance: Performance
    row: int = 0
    begun: bool = False


class SpeechQueue:
    """Call `step` at the sensors' rate, for as long as it gives a moment to play."""

    def __init__(self, mapping: SpeechMapping, first_id: int = 1) -> None:
        self.mapping = mapping
        self.changes = 0  # counts them, so that the caller knows when there is news
        self._next_id = first_id
        self._kept: tuple[str, ...] = ()
        self._entries: list[_Entry] = []
        self._ended: deque[Utterance] = deque(maxlen=2 * MAX_WAITING)
        self._rest: Moment | None = None
        self._stepped_s = self._paused_s = self._broken_s = -math.inf
        self._ever_heard = False

    def __len__(self) -> int:
        return len(self._entries)

    def utterances(self) -> list[Utterance]:
        for entry in self._entries:
            entry.utterance.position_s = entry.row / RATE_HZ
        return [*self._ended, *(entry.utterance for entry in self._entries)]

    def add(self, text: str, plan: Plan) -> Utterance:
        if len(self) >= MAX_WAITING:
            raise GloveTalkError(f"{MAX_WAITING} phrases are waiting already")
        performance = plan(self.mapping)
        utterance = Utterance(self._next_id, text, duration_s=performance.gestures.duration_s)
        if self._entries and (
            utterance.duration_s + sum(each.utterance.duration_s for each in self._entries)
            > MAX_DURATION_S
        ):
            raise GloveTalkError("more than an hour of speech would be waiting")
        entry = _Entry(utterance, plan, performance)
        if not self._entries:  # the lead-in is needed only as a pause after another phrase
            entry.row = max(self._first_sound(performance.gestures) - _READY_ROWS, 0)
            self._stepped_s = math.inf
        self._entries.append(entry)
        self._next_id += 1
        self.changes += 1
        return utterance

    def remove(self, utterance_id: int) -> None:
        """One that has just ended by itself is no mistake."""
        for entry in [each for each in self._entries if each.utterance.id == utterance_id]:
            self._end(entry, STOPPED)

    def clear(self, failure: str = "") -> None:
        """End them all, on request or for this reason. Later ones may make no sense alone."""
        for entry in list(self._entries):
            self._end(entry, FAILED if failure else STOPPED, failure)

    def use(self, mapping: SpeechMapping) -> None:
        """Carry on with another profile, whose shapes and reach call for other gestures."""
        self.mapping = mapping
        try:
            for entry in self._entries:
                entry.performance = entry.plan(mapping)
                entry.row = min(entry.row, len(entry.performance.gestures) - 1)
        except GloveTalkError as error:
            self.clear(str(error))

    def keep_live(self, kept: tuple[str, ...]) -> None:
        if kept != self._kept and any(
            each.utterance.reason == WAITING_FOR_PEDAL for each in self._entries
        ):
            self.clear()  # or it would be said with no press at all
        self._kept = kept

    @property
    def follows_pedal(self) -> bool:
        return "timing" in self._kept or "volume" in self._kept

    def step(self, now_s: float, problem: str, pedal_down: bool) -> Moment | None:
        """`now_s` must count a suspend too. `problem` is why nothing could be heard now."""
        gap_s, self._stepped_s = now_s - self._stepped_s, now_s
        if gap_s > LONGEST_BREAK_S:
            self.clear(HELD_UP)
        # The player's own open hand would sound, so the voice is theirs only once they let go.
        if rest := self._rest:
            if self._entries or not (self.follows_pedal and pedal_down):
                self._rest = None
            return rest
        if not self._entries:
            return None

        entry = self._entries[0]
        gestures = entry.performance.gestures
        if reason := self._hindrance(entry, now_s, problem, gap_s, pedal_down):
            self._pause(entry, reason, now_s)
            return Moment(gestures, entry.row, hushed=True)
        self._show(entry, SPEAKING)
        entry.begun = self._ever_heard = True
        moment = Moment(gestures, entry.row)
        if entry.row + 1 < len(gestures):
            entry.row += 1
        else:
            self._end(entry, SAID)
        return moment

    def _hindrance(
        self, entry: _Entry, now_s: float, problem: str, gap_s: float, pedal_down: bool
    ) -> str:
        if entry.begun and (problem or gap_s > STALE_AFTER_S):
            if entry.utterance.state == SPEAKING:
                _go_back(entry)
            self._broken_s = now_s
        if problem:
            return problem
        if entry.begun and now_s - self._broken_s < STALE_AFTER_S:  # the mapper is catching up
            return entry.utterance.reason or HELD_UP
        more_to_say = entry.row < entry.performance.segments[-1].end_s * RATE_HZ
        needs_pedal = "timing" in self._kept and more_to_say if entry.begun else self.follows_pedal
        return WAITING_FOR_PEDAL if needs_pedal and not pedal_down else ""

    def _pause(self, entry: _Entry, reason: str, now_s: float) -> None:
        for_pedal, before = reason == WAITING_FOR_PEDAL, entry.utterance
        if before.state != PAUSED or for_pedal != (before.reason == WAITING_FOR_PEDAL):
            self._paused_s = now_s
        self._show(entry, PAUSED, reason)
        if for_pedal:
            limit_s, reason = LONGEST_PEDAL_WAIT_S, "the pedal was not pressed"
        elif entry.begun:
            limit_s = LONGEST_BREAK_S
        else:
            limit_s = LONGEST_START_S if self._ever_heard else LONGEST_FIRST_START_S
        if now_s - self._paused_s > limit_s:
            self.clear(reason)

    def _show(self, entry: _Entry, state: str, reason: str = "") -> None:
        utterance = entry.utterance
        self.changes += (utterance.state, utterance.reason) != (state, reason)
        utterance.state, utterance.reason = state, reason

    def _end(self, entry: _Entry, state: str, reason: str = "") -> None:
        self._show(entry, state, reason)
        if entry.begun:
            self._rest = Moment(entry.performance.gestures, entry.row, hushed=True)
        entry.utterance.text = ""
        entry.utterance.position_s = entry.row / RATE_HZ if entry.begun else 0.0
        self._ended.append(entry.utterance)
        self._entries = [each for each in self._entries if each is not entry]

    def _first_sound(self, gestures: Gestures) -> int:
        pressed = np.abs(gestures.pedal - self.mapping.reach.pedal_up) > 1e-6
        return int(np.argmax(pressed & ~gestures.contacts[:, _STOPS].any(axis=1)))


def _go_back(entry: _Entry) -> None:
    """To the start of the last word that may have been lost."""
    lost_s, segments = entry.row / RATE_HZ - PULSE_LOST_AFTER_S, entry.performance.segments
    starts_s = [
        segment.start_s
        for before, segment in zip([None, *segments], segments, strict=False)
        if segment.start_s <= lost_s and not (before and before.word == segment.word)
    ]
    # A held sound or a long note is not begun again.
    start_s = max([*starts_s, lost_s - LONGEST_BREAK_S, 0.0])
    entry.row = max(round(start_s * RATE_HZ) - _READY_ROWS, 0)

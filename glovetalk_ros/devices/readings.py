"""What a device reports, and the rules that every driver applies before publishing it."""

import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

from glovetalk_ros.model.samples import (
    ContactsSample,
    GloveSample,
    InputSample,
    PedalSample,
    PitchSample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import LEVEL, PEDAL_PLAY, STALE_AFTER_S
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.topics import PITCH

PEDAL_SLACK = 0.08  # a pedal that is found pressed must travel this far to be heard
REPEAT_S = 0.025  # how often the state of a device that reports only changes is sent again
LOST_AFTER_S = 0.5
RETRY_S = 0.2


class PedalKind(Enum):
    """How a reading's pedal stands to the two ends that the profile was calibrated with."""

    POSITION = auto()  # of a real pedal: only the profile knows which end is up
    GESTURE = auto()  # 0 is silent: the profile's ends may narrow its range, but not reverse it
    VOLUME = auto()  # 0 is silent and 1 is loudest, whatever the profile


@dataclass(frozen=True, slots=True)
class Note:
    """What a keyboard is playing, as in `msg/Note.msg`."""

    press: int = 0
    hz: float = 0.0
    level: float = 0.0


@dataclass(slots=True)
class Reading:
    """One report from a device, in the topics' own units. What it did not report is None."""

    joints: tuple[str, ...] = ()
    angles_rad: Sequence[float] | None = None
    position_m: Sequence[float] | None = None
    orientation: Sequence[float] = LEVEL  # quaternion x, y, z, w
    contacts: tuple[bool, ...] | None = None
    pedal: float | None = None
    pitch_hz: float | None = None
    pedal_kind: PedalKind = PedalKind.POSITION
    note: Note | None = None

    def samples(self) -> dict[str, InputSample]:
        """What it holds, by source. The glove comes last, so that its frame has the others too."""
        found: dict[str, InputSample] = {}
        if self.pitch_hz is not None:
            found[PITCH] = PitchSample(self.pitch_hz)
        if self.pedal is not None:
            found["pedal"] = PedalSample(self.pedal)
        if self.contacts is not None:
            found["contacts"] = ContactsSample(self.contacts)
        if self.position_m is not None:
            found["tracker"] = TrackerSample(self.position_m, self.orientation)
        if self.angles_rad is not None:
            found["glove"] = GloveSample(self.joints, self.angles_rad)
        return found

    def over(self, older: "Reading") -> "Reading":
        """This reading, with whatever it lacks taken from an older one."""
        glove = older if self.angles_rad is None else self
        tracker = older if self.position_m is None else self
        pedal = older if self.pedal is None else self
        return Reading(
            glove.joints,
            glove.angles_rad,
            tracker.position_m,
            tracker.orientation,
            older.contacts if self.contacts is None else self.contacts,
            pedal.pedal,
            older.pitch_hz if self.pitch_hz is None and not self.note else self.pitch_hz,
            pedal.pedal_kind,
            self.note or older.note,
        )


@dataclass(frozen=True)
class Travel:
    """The raw values of a pedal when silent and when loudest, in either order."""

    silent: float
    loudest: float

    def __post_init__(self) -> None:
        if not 0 < abs(self.loudest - self.silent) < math.inf:
            raise GloveTalkError(
                f"a pedal's ends must differ, and be finite: {self.silent:g} and {self.loudest:g}"
            )

    def depression(self, raw: float) -> float:
        return min(max((raw - self.silent) / (self.loudest - self.silent), 0.0), 1.0)

    def raw(self, depression: float) -> float:
        return self.silent + depression * (self.loudest - self.silent)


FULL_TRAVEL = Travel(silent=0.0, loudest=1.0)


class ReadingSink:
    """Where a device sends its readings and its troubles.

    A pedal found pressed when its device appears is held silent until it moves: it may be stuck,
    reversed, or under a chair leg.
    """

    def __init__(self, publish: Callable[[Reading], None], *, guard_pedal: bool = True) -> None:
        self.problem = ""
        self.readings = 0
        self.dropped = 0
        self.drop_reason = ""
        self._publish = publish
        self._guard_pedal = guard_pedal
        self._pedal_is_live = not guard_pedal
        self._pedal_found_at: float | None = None
        self._ends = self.pedal_ends = FULL_TRAVEL  # those in use, and the profile's

    @property
    def pedal_is_held_silent(self) -> bool:
        return not self._pedal_is_live and self._pedal_found_at is not None

    def send(self, reading: Reading, problem: str = "") -> None:
        """Publish a reading. `problem` says why, if part of it is missing."""
        if reading.pedal is not None:
            reading = replace(reading, pedal=self._depression(reading.pedal, reading.pedal_kind))
        self._publish(reading)
        self.problem = problem
        self.readings += 1

    def send_newest(self, readings: Sequence[Reading], oldest_age_s: float) -> None:
        """Catch up in one step, except that each press and release is sent unless it is stale."""
        newest = readings[0]
        for reading in readings[1:]:
            merged = reading.over(newest)
            changed = newest.contacts not in (None, merged.contacts)
            if newest.note and merged.note:
                changed |= newest.note.press != merged.note.press
            if changed and oldest_age_s < STALE_AFTER_S:
                self.send(newest)
            newest = merged
        self.send(newest)

    def drop(self, reason: str) -> None:
        """Count one report that could not be trusted."""
        self.dropped += 1
        self.drop_reason = reason

    def lose(self, problem: str) -> None:
        """The device is gone for now. Publishing nothing is what silences the voice."""
        self.problem = problem
        self._distrust_pedal()

    def _distrust_pedal(self) -> None:
        self._pedal_is_live = not self._guard_pedal
        self._pedal_found_at = None

    def _depression(self, pedal: float, kind: PedalKind) -> float:
        """What to publish, so that the mapper hears what the player meant."""
        if self._ends != self.pedal_ends:
            self._ends = self.pedal_ends
            self._distrust_pedal()
        ends = self._ends
        if kind is PedalKind.VOLUME or (kind is PedalKind.GESTURE and ends.loudest < ends.silent):
            pedal = ends.raw(pedal)
        if not self._pedal_is_live:
            volume = ends.depression(pedal)
            if self._pedal_found_at is None:
                self._pedal_found_at = volume
            moved = abs(volume - self._pedal_found_at) > PEDAL_SLACK
            self._pedal_is_live = moved or volume <= PEDAL_PLAY
        return pedal if self._pedal_is_live else ends.silent


class Device(Protocol):
    """A device that needs a thread of its own."""

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        """Connect, read and reconnect until `stop` is set."""

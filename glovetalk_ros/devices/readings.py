"""What a device reports, and the rules that every driver applies before publishing it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from glovetalk_ros.devices.pedal import PedalGuard, PedalKind
from glovetalk_ros.model.samples import (
    ContactsSample,
    GloveSample,
    InputSample,
    PedalSample,
    PitchSample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import JOINTS, LEVEL, STALE_AFTER_S, Gestures
from glovetalk_ros.transport.topics import PITCH

REPEAT_S = 0.025  # how often the state of a device that reports only changes is sent again
LOST_AFTER_S = 0.5
RETRY_S = 0.2


@dataclass(frozen=True, slots=True)
class HeldKey:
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
    note: HeldKey | None = None

    @classmethod
    def played(cls, row: Gestures, volume: float) -> "Reading":
        """The articulator's one row, made louder or softer."""
        return cls(
            JOINTS,
            row.joints_rad[0].tolist(),
            row.position_m[0].tolist(),
            contacts=tuple(row.contacts[0].tolist()),
            pedal=volume * float(row.pedal[0]),
            pedal_kind=PedalKind.VOLUME,
        )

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


class ReadingSink:
    """Where a device sends its readings and its troubles."""

    def __init__(self, publish: Callable[[Reading], None], *, guard_pedal: bool = True) -> None:
        self.problem = ""
        self.readings = 0
        self.dropped = 0
        self.drop_reason = ""
        self.pedal = PedalGuard(may_stick=guard_pedal)
        self._publish = publish

    def send(self, reading: Reading, problem: str = "") -> None:
        """Publish a reading. `problem` says why, if part of it is missing."""
        self._pass_on(self._guarded(reading), problem)

    def send_newest(self, readings: Sequence[Reading], oldest_age_s: float) -> None:
        """Catch up in one step, except that each press and release is sent unless it is stale."""
        newest, *later = map(self._guarded, readings)
        for reading in later:
            merged = reading.over(newest)
            changed = newest.contacts not in (None, merged.contacts)
            if newest.note and merged.note:
                changed |= newest.note.press != merged.note.press
            if changed and oldest_age_s < STALE_AFTER_S:
                self._pass_on(newest)
            newest = merged
        self._pass_on(newest)

    def drop(self, reason: str) -> None:
        """Count one report that could not be trusted."""
        self.dropped += 1
        self.drop_reason = reason

    def lose(self, problem: str) -> None:
        """The device is gone for now. Publishing nothing is what silences the voice."""
        self.problem = problem
        self.pedal.distrust()

    def _guarded(self, reading: Reading) -> Reading:
        if reading.pedal is None:
            return reading
        return replace(reading, pedal=self.pedal.depression(reading.pedal, reading.pedal_kind))

    def _pass_on(self, reading: Reading, problem: str = "") -> None:
        self._publish(reading)
        self.problem = problem
        self.readings += 1


class Device(Protocol):
    """A device that needs a thread of its own."""

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        """Connect, read and reconnect until `stop` is set."""

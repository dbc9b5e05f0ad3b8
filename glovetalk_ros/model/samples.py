"""One message from a sensor, or one frame, as plain values. `numbers` are its message's own."""

from collections.abc import Sequence
from dataclasses import dataclass

from glovetalk_ros.model.sensors import LEVEL


@dataclass(slots=True)
class GloveSample:
    names: tuple[str, ...]
    angles_rad: Sequence[float]

    @property
    def numbers(self) -> Sequence[float]:
        return self.angles_rad

    def by_name(self) -> dict[str, float]:
        return dict(zip(self.names, self.angles_rad, strict=False))


@dataclass(slots=True)
class TrackerSample:
    position_m: Sequence[float]
    orientation_xyzw: Sequence[float] = LEVEL

    @property
    def numbers(self) -> Sequence[float]:
        return (*self.position_m, *self.orientation_xyzw)


@dataclass(slots=True)
class ContactsSample:
    pressed: Sequence[bool]  # in the order of CONTACTS

    @property
    def numbers(self) -> Sequence[float]:
        return self.pressed


@dataclass(slots=True)
class PedalSample:
    depression: float

    @property
    def numbers(self) -> Sequence[float]:
        return (self.depression,)


@dataclass(slots=True)
class PitchSample:
    hz: float

    @property
    def numbers(self) -> Sequence[float]:
        return (self.hz,)


@dataclass(slots=True)
class FrameSample:
    controls: Sequence[float]  # in the order of CONTROLS

    @property
    def numbers(self) -> Sequence[float]:
        return self.controls


InputSample = GloveSample | TrackerSample | ContactsSample | PedalSample | PitchSample
Sample = InputSample | FrameSample

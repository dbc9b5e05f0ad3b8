"""The guided workflow that the terminal and the page both show."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import JOINTS, VOWEL
from glovetalk_ros.training.profile import Profile, check_units

Phase = Literal["waiting", "green", "red", "done"]

SENSORS = ("glove", "tracker", "pedal")
# Fewer readings than this while the square is green mean that a sensor had stopped.
LEAST_READINGS = 3
# How often to feed a guide, and how long to play its cue.
FEED_EVERY_S, CUE_S = 0.02, 0.4


@dataclass(frozen=True)
class LiveInputs:
    """The player's newest inputs. One that is absent or stale is None."""

    joints_rad: Mapping[str, float] | None = None
    position_m: Sequence[float] | None = None
    pedal: float | None = None

    def sensors(self) -> list[str]:
        """Those that are arriving."""
        newest = (self.joints_rad, self.position_m, self.pedal)
        return [name for name, value in zip(SENSORS, newest, strict=True) if value is not None]

    def joints(self) -> tuple[str, ...]:
        """The joints that have a believable angle."""
        angles_rad = self.joints_rad or {}
        return tuple(j for j in JOINTS if abs(angles_rad.get(j, math.nan)) <= 2 * math.pi)

    def angles_rad(self, joints: Sequence[str]) -> list[float] | None:
        """Those joints' angles, if it has them all."""
        if not self.joints_rad or not set(joints) <= set(self.joints()):
            return None
        return [self.joints_rad[joint] for joint in joints]


class Stored(Protocol):
    """The profile that a guide works on, which others may change meanwhile."""

    def open(self) -> Profile: ...

    def change(self, edit: Callable[[Profile], Profile], routine: bool = False) -> Profile: ...


class Outcome(NamedTuple):
    profile: Profile | None  # None: there is nothing new to play
    lines: Sequence[str]


class Guide(ABC):
    """Until `phase` is done: `feed` it, show it, play `next_cue`, and `answer`. Then `save`."""

    needs: tuple[str, ...]  # the sensors that it reads

    def __init__(self, stored: Stored) -> None:
        self._stored, self._profile = stored, stored.open()
        check_units(self._profile.examples.units)
        self.phase: Phase = "waiting"
        self.message = ""  # why a step is being asked for again
        self.seconds_left: float | None = None  # of this phase, if the clock ends it
        self._cue = ""
        self._spoken = self._profile.mapping.sounds

    def speak(self, sounds: Sounds) -> None:
        """Name and play each shape by its sound in the language that the mapper is using."""
        if not sounds.is_english:
            self._spoken = sounds

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """The steps that are done, and how many there are."""

    @property
    @abstractmethod
    def choices(self) -> dict[str, Callable[[], None]]:
        """What the player may answer now."""

    @property
    def suggested_rad(self) -> dict[str, float] | None:
        """A hand to draw."""
        return None

    @abstractmethod
    def feed(self, reading: LiveInputs, now_s: float) -> None: ...

    @abstractmethod
    def save(self) -> Outcome:
        """Train and save. This may take seconds."""

    def answer(self, choice: str) -> None:
        """A choice that is no longer on offer, as after a double press, does nothing."""
        if self.phase != "done" and (action := self.choices.get(choice)):
            action()

    def next_cue(self) -> str:
        """A sound to play to the player, given only once."""
        cue, self._cue = self._cue, ""
        if cue == VOWEL:
            return "AX" if self._spoken.is_english else self._spoken.vowels[0]
        return self._spoken.playing(cue)

    def _end(self) -> None:
        self.phase, self.message = "done", ""

"""From a device's pedal to the depression that is published: silent unless the player means it."""

import math
import statistics
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from glovetalk_ros.model.sensors import PEDAL_PLAY
from glovetalk_ros.support.errors import GloveTalkError

PEDAL_SLACK = 0.08  # a pedal that is found pressed must travel this far to be heard


class PedalKind(Enum):
    """How a reading's pedal stands to the two ends that the profile was calibrated with."""

    POSITION = auto()  # of a real pedal: only the profile knows which end is up
    GESTURE = auto()  # 0 is silent: the profile's ends may narrow its range, but not reverse it
    VOLUME = auto()  # 0 is silent and 1 is loudest, whatever the profile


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


class PedalGuard:
    """A pedal found pressed when its device appears is held silent until it moves: it may be stuck,
    reversed, or under a chair leg.

    One that is `noisy` comes over a line with no checksum, so no single reading is believed.
    """

    def __init__(self, *, may_stick: bool = True, noisy: bool = False) -> None:
        self.profile_ends = self._ends = Travel(silent=0.0, loudest=1.0)
        self.noisy = noisy
        self._may_stick = may_stick
        self.distrust()

    def distrust(self) -> None:
        self.awaits_second_reading = False
        self._is_live = not self._may_stick
        self._found_at: float | None = None
        self._volumes: deque[float] = deque(maxlen=3)

    @property
    def is_held_silent(self) -> bool:
        return not self._is_live and self._found_at is not None

    def depression(self, pedal: float, kind: PedalKind) -> float:
        if self._ends != self.profile_ends:
            self._ends = self.profile_ends
            self.distrust()
        ends = self._ends
        if kind is PedalKind.VOLUME or (kind is PedalKind.GESTURE and ends.loudest < ends.silent):
            pedal = ends.raw(pedal)
        volume = ends.depression(pedal)
        was_silent = not self._volumes or self._volumes[-1] <= PEDAL_PLAY
        self._volumes.append(volume)
        if not self.noisy:
            self._watch_for_movement(volume)
        elif len(self._volumes) == self._volumes.maxlen:
            self._watch_for_movement(statistics.median(self._volumes))
        self.awaits_second_reading = self.noisy and was_silent and volume > PEDAL_PLAY
        is_trusted = self._is_live and not self.awaits_second_reading
        return pedal if is_trusted or volume <= PEDAL_PLAY else ends.silent

    def _watch_for_movement(self, volume: float) -> None:
        if self._found_at is None:
            self._found_at = volume
        self._is_live |= volume <= PEDAL_PLAY or abs(volume - self._found_at) > PEDAL_SLACK

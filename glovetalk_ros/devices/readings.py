"""What a device reports, and the rules that every driver applies before publishing it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from glovetalk_ros.errors import GloveTalkError

# A pedal at or below this is at rest. One that is further down must travel this far to be heard.
PEDAL_SLACK = 0.08
LEVEL = (0.0, 0.0, 0.0, 1.0)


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


@dataclass(frozen=True)
class Travel:
    """The raw values of a pedal when silent and when loudest, in either order."""

    silent: float
    loudest: float

    def __post_init__(self) -> None:
        if not abs(self.loudest - self.silent) > 0:
            raise GloveTalkError(
                f"the pedal's two ends must differ, not {self.silent:g} and {self.loudest:g}"
            )

    def depression(self, raw: float) -> float:
        return min(max((raw - self.silent) / (self.loudest - self.silent), 0.0), 1.0)


class Outlet:
    """Where a device sends its readings and its troubles.

    A pedal found pressed when its device appears is held silent until it moves: it may be stuck,
    reversed, or under a chair leg.
    """

    def __init__(self, publish: Callable[[Reading], None], *, guard_pedal: bool = True) -> None:
        self.problem = "waiting for the device"
        self.readings = 0
        self.dropped = 0
        self.drop_reason = ""
        self._publish = publish
        self._guard_pedal = guard_pedal
        self._pedal_is_live = not guard_pedal
        self._pedal_found_at: float | None = None

    @property
    def pedal_is_held_silent(self) -> bool:
        return not self._pedal_is_live and self._pedal_found_at is not None

    def send(self, reading: Reading) -> None:
        if reading.pedal is not None and not self._pedal_is_live:
            if self._pedal_found_at is None:
                self._pedal_found_at = reading.pedal
            moved = abs(reading.pedal - self._pedal_found_at) > PEDAL_SLACK
            self._pedal_is_live = moved or reading.pedal <= PEDAL_SLACK
            if not moved and reading.pedal > PEDAL_SLACK:
                reading = replace(reading, pedal=0.0)
        self._publish(reading)
        self.problem = ""
        self.readings += 1

    def drop(self, reason: str) -> None:
        """Count one report that could not be trusted."""
        self.dropped += 1
        self.drop_reason = reason

    def lose(self, problem: str) -> None:
        """The device is gone for now. Publishing nothing is what silences the voice."""
        self.problem = problem
        self._pedal_is_live = not self._guard_pedal
        self._pedal_found_at = None

"""A pedal that needs no foot: the roll of the tracked hand."""

import math
from collections.abc import Sequence

from glovetalk_ros.devices.pedal import Travel
from glovetalk_ros.support.errors import GloveTalkError

# A right hand is silent with its thumb turned up, and loudest when nearly level.
TRAVEL = Travel(silent=45.0, loudest=10.0)


def roll_depression(orientation: Sequence[float], travel: Travel = TRAVEL) -> float:
    """The pedal for a quaternion x, y, z, w. Roll is in degrees, clockwise to the player."""
    x, y, z, w = orientation
    if not abs(math.hypot(x, y, z, w) - 1) < 0.1:
        raise GloveTalkError("the tracker's orientation is not a unit quaternion")
    roll_deg = math.degrees(math.atan2(2 * (w * x + y * z), w * w - x * x - y * y + z * z))
    # Measured from the silent end, so that rolling on past it does not wrap round to loud.
    from_silent_deg = (roll_deg - travel.silent + 180) % 360 - 180
    return travel.depression(travel.silent + from_silent_deg)


def rolled(roll_rad: float) -> tuple[float, ...]:
    """The orientation of a hand that is only rolled."""
    return (math.sin(roll_rad / 2), 0.0, 0.0, math.cos(roll_rad / 2))

"""The layouts of `sensor_msgs/Joy` that are known for certain. Any other is refused."""

from collections.abc import Sequence

from glovetalk_ros.support.errors import GloveTalkError

REMEDY = "install the `gamepad` extra, or publish `joy` with game_controller_node"
# Counts of axes and buttons. game_controller_node has 15 buttons before SDL 2.0.14.
CONTROLLER_SIZES = ((6, 15), (6, 21))
WIRED_XBOX_SIZE = (8, 11)


class JoyLayout:
    """Gives one pad's messages in game_controller_node's layout, whose triggers go from 0 to -1.

    joy_node passes on each device's own order, and only a wired Xbox pad's is understood.
    """

    def __init__(self) -> None:
        self._is_wired_xbox: bool | None = None
        self._touched_triggers: set[int] = set()

    def standard(
        self, axes: Sequence[float], buttons: Sequence[int]
    ) -> tuple[Sequence[float], Sequence[int]]:
        size = (len(axes), len(buttons))
        if size in CONTROLLER_SIZES and not (axes[4] > 0 or axes[5] > 0):
            return axes, buttons
        if size == WIRED_XBOX_SIZE and self._rests_like_wired_xbox(axes):
            triggers = (self._trigger(axes, 2), self._trigger(axes, 5))
            return (*axes[:2], *axes[3:5], *triggers), (*buttons[:4], *[0] * 5, *buttons[4:6])
        raise GloveTalkError(
            f"the {size[0]} axes and {size[1]} buttons on `joy` are not a gamepad's "
            f"in a known layout: {REMEDY}"
        )

    def _rests_like_wired_xbox(self, axes: Sequence[float]) -> bool:
        """Axis 2 is a trigger and 4 a stick. Over Bluetooth it is the other way round."""
        if not self._is_wired_xbox:
            untouched = self._is_wired_xbox is None and axes[2] == 0
            self._is_wired_xbox = (untouched or axes[2] == 1) and abs(axes[4]) < 0.5
        return self._is_wired_xbox

    def _trigger(self, axes: Sequence[float], axis: int) -> float:
        # joy_node's go from 1 to -1, but may read 0 until they are first touched.
        if axes[axis]:
            self._touched_triggers.add(axis)
        return (axes[axis] - 1) / 2 if axis in self._touched_triggers else 0.0

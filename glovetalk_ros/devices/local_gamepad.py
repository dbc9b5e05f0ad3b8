"""Reads a gamepad through SDL as ROS's game_controller_node does, for where that is missing."""

import warnings
from typing import Any

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # it announces which copy of SDL it found
    import sdl2

DEAD_ZONE = 0.05


class LocalGamepad:
    """The first pad that is plugged into this machine."""

    def __init__(self) -> None:
        sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")
        sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER)
        # Nothing here reads SDL's queue of events.
        sdl2.SDL_JoystickEventState(sdl2.SDL_IGNORE)
        sdl2.SDL_GameControllerEventState(sdl2.SDL_IGNORE)
        self._pad: Any = None

    def poll(self) -> tuple[list[float], list[int]] | None:
        """The axes and buttons now, or None with no pad."""
        sdl2.SDL_GameControllerUpdate()
        if self._pad and not sdl2.SDL_GameControllerGetAttached(self._pad):
            sdl2.SDL_GameControllerClose(self._pad)
            self._pad = None
        if not self._pad:
            indexes = filter(sdl2.SDL_IsGameController, range(sdl2.SDL_NumJoysticks()))
            self._pad = next(map(sdl2.SDL_GameControllerOpen, indexes), None)
        if not self._pad:
            return None
        axes = range(sdl2.SDL_CONTROLLER_AXIS_MAX)
        buttons = range(sdl2.SDL_CONTROLLER_BUTTON_MAX)
        return (
            [_as_in_joy(sdl2.SDL_GameControllerGetAxis(self._pad, axis)) for axis in axes],
            [sdl2.SDL_GameControllerGetButton(self._pad, button) for button in buttons],
        )


def _as_in_joy(raw: int) -> float:
    size = max(min(abs(raw) / 32767, 1.0) - DEAD_ZONE, 0.0) / (1 - DEAD_ZONE)
    return -size if raw > 0 else size

"""Notes, buttons, contacts and the pedal, as one stream of presses and releases."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from glovetalk_ros.model.sensors import CONTACTS, STALE_AFTER_S
from glovetalk_ros.stepping.stepper import Stepper

_NOTE, _PEDAL, _CONTACTS = "note", "pedal", "contacts"
_PEDAL_DOWN, _PEDAL_UP = 0.12, 0.06
# One key may be a note and the pedal or a contact too, and its messages come in any order.
_SAME_PRESS_S = 0.06
_HIGHEST_HZ = 15_000.0
_MOST_SOURCES = 32


@dataclass
class _Source:
    press: int = 0
    heard_s: float = -math.inf


class Presses:
    """The newest press sings until it is let go, or until its source falls silent."""

    def __init__(self) -> None:
        self.stepper: Stepper | None = None  # with none, presses are noted and sing nothing
        self._sources: dict[str, _Source] = {}
        self._singing = self._pressed = ""  # the names of sources
        self._pressed_s = -math.inf
        self._closed: Sequence[bool] = (False,) * len(CONTACTS)
        self._count = 0

    def is_any_held(self, now_s: float) -> bool:
        return any(self._is_held(name, now_s) for name in self._sources)

    def note(self, sender: str, press: int, hz: float, level: float, now_s: float) -> bool:
        """Take a message of `note`. Like the others, it returns whether a press began or ended."""
        hz = hz if 10 <= hz <= _HIGHEST_HZ else 0.0
        level = min(level, 1.0) if level > 0 else 0.0
        name = f"{_NOTE} {sender}"
        changed = self._take(name, press, now_s, hz, level)
        if self.stepper and self._singing == name and not changed:
            self.stepper.sustain(now_s, hz, level)
        return changed

    def pedal(self, travel: float, now_s: float) -> bool:
        was_down = self._sources.get(_PEDAL, _Source()).press
        return self._take(_PEDAL, int(travel > (_PEDAL_UP if was_down else _PEDAL_DOWN)), now_s)

    def contacts(self, pressed: Sequence[bool], now_s: float) -> bool:
        self._count += any(new and not old for new, old in zip(pressed, self._closed, strict=True))
        self._closed = pressed
        return self._take(_CONTACTS, self._count * any(pressed), now_s)

    def expire(self, now_s: float) -> None:
        if self._singing and not self._is_held(self._singing, now_s):
            self._release(now_s)

    def _is_held(self, name: str, now_s: float) -> bool:
        source = self._sources[name]
        return bool(source.press) and now_s - source.heard_s < STALE_AFTER_S

    def _take(self, name: str, press: int, now_s: float, hz: float = 0, level: float = 1) -> bool:
        if name not in self._sources and len(self._sources) >= _MOST_SOURCES:
            return False
        before, self._sources[name] = self._sources.get(name, _Source()), _Source(press, now_s)
        if press and press != before.press and self.stepper:
            is_note = name.startswith(_NOTE)
            if name != self._pressed and now_s - self._pressed_s < _SAME_PRESS_S:
                self._singing = name if is_note and self._singing else self._singing
            # A pedal that is found down was not pressed, and one under a note is its volume.
            elif is_note or not (
                now_s - before.heard_s > STALE_AFTER_S or self._singing.startswith(_NOTE)
            ):
                self._singing, self._pressed, self._pressed_s = name, name, now_s
                self.stepper.press(now_s, hz, level)
                return True
        if not press and self._singing == name:
            self._release(now_s)
            return True
        return False

    def _release(self, now_s: float) -> None:
        self._singing = ""
        if self.stepper:
            self.stepper.release(now_s)

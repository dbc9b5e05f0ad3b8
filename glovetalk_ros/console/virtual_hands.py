"""The hands and foot that the page stands in for: held keys in, the four sensors' readings out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from glovetalk_ros.articulator import Articulator
from glovetalk_ros.console.keys import MOVE_KEYS
from glovetalk_ros.devices.gamepad import Gamepad
from glovetalk_ros.devices.pedal import PedalKind
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.support.errors import GloveTalkError

GAMEPAD = "gamepad"
MAX_SEMITONES = 18.0
MAX_PLACE = 4.0

# A page repeats what it holds every 50 ms. One that stops has hung or been cut off.
LET_GO_AFTER_S = 0.2

_PLACES_PER_S = 1.5
_SEMITONES_PER_S = 14.0
_VOLUME_PER_S = 0.8
_JOY_AT_REST = ([0.0] * 6, [0] * 11)


def pad_extent(mapping: SpeechMapping) -> float:
    """How far the pad reaches from the neutral point: a little past the outermost vowel."""
    return 1.25 * float(np.abs(list(mapping.vowel_map.values())).max())


class VirtualHands:
    """The first tab to hold something keeps the instrument until it lets go."""

    def __init__(self, mapping: SpeechMapping) -> None:
        self.place = np.zeros(2)
        self.semitones = 0.0
        self.volume = 1.0
        # Pitch moves by itself until the player takes it, or chooses a scale to sing in.
        self.pitch_taken = self.sings = False
        self._tab: object = None
        self._held: Sequence[str] = ()
        self._heard_s = self._moved_s = 0.0
        self._joy: tuple[list[float], list[int]] | None = None
        self._play_on(mapping)

    def use(self, mapping: SpeechMapping) -> None:
        """Keys that are down go on sounding, in the new profile."""
        if mapping is not self.mapping:
            self._play_on(mapping)
            self._hold_sounds(self._moved_s)

    def take_pitch(self, semitones: float) -> None:
        self.semitones, self.pitch_taken = min(max(semitones, -MAX_SEMITONES), MAX_SEMITONES), True

    def check_turn(self, tab: object) -> None:
        if self._held and tab is not self._tab:
            raise GloveTalkError("Another tab is playing. This one can play when it lets go.")

    def hold(self, tab: object, held: Sequence[str], now_s: float) -> None:
        """Take everything that a tab holds, oldest first. The newest sound is the one heard."""
        if not held and tab is not self._tab:
            return
        self.check_turn(tab)
        if unknown := set(held).difference(self._articulator.keys, MOVE_KEYS, [GAMEPAD]):
            raise GloveTalkError(f"this profile has no sound {min(unknown)!r}")
        self._advance(now_s)
        self._tab, self._held, self._heard_s = tab, held, now_s
        self._hold_sounds(self._moved_s)

    def let_go(self, tab: object) -> None:
        """Release everything at once, if this tab is the one playing."""
        if tab is self._tab:
            self._held = ()
            self._articulator.let_go(self._moved_s)
            self._gamepad.forget()

    def silence(self) -> None:
        self.let_go(self._tab)

    def steer(self, axes: Sequence[float], buttons: Sequence[float]) -> None:
        """Take the sticks and first buttons of a gamepad in the W3C's standard layout."""
        if (len(axes), len(buttons)) != (4, 8):
            raise GloveTalkError("a gamepad's state must be 4 axes and 8 buttons")
        pressed = [int(value > 0.5) for value in buttons]
        joy_axes = [-value for value in (*axes, *buttons[6:])]
        self._joy = joy_axes, [*pressed[:4], *[0] * 5, *pressed[4:6]]

    def reading(self, now_s: float) -> Reading:
        """What the sensors read now. It has every joint, so that any profile can take it."""
        self._advance(now_s)
        articulator, now_s = self._articulator, self._moved_s
        articulator.semitones = self.semitones
        articulator.has_own_tune = not (self.pitch_taken or self.sings)
        played = Reading.played(articulator.sensors(now_s), 1.0)
        if self._joy and articulator.is_silent(now_s):
            steered = self._gamepad.read(
                *(self._joy if GAMEPAD in self._held else _JOY_AT_REST), now_s
            )
            if GAMEPAD in self._held or steered.pedal:
                played = steered
        pedal = self.mapping.reach.depression(self.volume * (played.pedal or 0.0))
        return replace(played, pedal=pedal, pedal_kind=PedalKind.POSITION)

    def _play_on(self, mapping: SpeechMapping) -> None:
        self.mapping, self._extent = mapping, pad_extent(mapping)
        self._articulator, self._gamepad = Articulator(mapping), Gamepad(mapping)

    def _hold_sounds(self, now_s: float) -> None:
        articulator = self._articulator
        articulator.hold([name for name in self._held if name in articulator.keys], now_s)
        self.place = articulator.place(now_s).copy()

    def _advance(self, now_s: float) -> None:
        # A key is stamped when it arrives, which may be just before a reading that was then made.
        elapsed_s, self._moved_s = max(now_s - self._moved_s, 0.0), max(now_s, self._moved_s)
        if self._held and now_s - self._heard_s > LET_GO_AFTER_S:
            self.silence()

        def travel(less: str, more: str) -> float:
            return elapsed_s * ((more in self._held) - (less in self._held))

        if not self._articulator.keys.issuperset(self._held):
            moved = _PLACES_PER_S * np.array([travel("left", "right"), travel("near", "away")])
            self.place = np.clip(self.place + moved, -self._extent, self._extent)
            if rise := travel("lower", "higher"):
                self.take_pitch(self.semitones + _SEMITONES_PER_S * rise)
            self.volume = min(
                max(self.volume + _VOLUME_PER_S * travel("softer", "louder"), 0.0), 1.0
            )
        if (self.place != self._articulator.place(self._moved_s)).any():
            self._articulator.move_to(self.place, self._moved_s)

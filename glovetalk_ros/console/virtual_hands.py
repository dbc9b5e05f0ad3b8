"""The hands and foot that the page stands in for: held keys in, the four sensors' readings out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from glovetalk_ros.console.keys import MOVE_KEYS
from glovetalk_ros.devices.gamepad import Gamepad
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, VOWEL
from glovetalk_ros.support.errors import GloveTalkError

PAD, GAMEPAD = "pad", "gamepad"
MAX_SEMITONES = 18.0
MAX_PLACE = 4.0

# A page repeats what it holds every 50 ms. One that stops has hung or been cut off.
LET_GO_AFTER_S = 0.2
# Out of silence a new shape leads the pedal, or an S would start with a blip of the open hand.
SHAPE_LEAD_S = 0.02
# The pedal outlasts the last key, which joins sounds into words and lets a final stop burst.
LEGATO_S = 0.06
# The hand outlasts the pedal, or a final consonant would open into a vowel as it fades.
RELAX_AFTER_S = 0.25

_PLACES_PER_S = 1.5
_SEMITONES_PER_S = 14.0
_VOLUME_PER_S = 0.8


def pad_extent(mapping: SpeechMapping) -> float:
    """How far the pad reaches from the neutral point: a little past the outermost vowel."""
    return 1.25 * float(np.abs(list(mapping.vowel_map.values())).max())


class VirtualHands:
    """The first tab to hold something keeps the instrument until it lets go."""

    def __init__(self, mapping: SpeechMapping) -> None:
        self.place = np.zeros(2)
        self.semitones = 0.0
        self.volume = 1.0
        self._tab: object = None
        self._held: Sequence[str] = ()
        self._shape = VOWEL
        self._heard_s = self._moved_s = self._sounded_s = self._shaped_s = -np.inf
        self.use(mapping)

    def use(self, mapping: SpeechMapping) -> None:
        self.mapping = mapping
        self._extent = pad_extent(mapping)
        self._shapes_rad = mapping.hand.shapes_rad
        self._gamepad = Gamepad(mapping)
        self._steered: Reading | None = None
        self._sounding = {*mapping.vowel_map, *self._shapes_rad, *CONTACTS, PAD, "pedal"}
        if self._shape not in self._shapes_rad:
            self._shape = VOWEL

    def check_turn(self, tab: object) -> None:
        if self._held and tab is not self._tab:
            raise GloveTalkError("Another tab is playing. This one can play when it lets go.")

    def hold(self, tab: object, held: Sequence[str], now_s: float) -> None:
        """Take everything that a tab holds, oldest first. The newest sound shapes the hand."""
        if not held and tab is not self._tab:
            return
        self.check_turn(tab)
        if unknown := set(held).difference(self._sounding, MOVE_KEYS, [GAMEPAD]):
            raise GloveTalkError(f"this profile has no sound {min(unknown)!r}")
        self._advance(now_s)
        for name in held:
            if name in self.mapping.vowel_map and name not in self._held:
                self.place = np.array(self.mapping.vowel_map[name])
        if self._sounding.intersection(held):
            shaping = [name for name in held if name in self._sounding - {*CONTACTS, "pedal"}]
            shape = shaping[-1] if shaping and shaping[-1] in self._shapes_rad else VOWEL
            if shape != self._shape and now_s - self._sounded_s >= LEGATO_S:
                self._shaped_s = now_s
            self._shape = shape
        self._tab, self._held, self._heard_s = tab, held, now_s

    def let_go(self, tab: object) -> None:
        """Release everything at once, if this tab is the one playing."""
        if tab is self._tab:
            self._held = ()
            self._sounded_s = min(self._sounded_s, self._moved_s - 2 * LEGATO_S)

    def silence(self) -> None:
        self.let_go(self._tab)

    def steer(self, axes: Sequence[float], buttons: Sequence[float]) -> None:
        """Take the sticks and first buttons of a gamepad in the W3C's standard layout."""
        if (len(axes), len(buttons)) != (4, 8):
            raise GloveTalkError("a gamepad's state must be 4 axes and 8 buttons")
        pressed = [int(value > 0.5) for value in buttons]
        joy_axes = [-value for value in (*axes, *buttons[6:])]
        self._steered = self._gamepad.read(joy_axes, [*pressed[:4], *[0] * 5, *pressed[4:6]])

    def reading(self, now_s: float) -> Reading:
        """What the sensors read now. It has every joint, so that any profile can take it."""
        self._advance(now_s)
        quiet_s = now_s - self._sounded_s
        if quiet_s > RELAX_AFTER_S:
            self._shape = VOWEL
        reach = self.mapping.reach
        if self._steered and GAMEPAD in self._held and quiet_s > LEGATO_S:
            played = self._steered
        else:
            pitch_hz = reach.neutral_pitch_hz * 2 ** (self.semitones / 12)
            played = Reading(
                self.mapping.hand.joints,
                self._shapes_rad[self._shape].tolist(),
                reach.position_m(self.place[None], np.array([pitch_hz]))[0].tolist(),
                contacts=tuple(name in self._held for name in CONTACTS),
                pedal=float(quiet_s < LEGATO_S and now_s - self._shaped_s >= SHAPE_LEAD_S),
            )
        angles_rad = dict(zip(played.joints, played.angles_rad or (), strict=True))
        pressed = self.volume * (played.pedal or 0.0)
        return replace(
            played,
            joints=JOINTS,
            angles_rad=[angles_rad.get(joint, 0.0) for joint in JOINTS],
            pedal=reach.depression(pressed),
        )

    def _advance(self, now_s: float) -> None:
        if self._held and now_s - self._heard_s > LET_GO_AFTER_S:
            self.silence()
        elapsed_s, self._moved_s = now_s - self._moved_s, now_s
        if self._sounding.intersection(self._held):
            self._sounded_s = now_s
        if set(self._held) <= self._sounding:
            return

        def travel(less: str, more: str) -> float:
            return elapsed_s * ((more in self._held) - (less in self._held))

        moved = _PLACES_PER_S * np.array([travel("left", "right"), travel("near", "away")])
        self.place = np.clip(self.place + moved, -self._extent, self._extent)
        semitones = self.semitones + _SEMITONES_PER_S * travel("lower", "higher")
        self.semitones = min(max(semitones, -MAX_SEMITONES), MAX_SEMITONES)
        self.volume = min(max(self.volume + _VOLUME_PER_S * travel("softer", "louder"), 0.0), 1.0)

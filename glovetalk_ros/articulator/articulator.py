"""From the keys that are held to movements of the four sensors, knowing only the past."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from glovetalk_ros.articulator.body import Body, on_map
from glovetalk_ros.articulator.habits import (
    NEUTRAL_PLACE,
    PAD,
    PEDAL,
    PLAYERS_PLACE,
    Habits,
    KeySound,
    built_in_touch,
)
from glovetalk_ros.articulator.touch import Touch
from glovetalk_ros.articulator.tracks import Track
from glovetalk_ros.articulator.tune import Tune
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, VOWEL, Array, Gestures
from glovetalk_ros.performer import style_of
from glovetalk_ros.performer.movement import CONTACT_HOLD_S
from glovetalk_ros.support.tables import Table

_BREATH = "H"
_FIRST_LEVEL = 0.35  # the share of a sound that is there at once, out of silence
_CLOSED_FIRST_S = 0.012  # by which a stop's contact leads the pedal
_BETWEEN_STOPS_S = 0.03
_LONGEST_WAIT_S = 0.06  # for a vowel that a burst has cut short
# A consonant that is held for longer than any word needs is meant to be heard by itself.
_SUSTAINED_S, _SWELL_S = 0.55, 0.25
# The hand outlasts the pedal, or a last consonant would open into a vowel as it fades.
_RELAX_AFTER_S = 0.2
# Until it has had its vowel, a word is not over, and waits in silence.
_UNFINISHED_WORD_S = 0.35


class Articulator:
    """Call `hold` at every change, and read `sensors` as often as you like."""

    def __init__(self, mapping: SpeechMapping, touch: Table | None = None) -> None:
        self.mapping = mapping
        self.semitones = 0.0  # from the profile's neutral pitch
        self.has_own_tune = True
        self._table = touch or built_in_touch()
        self._habits = Habits(mapping, style_of(mapping.sounds), self._table)
        self.keys = self._habits.keys
        self._body, self._touch, self._tune = Body(mapping), Touch(), Tune(self._table["tune"])
        self._held: Sequence[str] = ()
        self._word: list[KeySound] = []
        self._word_ends_s = self._silent_s = self._ready_s = -math.inf

    def hold(self, held: Sequence[str], now_s: float) -> None:
        """Take all the `keys` that are down, oldest first. The newest is the one that sounds."""
        held = sorted(held, key=lambda key: key != PEDAL)
        before, self._held = self._held, held
        if not held:
            if before:
                self._release(before, now_s)
        elif not before or held[-1] != before[-1]:
            self._press(held[-1], now_s, rolled=len(held) > 1)

    def let_go(self, now_s: float) -> None:
        """Fall silent at once, with no ending."""
        self._held, self._word_ends_s = (), -math.inf
        self._body.stop(now_s)
        self._body.volume.move(now_s, 0.0, 0.0)
        self._body.touch(now_s, "")
        self._rest(now_s)

    def place(self, now_s: float) -> Array:
        """The player's place on the vowel map: where they last moved to, or their last vowel."""
        return self._body.players_place.at(now_s)

    def move_to(self, place: ArrayLike, now_s: float) -> None:
        self._body.players_place.move(now_s, 0.0, place)

    def is_silent(self, now_s: float) -> bool:
        return now_s >= self._silent_s

    @property
    def ends_on_stop(self) -> bool:
        return bool(self._word) and self._word[-1].is_stop

    def posed(self, held: Sequence[str], now_s: float) -> Gestures:
        """The row for keys that are held ready while the pedal is up."""
        shapes_rad = self._body.shapes_rad
        shape = next((key for key in reversed(held) if key in shapes_rad), VOWEL)
        contacts = np.array([[name in held for name in CONTACTS]])
        return replace(self.sensors(now_s), joints_rad=shapes_rad[shape][None], contacts=contacts)

    def sensors(self, now_s: float) -> Gestures:
        """One row. Its pedal is the volume, from 0 to 1, whatever the profile's pedal is like."""
        return self._gestures(lambda track: track.at(now_s)[None])

    def gestures(self, times_s: Array) -> Gestures:
        """What `sensors` gave or will give at these times, over the last few hundred keys."""
        return self._gestures(lambda track: track.over(times_s))

    def _gestures(self, read: Callable[[Track], Array]) -> Gestures:
        body, reach = self._body, self.mapping.reach
        semitones = self.semitones + self.has_own_tune * read(self._tune.semitones)[:, 0]
        places = on_map(read(body.place), read(body.players_place))
        position_m = reach.position_m(places, reach.neutral_pitch_hz * 2 ** (semitones / 12))
        contacts = read(body.contacts) > 0.5
        return Gestures(read(body.joints_rad), position_m, contacts, read(body.volume)[:, 0])

    def _seconds(self, name: str) -> float:
        return float(self._table["timing"][f"{name}_ms"] / 1000)

    def _beats_s(self, name: str) -> float:
        return float(self._table["timing"][f"{name}_beats"] * self._touch.beat_s)

    def _press(self, key: str, now_s: float, rolled: bool) -> None:
        if [sound.key for sound in self._word] == [PEDAL] and now_s < self._ready_s:
            # The pedal was only a little early, and the word begins here.
            self._word_ends_s = self._silent_s = now_s
        body, within_word = self._body, now_s < self._word_ends_s
        self._touch.press(now_s, within_word, rolled)
        if not within_word:
            self._word = []
            self._tune.begin_word(now_s)
        sound = self._habits.sound(key, self._word)
        body.stop(now_s)
        if key in self.mapping.vowel_map:
            body.put_player(now_s, np.array(self.mapping.vowel_map[key]))
        if sound.is_stop:
            self._close(sound, now_s)
        else:
            self._open(sound, now_s)
        self._word = [*self._word[-8:], sound]
        self._word_ends_s = self._silent_s = math.inf

    def _start_s(self, now_s: float) -> float:
        """The sound before may need a moment more."""
        return min(max(now_s, self._ready_s), now_s + _LONGEST_WAIT_S) if self._word else now_s

    def _close(self, stop: KeySound, now_s: float) -> None:
        body, start_s = self._body, self._start_s(now_s)
        if self.is_silent(now_s):
            start_s = now_s
            body.volume.move(now_s + _CLOSED_FIRST_S, 0.01, stop.touch["level"])
        else:
            if body.is_closed(now_s):
                body.shape(start_s, 0.0, _BREATH)
                body.touch(start_s, "")
                start_s += _BETWEEN_STOPS_S
            body.volume.move(start_s, self._seconds("closing"), stop.touch["level"])
        body.touch(start_s, stop.contact)
        body.volume.move(start_s + _SUSTAINED_S, _SWELL_S, 1.0)
        self._ready_s = start_s + CONTACT_HOLD_S
        if stop.habit.get("taps"):  # it opens by itself, however long its key is held
            body.shape(start_s, 0.0, VOWEL)
            body.touch(self._ready_s, "")

    def _open(self, sound: KeySound, now_s: float) -> None:
        """Any sound but a stop."""
        body, beat_s, start_s = self._body, self._touch.beat_s, self._start_s(now_s)
        before = self._word[-1] if self._word else None
        fingers_s = glide_s = burst_s = 0.0
        if self.is_silent(now_s):
            start_s, swell_s = now_s, self._seconds("attack")
            first = 1.0 if sound.key in (PAD, PEDAL) else _FIRST_LEVEL
            body.volume.move(now_s, 0.0, sound.touch["level"] * first)
        elif before and body.is_closed(now_s):
            burst_s = before.habit["open_ms"] / 1000
            swell_s = burst_s + self._seconds("attack")
            body.volume.move(start_s, 0.0, before.touch["burst"])
        elif before and not before.is_stop:
            swell_s = self._seconds("swell")
            fingers_s, glide_s = self._crossing_s(before, sound)
        else:
            swell_s = self._seconds("attack")
        body.touch(start_s + fingers_s / 2, sound.contact)
        body.shape(start_s, fingers_s, sound.shape)
        body.volume.move(start_s, swell_s, sound.touch["level"])
        self._ready_s = start_s + burst_s + self._seconds("least_vowel") * sound.vowel
        self._move_hand(sound, start_s, glide_s, burst_s)
        body.volume.move(start_s + swell_s, self._beats_s("decay"), sound.touch["held"])
        body.volume.move(start_s + _SUSTAINED_S, _SWELL_S, 1.0)
        if sound.vowel:
            self._tune.vowel(start_s, beat_s, weak=sound.key == "AX")

    def _crossing_s(self, before: KeySound, sound: KeySound) -> tuple[float, float]:
        """How long the fingers take from one sound to the next, and how long the arm takes."""
        if before.vowel and sound.vowel:
            glide_s = 0.0 if sound.key in (PAD, PEDAL) else self._beats_s("glide")
            return self._seconds("closing"), glide_s
        if before.vowel:
            close_s = sound.touch["close_ms"] / 1000
            return close_s, close_s + self._seconds("reach")
        if sound.vowel:
            return before.touch["open_ms"] / 1000, before.touch["leave_ms"] / 1000
        return 0.0, self._seconds("reach")

    def _move_hand(self, sound: KeySound, start_s: float, glide_s: float, burst_s: float) -> None:
        place, beat_s = self._body.place, self._touch.beat_s
        if sound.start is not None:
            place.move(start_s, glide_s, sound.start)
        elif PAD in self._held or PEDAL in self._held:
            place.move(start_s, glide_s, PLAYERS_PLACE)
        elif not self._word:
            place.move(start_s, glide_s, NEUTRAL_PLACE)  # ready for any vowel
        if sound.end is not None:
            turn_s = max(glide_s, burst_s / 2 + sound.touch["turn_beats"] * beat_s)
            place.move(start_s + turn_s, sound.touch["glide_beats"] * beat_s, sound.end)

    def _release(self, before: Sequence[str], now_s: float) -> None:
        """End the word, or wait a little for a player who taps."""
        body, last = self._body, self._word[-1]
        has_vowel = any(sound.vowel for sound in self._word)
        kind = "stop" if last.is_stop else "vowel" if last.vowel else "consonant"
        bridge = self._table["bridges"][kind if has_vowel else "first"]
        bridge_s = 0.0
        if PEDAL not in before:
            bridge_s = self._touch.bridge_s(now_s, bridge["beats"], last.is_stop)
        start_s, fade_s = self._start_s(now_s), last.touch["end_ms"] / 1000
        end_s = max(now_s + bridge_s, start_s)
        if not last.is_stop:
            if bridge_s:
                body.volume.move(now_s, bridge_s, bridge["dies_to"] * body.volume.at(now_s))
            body.volume.move(end_s, fade_s, 0.0)
            end_s += fade_s
        elif has_vowel:
            # It may be the word's last. If not, it is closed again and ready for the next sound.
            breathed_s = self._breathe_out(last, start_s)
            if end_s > breathed_s:
                body.touch(breathed_s, last.contact)
            end_s = max(end_s, breathed_s)
        else:
            end_s = self._breathe_out(last, end_s)
        self._rest(end_s)
        unfinished = bridge_s and not has_vowel
        self._word_ends_s = max(now_s + _UNFINISHED_WORD_S, end_s) if unfinished else end_s - 0.02

    def _breathe_out(self, stop: KeySound, start_s: float) -> float:
        """Release a stop into breath; return when that is over."""
        body, half_s = self._body, stop.touch["end_ms"] / 2000
        body.shape(start_s, 0.0, _BREATH)
        body.touch(start_s, "")
        body.volume.move(start_s, 0.0, stop.touch["last_burst"])
        body.volume.move(start_s + half_s, half_s, 0.0)
        return float(start_s + 2 * half_s)

    def _rest(self, silent_s: float) -> None:
        self._silent_s = silent_s
        self._tune.end_word(silent_s)
        self._body.touch(silent_s + _RELAX_AFTER_S / 4, "")
        self._body.shape(silent_s + _RELAX_AFTER_S, 0.0, VOWEL)
        self._body.place.move(silent_s + _RELAX_AFTER_S, 0.0, PLAYERS_PLACE)

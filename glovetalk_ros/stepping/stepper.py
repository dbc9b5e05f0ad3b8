"""The place in the lyrics, and the pitch and level of what is being sung."""

import math
from collections import deque

from glovetalk_ros.articulator.tracks import Track
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import Gestures
from glovetalk_ros.performer import style_of
from glovetalk_ros.performer.syllables import length_s
from glovetalk_ros.stepping.singer import Singer
from glovetalk_ros.stepping.steps import Step

_GLIDE_S = 0.05
_SPOKEN_BEAT_S, _LONGEST_SPOKEN_BEAT_S = 0.24, 0.48
_SUNG_STRETCH, _MOST_STRETCH = 0.7, 1.3
_MOVED_SEMITONES = 1.0
_FARTHEST_SEMITONES = 60.0


class Stepper:
    """Tell it of each press and release, and read `sensors` a hundred times a second."""

    def __init__(self, steps: list[Step], mapping: SpeechMapping) -> None:
        self.steps, self.next, self._begun = steps, 0, False
        self._tune, self._level, self._note_hz = Track(0.0), Track(1.0), Track(0.0)
        self._written_hz = self._start_s = 0.0
        self._fading, self._pressed_s, self._beats_s = 1.0, -math.inf, deque[float](maxlen=4)
        self.use(mapping)

    def use(self, mapping: SpeechMapping) -> None:
        self._singer = Singer(mapping, style_of(mapping.sounds))
        self._hand_semitones, self._first_semitones, self._hand_leads = 0.0, math.nan, False

    def back(self) -> None:
        """The last press will be sung again."""
        self.next = (self.next - 1) % len(self.steps) if self._begun else 0
        self._begun &= self.next > 0

    def restart(self) -> None:
        self.next, self._begun = 0, False

    def press(self, now_s: float, hz: float = 0.0, level: float = 1.0) -> None:
        """Sing the next syllable, on this note if there is one. After the last comes the first."""
        step, self.next = self.steps[self.next], (self.next + 1) % len(self.steps)
        glide_s = 0.0 if self.is_silent(now_s) else _GLIDE_S
        self._written_hz, self._fading = step.hz, 1.0 if hz or step.hz else step.level
        stretch = self._stretch(now_s, is_sung=bool(hz or step.hz))
        start_s, vowel_s = self._singer.press(step, stretch, now_s)
        reach_s = glide_s and max(vowel_s - start_s, glide_s)
        self._tune.move(start_s, reach_s, step.semitones[0])
        self._tune.move(
            max(vowel_s, start_s + reach_s), length_s([step.syllable.nucleus]), step.semitones[1]
        )
        self._start_s, self._begun = start_s, True
        self._level.move(start_s, glide_s, level * self._fading)
        self._note_hz.move(start_s, 0.0, hz or step.hz)

    def sustain(self, now_s: float, hz: float, level: float) -> None:
        """The held note has been bent, or has swelled. The vowel before it keeps its own note."""
        self._note_hz.move(max(now_s, self._start_s), 0.0, hz or self._written_hz)
        self._level.move(max(now_s, self._start_s), _GLIDE_S / 2, level * self._fading)

    def release(self, now_s: float) -> None:
        self._singer.release(now_s)

    def hush(self, now_s: float) -> None:
        self._singer.hush(now_s)

    def is_silent(self, now_s: float) -> bool:
        return self._singer.is_silent(now_s)

    def follow_hand(self, height_m: float) -> None:
        """The phrase's tune lies around the player's hand, until they move it to make their own."""
        reach = self._singer.mapping.reach
        semitones = 12 * (height_m - reach.neutral_m[2]) / reach.octave_m
        if not abs(semitones) < _FARTHEST_SEMITONES:
            return
        self._hand_semitones = semitones
        if math.isnan(self._first_semitones):
            self._first_semitones = self._hand_semitones
        self._hand_leads |= abs(self._hand_semitones - self._first_semitones) > _MOVED_SEMITONES

    def sensors(self, now_s: float) -> Gestures:
        """One row."""
        self._singer.get_ready(self.steps[self.next], now_s)
        body, reach = self._singer.body, self._singer.mapping.reach
        semitones = self._hand_semitones + self._tune.at(now_s) * (not self._hand_leads)
        pitch_hz = reach.neutral_pitch_hz * 2 ** (semitones / 12)
        return Gestures(
            body.joints_rad.at(now_s)[None],
            reach.position_m(body.place.at(now_s)[None, :2], pitch_hz),
            body.contacts.at(now_s)[None] > 0.5,
            reach.depression(body.volume.at(now_s) * self._level.at(now_s)),
            self._note_hz.at(now_s),
        )

    def _stretch(self, now_s: float, is_sung: bool) -> float:
        """Speech takes the player's pace. A song's consonants stay short, however slow it is."""
        beat_s, self._pressed_s = now_s - self._pressed_s, now_s
        if beat_s > _LONGEST_SPOKEN_BEAT_S:
            self._beats_s.clear()
            return _SUNG_STRETCH if is_sung else 1.0
        self._beats_s.append(beat_s)
        stretch = sum(self._beats_s) / len(self._beats_s) / _SPOKEN_BEAT_S
        return min(max(stretch, _SUNG_STRETCH), 1.0 if is_sung else _MOST_STRETCH)

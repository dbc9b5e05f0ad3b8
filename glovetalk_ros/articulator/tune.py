"""The tune of a player who leaves pitch alone, made without knowing how the phrase goes on."""

import math

from glovetalk_ros.articulator.tracks import Track
from glovetalk_ros.support.tables import Table

_NEW_PHRASE_AFTER_S = 0.8
_DECLINE_S = 2.5


class Tune:
    """An accent on each word's first full vowel, over a line that falls through the phrase."""

    def __init__(self, rules: Table) -> None:
        self.semitones = Track(0.0)
        self._rules = rules
        self._began_s = self._ended_s = -math.inf
        self._accented = False

    def begin_word(self, now_s: float) -> None:
        if now_s - self._ended_s > _NEW_PHRASE_AFTER_S:
            self._began_s = now_s
            self.semitones.move(now_s, 0.0, 0.0)
        else:
            self.semitones.move(now_s, 0.04, self._line(now_s) + self._rules["start"])
        self._accented, self._ended_s = False, math.inf

    def vowel(self, now_s: float, beat_s: float, weak: bool) -> None:
        rules, line = self._rules, self._line(now_s)
        if weak or self._accented:
            self.semitones.move(now_s, 1.2 * beat_s, line + rules["weak"])
            return
        rise_s = rules["rise_beats"] * beat_s
        self.semitones.move(now_s, rise_s, line + rules["accent"])
        # A first key that is held comes to rest on the player's own pitch.
        rest = line + rules["fall"] * min((now_s - self._began_s) / beat_s, 1.0)
        self.semitones.move(now_s + rise_s, rules["fall_beats"] * beat_s, rest)
        self._accented = True

    def end_word(self, now_s: float) -> None:
        self._ended_s = now_s

    def _line(self, now_s: float) -> float:
        return float(self._rules["decline"] * -math.expm1((self._began_s - now_s) / _DECLINE_S))

"""How fast a player goes from key to key, and whether they roll or tap."""

import math

_FIRST_BEAT_S = 0.2
_BEAT_LIMITS_S = (0.09, 0.32)
_BEAT_LEARNING = 0.2
_LONGEST_TAP_S = 0.19
_MEMORY_S = 2.5
# The running share of keys that overlap the one before. A tapper's stray overlap does not count.
_FIRST_ROLLING, _ROLLING, _ROLL_LEARNING = 0.3, 0.35, 0.25
# However slow the player, a key that was let go is never heard for longer than this.
_LONGEST_BRIDGE_S = 0.2
_FIRST_BRIDGE_S = 0.13
# A closed mouth is silent, so it can wait for longer.
_LONGEST_CLOSURE_S = 0.45


class Touch:
    def __init__(self) -> None:
        self.beat_s = _FIRST_BEAT_S  # the usual time from one key to the next within a word
        self._pressed_s = self._tapped_s = -math.inf
        self._rolling = _FIRST_ROLLING

    def press(self, now_s: float, within_word: bool, rolled: bool) -> None:
        if within_word:
            interval_s = min(max(now_s - self._pressed_s, _BEAT_LIMITS_S[0]), _BEAT_LIMITS_S[1])
            self.beat_s += _BEAT_LEARNING * (interval_s - self.beat_s)
        if now_s - self._pressed_s > _MEMORY_S and not rolled:
            self._rolling = _FIRST_ROLLING
        else:
            self._rolling += _ROLL_LEARNING * (rolled - self._rolling)
        self._pressed_s = now_s

    def bridge_s(self, now_s: float, beats: float, closed: bool) -> float:
        """How long the last key, let go now, waits for another: until `beats` after its press.

        A player who rolls, or who held the key, has ended the word by letting go.
        """
        held_s = now_s - self._pressed_s
        if self._rolling > _ROLLING or held_s > _LONGEST_TAP_S:
            return 0.0
        tapping = now_s - self._tapped_s < _MEMORY_S
        if closed:
            longest_s = _LONGEST_CLOSURE_S * tapping
        else:
            longest_s, self._tapped_s = _LONGEST_BRIDGE_S if tapping else _FIRST_BRIDGE_S, now_s
        return min(max(beats * self.beat_s - held_s, 0.0), longest_s)

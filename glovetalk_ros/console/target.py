"""What a lesson asks for: the performer's movements and sounds, at the player's chosen speed."""

import bisect
import dataclasses
import math
from typing import Any

import numpy as np

from glovetalk_ros.console.display import Data, describe_hand, note_name
from glovetalk_ros.console.keys import SHAPE_KEYS, STOP_KEYS, VOWEL_KEYS
from glovetalk_ros.console.lessons import Lesson
from glovetalk_ros.console.scoring import Span
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ, Array, Gestures
from glovetalk_ros.performer import hold, perform
from glovetalk_ros.support.errors import GloveTalkError

SLOWEST, FASTEST = 0.1, 1.0
MAX_OWN_CHARACTERS = 120
_HOLD_S, _REST_S = 0.5, 0.3  # at full speed
_KEYS = {
    name.upper(): key
    for table in (STOP_KEYS, SHAPE_KEYS, VOWEL_KEYS)
    for name, (key, _) in table.items()
}


class Target:
    """`cues` are the requests that make the assistant play it, each with its starting time."""

    def __init__(self, lesson: Lesson, own_text: str, mapping: SpeechMapping, speed: float) -> None:
        self.lesson, self._reach = lesson, mapping.reach
        requests: list[dict[str, Any]]
        if lesson.hold:
            requests = [{"sound": name, "duration_s": _HOLD_S / speed} for name in lesson.hold]
            parts = [hold(name, mapping, _HOLD_S / speed) for name in lesson.hold]
        else:
            text = lesson.text or own_text.strip()
            if not 0 < len(text) <= MAX_OWN_CHARACTERS:
                raise GloveTalkError(f"Type 1 to {MAX_OWN_CHARACTERS} characters to practise.")
            requests, parts = [{"text": text, "pace": speed}], [perform(text, mapping, speed)]

        self.cues: list[tuple[float, dict[str, Any]]] = []
        self.spans: list[Span] = []
        self._moves: list[Gestures] = [part.gestures for part in parts]
        self._word_starts: set[int] = set()
        start_s = 0.0
        for request, part in zip(requests, parts, strict=True):
            self.cues.append((start_s, request))
            word = None
            for segment in part.segments:
                if segment.word != word:
                    word = segment.word
                    self._word_starts.add(len(self.spans))
                span = Span(segment.sound, start_s + segment.start_s, start_s + segment.end_s)
                if segment.sound in mapping.vowel_map:
                    rows = slice(int(segment.start_s * RATE_HZ), math.ceil(segment.end_s * RATE_HZ))
                    span = _as_played(span, part.gestures.position_m[rows], mapping, lesson.pitch)
                self._add(span)
            self.duration_s = start_s + part.gestures.duration_s
            start_s = self.duration_s + _REST_S / speed
        if not self.spans:
            raise GloveTalkError("There is nothing to say in that text.")

    def describe(self) -> list[Data]:
        return [
            {
                "sound": span.sound,
                "key": _KEYS.get(span.sound, ""),
                "starts_word": index in self._word_starts,
                "note": note_name(span.pitch_hz(span)) if span.pitches_hz else "",
            }
            for index, span in enumerate(self.spans)
        ]

    def ghost(self, time_s: float) -> Data:
        """The performer's hand at this time. In a pause it shows the sound that comes next."""
        ends_s = [span.end_s for span in self.spans]
        index = min(bisect.bisect(ends_s, time_s), len(self.spans) - 1)
        span = self.spans[index]
        shown_s = time_s if time_s >= span.start_s else span.start_s + 0.5 * span.length_s
        part = bisect.bisect([start_s for start_s, _ in self.cues], shown_s) - 1
        moves = self._moves[part]
        row = min(round((shown_s - self.cues[part][0]) * RATE_HZ), len(moves) - 1)
        hand = describe_hand(
            self._reach,
            dict(zip(JOINTS, moves.joints_rad[row].tolist(), strict=True)),
            moves.position_m[row].tolist(),
            moves.contacts[row].tolist(),
            float(moves.pedal[row]) if time_s >= span.start_s else self._reach.pedal_up,
        )
        return hand | {"sound": span.sound, "index": index}

    def _add(self, span: Span) -> None:
        # One sound twice running, as in "this sea", can only be heard as one.
        last = self.spans[-1] if self.spans else None
        if (
            last
            and last.sound == span.sound
            and not span.pitches_hz
            and math.isclose(last.end_s, span.start_s)
        ):
            self.spans[-1] = dataclasses.replace(last, end_s=span.end_s)
        else:
            self.spans.append(span)


def _as_played(vowel: Span, positions_m: Array, mapping: SpeechMapping, with_pitch: bool) -> Span:
    """The performer aims between vowels, so wherever its hand goes is right."""
    reach, names = mapping.reach, list(mapping.vowel_map)
    offsets = reach.places(positions_m)[:, None] - np.array([*mapping.vowel_map.values()])
    octaves = (positions_m[:, 2] - reach.neutral_m[2]) / reach.octave_m
    return dataclasses.replace(
        vowel,
        also_right=frozenset(
            names[unit] for unit in np.linalg.norm(offsets, axis=2).argmin(axis=1)
        ),
        pitches_hz=(reach.neutral_pitch_hz * 2**octaves).tolist() if with_pitch else (),
    )

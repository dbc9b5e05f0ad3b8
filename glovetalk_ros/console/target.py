"""What a lesson asks for: the sounds of its words, timed as the performer says them."""

import bisect
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from glovetalk_ros.console.display import Data, describe_hand, key_of, note_name
from glovetalk_ros.console.lessons import Lesson
from glovetalk_ros.console.scoring import Span
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ, Gestures
from glovetalk_ros.performer import Segment, hold, perform
from glovetalk_ros.performer.habits import PLAIN_SOUNDS
from glovetalk_ros.performer.line import PerformedLine
from glovetalk_ros.support.errors import GloveTalkError

SLOWEST, FASTEST = 0.1, 1.0
MAX_OWN_CHARACTERS = 120
_HOLD_S, _REST_S = 0.5, 0.3  # at full speed

# The sound that is taught for each of the performer's variants.
_PLAIN = PLAIN_SOUNDS | {"FLAP": "D"}
# What the mapper may name in a sound, or in each half of a glide. The first is the one to aim for.
_MADE_OF = {
    "AX": ["AX AH EH IH UH"],
    "IX": ["IH AX"],
    "FLAP": ["D T"],
    "ER": ["R"],
    "Y": ["IY"],
    "AY": ["AA AH AE", "IH IY EY"],
    "AW": ["AE AA", "UH UW AO"],
    "OY": ["AO", "IH IY EY"],
    "OW": ["AO AH AX", "UH UW"],
}
_ENDS_IN = {"EY": {"IY", "IH"}, "ER": {"AX"}}  # for those who glide there by hand
# Long enough for a held sound, a word's, and half a glide: a key keeps the pace of speech.
_HELD_ENOUGH_S, _SAID_ENOUGH_S, _GLIDED_ENOUGH_S = 0.25, 0.08, 0.015
_SETTLED = 0.3  # the share of a vowel that the hand may take to arrive


@dataclass(frozen=True)
class TargetStep:
    """One sound of a word, which has one key. A glide has two spans."""

    name: str
    word: str  # of a word's first sound, and otherwise empty
    spans: list[Span]


def checked_words(text: str) -> str:
    if not 0 < len(text.strip()) <= MAX_OWN_CHARACTERS:
        raise GloveTalkError(f"Type 1 to {MAX_OWN_CHARACTERS} characters to practise.")
    return text.strip()


class Target:
    """`cues` are the requests that make the assistant play it, each with its starting time."""

    def __init__(
        self, lesson: Lesson, own: str | PerformedLine, mapping: SpeechMapping, speed: float
    ) -> None:
        """`own` is what the player typed, or the line in the lesson's take."""
        self.lesson, self.speed, self._mapping = lesson, speed, mapping
        requests: list[dict[str, Any]]
        if isinstance(own, PerformedLine):
            requests, parts = [{}], [own.performed(mapping, speed)]
        elif lesson.hold:
            requests = [{"sound": name, "duration_s": _HOLD_S / speed} for name in lesson.hold]
            parts = [hold(name, mapping, _HOLD_S / speed) for name in lesson.hold]
        else:
            text = checked_words(lesson.text or own)
            requests, parts = [{"text": text, "pace": speed}], [perform(text, mapping, speed)]

        self.cues: list[tuple[float, dict[str, Any]]] = []
        self.steps: list[TargetStep] = []
        self._moves: list[Gestures] = [part.gestures for part in parts]
        start_s = 0.0
        for request, part in zip(requests, parts, strict=True):
            self.cues.append((start_s, request))
            for segment in part.segments:
                self.steps.append(self._step(segment, part.gestures, start_s))
            self.duration_s = start_s + part.gestures.duration_s
            start_s = self.duration_s + _REST_S / speed

    @property
    def spans(self) -> list[Span]:
        return [span for step in self.steps for span in step.spans]

    def describe(self) -> list[Data]:
        return [
            {
                "sound": step.name,
                "key": key_of(step.name, self._mapping),
                "word": step.word,
                "note": note_name(first.pitch_hz(first)) if first.pitches_hz else "",
            }
            for step in self.steps
            for first in step.spans[:1]
        ]

    def ghost(self, time_s: float) -> Data:
        """The hand to copy at this time. In a pause it shows the sound that comes next."""
        ahead = [
            (index, span)
            for index, step in enumerate(self.steps)
            for span in step.spans
            if span.end_s > time_s or span is self.steps[-1].spans[-1]
        ]
        (index, span), reach = ahead[0], self._mapping.reach
        shown_s = time_s if time_s >= span.start_s else span.start_s + 0.5 * span.length_s
        part = bisect.bisect([start_s for start_s, _ in self.cues], shown_s) - 1
        moves = self._moves[part]
        row = min(round((shown_s - self.cues[part][0]) * RATE_HZ), len(moves) - 1)
        hand = describe_hand(
            reach,
            dict(zip(JOINTS, moves.joints_rad[row].tolist(), strict=True)),
            moves.position_m[row].tolist(),
            moves.contacts[row].tolist(),
            float(moves.pedal[row]) if time_s >= span.start_s else reach.pedal_up,
        )
        # The performer aims between vowels. A learner goes to the next one's own place.
        places = self._mapping.vowel_map
        place = next((places[each.sound] for _, each in ahead if each.sound in places), None)
        return hand | {
            "sound": self.steps[index].name,
            "index": index,
            "place": place or hand["place"],
        }

    def _step(self, segment: Segment, gestures: Gestures, offset_s: float) -> TargetStep:
        phone = segment.phone or segment.sound
        name = _PLAIN.get(phone, phone)
        made_of = (
            _MADE_OF.get(phone, [name]) if self._mapping.sounds.is_english else [segment.sound]
        )
        halves = [each.split() for each in made_of]
        edges_s = np.linspace(segment.start_s, segment.end_s, len(halves) + 1).tolist()
        enough_s = _HELD_ENOUGH_S if self.lesson.hold else _SAID_ENOUGH_S
        enough_s = _GLIDED_ENOUGH_S if len(halves) > 1 else enough_s
        spans: list[Span] = []
        for sounds, start_s, end_s in zip(halves, edges_s, edges_s[1:], strict=False):
            right, passed = {*sounds}, {*_ENDS_IN.get(name, ())}
            pitches_hz: list[float] = []
            if sounds[0] in self._mapping.vowel_map:
                path, pitches_hz = self._path(gestures, start_s, end_s)
                pitches_hz = [] if name == "Y" else pitches_hz  # it comes before the note
                # A key plays its vowel as the performer does, so that is right too.
                right.add(max(path[int(_SETTLED * len(path)) :], key=path.count))
                passed.update(path)
            else:
                right.add(segment.sound)
            times_s = (offset_s + start_s, offset_s + end_s)
            glide = ("start", "end")[len(spans)] if len(halves) > 1 else ""
            spans.append(Span(sounds[0], *times_s, pitches_hz, right, passed, glide, enough_s))
        return TargetStep(name, segment.word if segment.first else "", spans)

    def _path(
        self, gestures: Gestures, start_s: float, end_s: float
    ) -> tuple[list[str], list[float]]:
        """The nearest vowel at each moment, and the pitch if the lesson is on pitch."""
        reach, vowel_map = self._mapping.reach, self._mapping.vowel_map
        positions_m = gestures.position_m[int(start_s * RATE_HZ) : math.ceil(end_s * RATE_HZ)]
        offsets = reach.places(positions_m)[:, None] - np.array([*vowel_map.values()])
        path = np.array([*vowel_map])[np.linalg.norm(offsets, axis=2).argmin(axis=1)]
        octaves = (positions_m[:, 2] - reach.neutral_m[2]) / reach.octave_m
        pitches_hz = reach.neutral_pitch_hz * 2**octaves
        return path.tolist(), pitches_hz.tolist() if self.lesson.pitch else []

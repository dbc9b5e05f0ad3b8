"""Scores an attempt at a target, sound by sound, from the sounds that the mapper named."""

import itertools
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

# A sound counts when it comes within this of the ghost's, at any speed.
LEEWAY_S = 0.8
# Shorter than this, a wrong sound is only the hand passing by.
STRAY_S = 0.2
IN_TUNE_SEMITONES = 1.5
# The share of its length for which a sound must be held, up to a limit.
_HELD_SHARE = 0.2


@dataclass(frozen=True)
class Span:
    """One sound and when it was made."""

    sound: str
    start_s: float
    end_s: float
    pitches_hz: Sequence[float] = ()  # evenly spaced; none where a target's pitch is free
    # The rest describes a target.
    also_right: Collection[str] = ()  # other sounds that will do
    passed: Collection[str] = ()  # sounds on the way, which are no mistake
    glide: str = ""  # "start" or "end": the two halves share one mark
    enough_s: float = 0.25

    @property
    def length_s(self) -> float:
        return self.end_s - self.start_s

    def pitch_hz(self, during: "Span") -> float:
        """The median pitch while `during` lasts too, or of the whole if they never meet."""
        times_s = np.linspace(self.start_s, self.end_s, len(self.pitches_hz))
        shared = np.compress(
            (times_s >= during.start_s) & (times_s <= during.end_s), self.pitches_hz
        )
        return float(np.median(shared if len(shared) else self.pitches_hz))


@dataclass(frozen=True)
class Mark:
    """The verdict on one sound of the target: right, sharp, flat, wrong or missed."""

    verdict: str
    heard: str = ""


@dataclass(frozen=True)
class Score:
    marks: list[Mark]
    strays: list[str]
    percent: int


def spans_of(readings: Sequence[tuple[float, str, float]]) -> list[Span]:
    """Join (time, sound, pitch) readings into spans, leaving out silence."""
    runs = [list(run) for _, run in itertools.groupby(readings, key=lambda reading: reading[1])]
    ends_s = [run[0][0] for run in runs[1:]] + [run[-1][0] for run in runs[-1:]]
    return [
        Span(run[0][1], run[0][0], end_s, [pitch_hz for _, _, pitch_hz in run])
        for run, end_s in zip(runs, ends_s, strict=True)
        if run[0][1]
    ]


def score(target: Sequence[Span], heard: Sequence[Span], leeway_s: float = LEEWAY_S) -> Score:
    """The share of the target's sounds that were right. Each stray counts as one more missed."""
    pairs = _pair(target, heard, leeway_s)
    # One sound twice running, as in "this sea", can only be heard as one.
    for goal, (one, other) in enumerate(itertools.pairwise(target)):
        shared = pairs.get(goal, pairs.get(goal + 1))
        if (
            shared is not None
            and one.sound == other.sound
            and math.isclose(one.end_s, other.start_s)
        ):
            pairs = {goal: shared, goal + 1: shared} | pairs
    unpaired = [span for index, span in enumerate(heard) if index not in pairs.values()]
    # Pitch is judged about the player's own level, so any key will do.
    sharpness = {
        goal: 12 * math.log2(span.pitch_hz(wanted) / wanted.pitch_hz(span))
        for goal, index in pairs.items()
        for wanted, span in [(target[goal], heard[index])]
        if wanted.pitches_hz
    }
    level = float(np.median(list(sharpness.values()))) if sharpness else 0.0

    marks = []
    for goal, wanted in enumerate(target):
        if goal in pairs:
            error = sharpness.get(goal, level) - level
            in_tune = abs(error) <= IN_TUNE_SEMITONES
            marks.append(Mark("right" if in_tune else "sharp" if error > 0 else "flat"))
            continue
        instead = max(unpaired, key=lambda span: _overlap_s(span, wanted), default=None)
        if instead and instead.sound != wanted.sound and _overlap_s(instead, wanted) > 0:
            # One wrong sound is one mistake, even if it was broken in two.
            unpaired = [
                span
                for span in unpaired
                if span.sound != instead.sound or _overlap_s(span, wanted) <= 0
            ]
            marks.append(Mark("wrong", instead.sound))
        else:
            marks.append(Mark("missed"))

    for goal in reversed([goal for goal, wanted in enumerate(target) if wanted.glide == "end"]):
        start, end = marks[goal - 1], marks.pop(goal)
        marks[goal - 1] = end if start.verdict == "right" else start

    strays = [span.sound for span in unpaired if _is_stray(span, target, leeway_s)]
    earned = sum(mark.verdict == "right" for mark in marks)
    return Score(marks, strays, round(100 * earned / (len(marks) + len(strays))))


def _overlap_s(one: Span, other: Span, leeway_s: float = 0.0) -> float:
    return min(one.end_s, other.end_s + leeway_s) - max(one.start_s, other.start_s - leeway_s)


def _is_stray(span: Span, target: Sequence[Span], leeway_s: float) -> bool:
    """Long enough to hear, and not even part of a sound that was asked for about then."""
    return span.length_s >= STRAY_S and not any(
        _overlap_s(span, wanted, leeway_s) > 0
        for wanted in target
        if _is_right(span, wanted) or span.sound in wanted.passed
    )


def _is_right(span: Span, wanted: Span) -> bool:
    return span.sound == wanted.sound or span.sound in wanted.also_right


def _fits(span: Span, wanted: Span, leeway_s: float) -> bool:
    enough_s = min(_HELD_SHARE * wanted.length_s, wanted.enough_s)
    return _is_right(span, wanted) and _overlap_s(span, wanted, leeway_s) >= enough_s


def _pair(target: Sequence[Span], heard: Sequence[Span], leeway_s: float) -> dict[int, int]:
    """The most pairs (target index: heard index) that keep both in order; then the best timed."""
    # best[i] is the best chain that uses only the first i heard spans.
    best: list[tuple[tuple[int, float], tuple[tuple[int, int], ...]]] = [((0, 0.0), ())] * (
        len(heard) + 1
    )
    for goal, wanted in enumerate(target):
        row = best[:1]
        for index, span in enumerate(heard):
            options = [row[-1], best[index + 1]]
            if _fits(span, wanted, leeway_s):
                (count, shared_s), chain = best[index]
                options.append(
                    ((count + 1, shared_s + _overlap_s(span, wanted)), (*chain, (goal, index)))
                )
            row.append(max(options, key=lambda option: option[0]))
        best = row
    return dict(best[-1][1])

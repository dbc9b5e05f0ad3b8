"""Lyric events as files really spell them, laid on a part's notes and chained into words."""

import re
from bisect import bisect, bisect_left
from dataclasses import dataclass
from itertools import pairwise

from glovetalk_ros.performer import english
from glovetalk_ros.performer.lyrics import Piece
from glovetalk_ros.performer.phonemes import is_vowel
from glovetalk_ros.performer.scores.midi_file import Event, MidiNote

# Karaoke's marks for lines, pages and spaces; and tags, comments and signs that are not sung.
_SPACE = re.compile(r"\\[rnt]$|[\s/\\<>^%\x00]")
_UNSUNG = re.compile(r"\{[^{}]*\}|\[[^][]*\]|[*♪♫@\ufeff]")
_DASHES = "-\u2010\u2011\u2013="
_HOLDS = "_+~\u2014\u30fc"
_MOST_SYLLABLES = 5


@dataclass
class _Written:
    time_s: float
    text: str
    joint: str  # to the one before: "-", " " or ""


def nearest(keys: list[MidiNote], time_s: float) -> int:
    """The index of the note that starts nearest to this time."""
    after = bisect_left(keys, time_s, key=lambda key: key.start_s)
    near = range(max(after - 1, 0), min(after + 1, len(keys)))
    return min(near, key=lambda index: abs(keys[index].start_s - time_s))


def sung_times_s(events: list[Event]) -> list[float]:
    return [each.time_s for each in _written(events)]


def chains_of(events: list[Event], keys: list[MidiNote]) -> tuple[list[list[Piece]], int]:
    """The pieces of each word, and the index of the first note that has words."""
    written = _written(events)
    # Some files open with a title or a credit, long before any note.
    while len(written) > 1 and " " in written[0].text and written[0].time_s < keys[0].start_s - 1:
        del written[0]
    firsts = [nearest(keys, each.time_s) for each in written]
    # Syllables that came in one event take the notes that follow it, as far as there are any.
    for index in range(1, len(firsts)):
        if written[index].time_s == written[index - 1].time_s:
            later = bisect(written, written[index].time_s, key=lambda each: each.time_s)
            end = firsts[later] if later < len(firsts) else len(keys)
            firsts[index] = max(min(firsts[index - 1] + 1, end - 1), firsts[index - 1])
    _settle_joints(written)
    chains: list[list[Piece]] = []
    for each, first, end in zip(written, firsts, [*firsts[1:], len(keys)], strict=True):
        if each.joint == " " or not chains:
            chains.append([])
        chains[-1].append(Piece(each.text, end - first))
    return chains, firsts[0]


def _written(events: list[Event]) -> list[_Written]:
    written: list[_Written] = []
    shouted = "".join(event.text for event in events).isupper()
    gap = ""
    for event in events:
        text = _SPACE.sub(" ", _UNSUNG.sub("", event.text.lower() if shouted else event.text))
        bare = text.strip(f" {_DASHES}{_HOLDS}")
        if not any(map(str.isalnum, bare)):
            gap += " " * (" " in text or bool(bare))
            continue
        before, _, after = text.partition(bare)
        hyphen = set(_DASHES) & set(gap + before)
        joint = "-" if hyphen else " " * (" " in gap + before)
        # An event may hold a whole word, hyphens and all.
        for index, syllable in enumerate(re.split(r"(?<=[^\W\d_])-(?=[^\W\d_])", bare)):
            written.append(_Written(event.time_s, syllable, "-" if index else joint))
        gap = after + " " * (bare[-1] in ",.;:!?")
    return written


def _settle_joints(written: list[_Written]) -> None:
    """A file marks where words end, or where they go on, or neither."""
    spaced = sum(b.joint == " " and a.text[-1].isalpha() for a, b in pairwise(written))
    hyphens, bare = (sum(each.joint == joint for each in written[1:]) for joint in ("-", ""))
    by_spaces = spaced > hyphens and spaced >= bare / 3
    for index, each in enumerate(written):
        if index and not each.joint:
            each.joint = "-" if by_spaces else " "
        if not (by_spaces or hyphens):
            _join_known_word(written[index : index + _MOST_SYLLABLES])


def _join_known_word(run: list[_Written]) -> None:
    for count in range(len(run), 1, -1):
        word = "".join(each.text for each in run[:count]).rstrip(",.;:!?")
        fits = any(sum(map(is_vowel, each)) == count for each in english.variants(word))
        if fits and not any(each.joint for each in run[1:count]):
            for each in run[1:count]:
                each.joint = "-"
            return

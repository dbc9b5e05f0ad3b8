"""Sung words in time: each vowel on its beat, with its consonants out of the way before it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from glovetalk_ros.model.notes import vibrato_semitones
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.performer.movement import PEDAL_CROSSING_S, ramps
from glovetalk_ros.performer.phones import Phone, phones_of, time_phones
from glovetalk_ros.performer.syllables import Syllable, lay, length_s, syllables_of
from glovetalk_ros.performer.words import Note, Notes, Phrase
from glovetalk_ros.support.tables import Table

REST_S = 0.2  # a gap this long between notes is always heard; a shorter one may hold consonants

_CONSONANT_SHARE = 0.45  # of a note, at most
_LONGEST_ONSET_S = 0.25
_GLIDE_S = 0.05
_VIBRATO_DEPTH = 0.4
_VIBRATO_FROM_S, _VIBRATO_FULL_S = 0.15, 0.5


@dataclass
class Breath:
    """What is sung from one rest to the next."""

    phones: list[Phone]
    notes: list[Note]


def breaths_of(phrase: Phrase, style: Table, pace: float, start_s: float) -> list[Breath]:
    """Time a sung phrase, so that its first sound begins at `start_s`."""
    phones = phones_of(phrase)
    time_phones(phones, style, 1.0, 0.0)
    written = [notes for word in phrase.words for notes in word.notes]
    syllables = syllables_of(phones)
    first_s = start_s + min(length_s(syllables[0].onset), _LONGEST_ONSET_S)

    def placed(note: Note) -> Note:
        start_s, end_s = (
            (each - written[0][0].start_s) / pace for each in (note.start_s, note.end_s)
        )
        return replace(note, start_s=first_s + start_s, end_s=first_s + end_s)

    groups: list[list[tuple[Syllable, Notes]]] = []
    ended_s = -np.inf
    for whole, all_notes in zip(syllables, written, strict=True):
        for syllable, notes in _parted(whole, tuple(map(placed, all_notes))):
            room_s = notes[0].start_s - ended_s - PEDAL_CROSSING_S
            if room_s >= min(length_s(syllable.onset), REST_S - PEDAL_CROSSING_S):
                groups.append([])
            groups[-1].append((syllable, notes))
            ended_s = notes[-1].end_s
    ends_s = [-np.inf, *(group[-1][1][-1].end_s for group in groups)]
    return [_timed(group, style, free_s) for group, free_s in zip(groups, ends_s, strict=False)]


def _parted(syllable: Syllable, notes: Notes) -> Iterator[tuple[Syllable, Notes]]:
    """A syllable that is held across a rest begins again after it."""
    start = 0
    for index, (note, following) in enumerate(pairwise(notes), 1):
        if following.start_s - note.end_s >= PEDAL_CROSSING_S * 1.5:
            opening, syllable = syllable.halves()
            yield opening, notes[start:index]
            start = index
    yield syllable, notes[start:]


def _timed(sung: list[tuple[Syllable, Notes]], style: Table, free_s: float) -> Breath:
    phones = [phone for syllable, _ in sung for phone in syllable.phones]
    time_phones(phones, style, 1.0, 0.0)
    onset, beat_s = sung[0][0].onset, sung[0][1][0].start_s
    onset_s = min(length_s(onset), _LONGEST_ONSET_S, beat_s - free_s - PEDAL_CROSSING_S)
    lay(onset, beat_s - onset_s, onset_s)
    for (syllable, notes), following in zip(sung, [*sung[1:], None], strict=True):
        consonants = syllable.coda + (following[0].onset if following else [])
        end_s = following[1][0].start_s if following else notes[-1].end_s
        needed_s = min(length_s(consonants), _CONSONANT_SHARE * (end_s - notes[-1].start_s))
        lay(consonants, end_s - needed_s, needed_s)
        nucleus = syllable.nucleus
        nucleus.start_s = notes[0].start_s
        nucleus.release_s = nucleus.end_s = end_s - needed_s
        for phone in syllable.phones:
            phone.level = notes[0].level
    return Breath(phones, [note for _, notes in sung for note in notes])


def pitch_track(breaths: list[Breath], count: int) -> Array:
    """Each note is reached by its beat, and gains vibrato as it is held. Speech is left at 0."""
    pitch_hz = np.zeros(count)
    for breath in breaths:
        first = max(round((breath.phones[0].start_s - PEDAL_CROSSING_S) * RATE_HZ), 0)
        end = min(round((breath.phones[-1].end_s + PEDAL_CROSSING_S) * RATE_HZ), count)
        if first and pitch_hz[first]:  # the last breath is still dying away
            first += int(np.count_nonzero(pitch_hz[first:end])) // 2
        starts_s = np.array([note.start_s for note in breath.notes]) - first / RATE_HZ
        octaves = np.log2([[note.hz] for note in breath.notes])
        tune = ramps(list(starts_s - _GLIDE_S / 2), octaves, _GLIDE_S, end - first)[:, 0]
        times_s = np.arange(end - first) / RATE_HZ
        held_s = times_s - starts_s[np.maximum(np.searchsorted(starts_s, times_s) - 1, 0)]
        depth = np.interp(held_s, (_VIBRATO_FROM_S, _VIBRATO_FULL_S), (0.0, _VIBRATO_DEPTH))
        pitch_hz[first:end] = 2 ** (tune + vibrato_semitones(held_s, depth) / 12)
    return pitch_hz

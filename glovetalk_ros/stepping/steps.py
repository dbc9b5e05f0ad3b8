"""Lyrics as a list of steps, one for each press."""

import math
from dataclasses import dataclass, replace

import numpy as np

from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.performer.intonation import height_moves
from glovetalk_ros.performer.lyrics import read_lyrics, spelled_syllables
from glovetalk_ros.performer.movement import HEIGHT_LIMITS, reaches
from glovetalk_ros.performer.phones import phones_of, time_phones
from glovetalk_ros.performer.syllables import Syllable, length_s, syllables_of
from glovetalk_ros.support.tables import Table

HELD = "_"


@dataclass(frozen=True)
class Step:
    written: str  # with a space after it, if it ends a word
    syllable: Syllable  # timed as it would be in speech
    semitones: tuple[float, float]  # the phrase's own tune, at the start and the end of the vowel
    hz: float  # of a note written in the lyrics, or 0
    level: float  # a spoken phrase fades as it goes

    @property
    def ends_word(self) -> bool:
        return self.written.endswith(" ")

    @property
    def ends_phrase(self) -> bool:
        return self.written.endswith((", ", ". ", "? "))


def read_steps(text: str, style: Table, sounds: Sounds | None = None) -> list[Step]:
    lyrics = read_lyrics(text, sounds)
    counts, reach = iter(lyrics.note_counts), Reach()
    steps: list[Step] = []
    for phrase in lyrics.phrases:
        phones = phones_of(phrase)
        time_phones(phones, style, 1.0, 1.0)
        moves = height_moves(phones, phrase.mark, style["tune"], reach)
        heights_m = reaches(moves, HEIGHT_LIMITS, math.ceil(phones[-1].end_s * RATE_HZ) + 1)[:, 0]
        syllables, phrase_s = iter(syllables_of(phones)), length_s(phones)
        for word in phrase.words:
            for index, written in enumerate(spelled_syllables(word)):
                syllable, notes = next(syllables), word.notes[index] if word.notes else ()
                count, nucleus = max(next(counts), len(notes), 1), syllable.nucleus
                progress = (nucleus.start_s - phones[0].start_s) / phrase_s
                # A phrase's last fall or rise may outlast its vowel.
                ends = syllable.phones[-1] is phones[-1]
                end_s = phones[-1].end_s if ends else nucleus.end_s
                rows = np.linspace(nucleus.start_s, end_s, count + 1) * RATE_HZ
                tune = (12 * heights_m[rows.astype(int)] / reach.octave_m).tolist()
                for part, sung in enumerate(_held_over(syllable, count)):
                    hz = notes[min(part, len(notes) - 1)].hz if notes else 0.0
                    level = 1 - style["pedal"]["decline"] * progress * (not word.stressed)
                    shown = HELD if part else written
                    steps.append(Step(shown, sung, (tune[part], tune[part + 1]), hz, level))
            mark = phrase.mark if word is phrase.words[-1] else ""
            steps[-1] = replace(steps[-1], written=f"{steps[-1].written}{mark} ")
    return steps


def _held_over(syllable: Syllable, count: int) -> list[Syllable]:
    parts = [syllable]
    while len(parts) < count:
        parts[-1:] = parts[-1].halves()
    return parts

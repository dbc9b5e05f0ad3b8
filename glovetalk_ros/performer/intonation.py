"""The tune of a phrase, as moves of the hand's height."""

import math

from glovetalk_ros.languages import language_table
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.performer.movement import Move
from glovetalk_ros.performer.phones import Phone
from glovetalk_ros.performer.words import Note, Word
from glovetalk_ros.support.tables import Table

_STRESSED_SEMITONES = 7.0
_QUESTION_WORDS = ("how", "what", "when", "where", "which", "who", "whose", "why")


def height_moves(phones: list[Phone], mark: str, tune: Table, reach: Reach) -> list[Move]:
    """Accents on a falling line, then a fall, a rise or a half rise."""
    if mark == "?" and _asks_which(phones[0].word):
        mark = "."
    vowels = [phone for phone in phones if phone.vowel] or phones[:1]
    accents = [phone for phone in vowels if phone.stress == 1] or vowels[-1:]
    # What follows a stressed word is said low and level.
    accents = [phone for phone in accents if phone.word.stressed] or accents
    start_s, end_s = phones[0].start_s, vowels[-1].end_s

    def move(from_s: float, to_s: float, semitones: float) -> Move:
        return Move((from_s + to_s) / 2, to_s - from_s, (semitones / 12 * reach.octave_m,))

    reached_s = start_s - 0.1
    moves = [move(start_s - 0.2, reached_s, tune["start"])]
    for phone in vowels:
        length_s = phone.end_s - phone.start_s
        progress = (phone.start_s - start_s) / (end_s - start_s)
        line = tune["start"] + progress * (tune["end"] - tune["start"])
        if phone.word.stressed and phone.stress == 1 and mark != "?":
            points = [(0.35, line + _STRESSED_SEMITONES)]
        elif phone is accents[-1]:
            points = [(0.15, line + (-1 if mark == "?" else tune["last_accent"]))]
        elif phone.start_s > accents[-1].start_s:
            points = []
        elif phone.stress == 1 and not accents[-1].word.stressed:
            points = [(0.0, line + tune["accent"] / 3), (0.75, line + tune["accent"])]
        else:
            points = [(0.7, line)]
        for share, semitones in points:
            at_s = phone.start_s + share * length_s
            moves.append(move(reached_s, at_s, semitones))
            reached_s = at_s
    ending = tune[{".": "fall", "?": "rise", ",": "run_on"}[mark]]
    moves.append(move(reached_s, min(max(end_s - 0.02, reached_s + 0.1), reached_s + 0.4), ending))
    return moves


def _asks_which(word: Word) -> bool:
    if word.sounds and not word.is_english:
        rules = language_table(word.sounds.language, "reading.yaml")
        return word.text.lower() in rules.get("question_words", "").split()
    return word.text.lower().partition("'")[0] in _QUESTION_WORDS


def note_moves(notes: list[Note], reach: Reach) -> list[Move]:
    """The hand follows a song's notes as well as it can."""
    heights_m = [math.log2(note.hz / reach.neutral_pitch_hz) * reach.octave_m for note in notes]
    return [
        Move(note.start_s - (0.15 if note is notes[0] else 0.05), 0.0, (height_m,))
        for note, height_m in zip(notes, heights_m, strict=True)
    ]

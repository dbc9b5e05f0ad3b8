"""Text to phrases of words: numbers and symbols are written out, and notes are read."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from glovetalk_ros.model.controls import F0, HIGHEST, LOWEST
from glovetalk_ros.model.notes import NOTE_NAME, midi_to_hz, pitch_class
from glovetalk_ros.performer import homographs, numerals
from glovetalk_ros.performer.lexicon import Phonemes, pronounce
from glovetalk_ros.support.errors import GloveTalkError, choose

MAX_CHARACTERS = 20_000
MAX_NOTE_S = 10.0

_VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split()
_CONSONANTS = "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH".split()
_SYMBOLS = {"&": "and", "+": "plus", "=": "equals", "%": "percent", "@": "at", "°": "degrees"}
_LETTERS = str.maketrans(
    {"\u2019": "'", "\u2212": "-", "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l"}
    | {"ð": "th", "þ": "th", "đ": "d", "Æ": "Ae", "Œ": "Oe", "Ø": "O", "Ł": "L", "Þ": "Th"}
)
_NOTE = rf"({NOTE_NAME})(\d)(?::(\d*\.?\d+))?"
_TOKEN = re.compile(
    rf"""(?P<initials>\b(?:[a-z](?:\.[a-z])+\b(?:\.(?!\s+[A-Z]))? | (?:[A-Z]\.){{2,}}))
      | (?:\[(?P<phonemes>[A-Z][A-Z012 ]*)\] | (?P<word>[^\W\d_]+(?:'[^\W\d_]+)*))
         (?:@(?P<notes>{_NOTE}(?:,{_NOTE})*)(?!\w|\.\w))?
      | {numerals.PATTERN}
      | (?P<symbol>[&+=%@°]) | (?P<dot>(?<=[a-z]{{2}})\.(?=[a-z]{{2}}))
      | (?P<mark>[.!?,;:()\n\u2013\u2014] | \s-+\s)""",
    re.VERBOSE,
)
_TITLES = ("mr", "mrs", "ms", "dr", "vs")


@dataclass(frozen=True)
class Note:
    hz: float
    duration_s: float | None


@dataclass(frozen=True)
class Word:
    text: str
    phonemes: Phonemes
    notes: tuple[Note, ...] = ()  # one for each syllable; the last serves for any more


@dataclass
class Phrase:
    words: list[Word] = field(default_factory=list)
    mark: str = "."  # "." ends a statement, "?" a question, and "," runs on


def read_text(text: str) -> list[Phrase]:
    """Split text at its punctuation, and find the phonemes of every word."""
    if len(text) > MAX_CHARACTERS:
        raise GloveTalkError(f"the text has {len(text)} characters; the limit is {MAX_CHARACTERS}")
    plain = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " and ", text)  # or 1½ would come apart as 11/2
    plain = unicodedata.normalize("NFKD", plain.translate(_LETTERS))
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    phrases = [Phrase()]
    for token in _TOKEN.finditer(plain):
        words, mark = phrases[-1].words, token["mark"]
        if not mark:
            words += _words(token)
        elif words and not (mark == "." and words[-1].text.lower() in _TITLES):
            phrases[-1].mark = "?" if mark == "?" else "." if mark in ".!\n" else ","
            phrases.append(Phrase())
    if not phrases[0].words:
        raise GloveTalkError(f"there is nothing to say in {text[:40]!r}")
    return [replace(each, words=_in_context(each.words)) for each in phrases if each.words]


def _in_context(words: list[Word]) -> list[Word]:
    texts = ["", *(word.text.lower() for word in words), ""]
    readings = map(homographs.reading, texts, texts[1:], texts[2:])
    pairs = zip(words, readings, strict=True)
    return [replace(word, phonemes=reading) if reading else word for word, reading in pairs]


def _words(token: re.Match[str]) -> list[Word]:
    notes = tuple(_note(*parts) for parts in re.findall(_NOTE, token["notes"] or ""))
    if token["phonemes"]:
        phonemes = tuple(map(_phoneme, token["phonemes"].split()))
        return [Word(f"[{token['phonemes']}]", phonemes, notes)]
    if token["word"] and not token["word"].isascii():
        raise GloveTalkError(f"cannot say {token['word']!r}: only the Latin alphabet is read")
    written = token["word"] or _SYMBOLS.get(token["symbol"]) or (token["dot"] and "dot")
    spoken = re.findall(r"[A-Za-z'.]+", written or token["initials"] or numerals.written_out(token))
    return [Word(word, pronounce(word), notes) for word in spoken]


def _phoneme(written: str) -> str:
    name = choose("phoneme", re.sub("[012]$", "", written), _VOWELS + _CONSONANTS)
    return name + (written[2:] or "1") if name in _VOWELS else name


def _note(name: str, octave: str, duration_s: str) -> Note:
    note = Note(
        midi_to_hz(12 * (int(octave) + 1) + pitch_class(name)),
        float(duration_s) if duration_s else None,
    )
    if not LOWEST[F0] <= note.hz <= HIGHEST[F0]:
        raise GloveTalkError(f"the note {name}{octave} is outside the voice's range, A0 to C6")
    if note.duration_s is not None and not 0 < note.duration_s <= MAX_NOTE_S:
        raise GloveTalkError(f"a note lasts up to {MAX_NOTE_S:g} seconds, not {duration_s}")
    return note

"""What a text is read into: phrases of words, each with its phonemes and any notes."""

from dataclasses import dataclass, field

from glovetalk_ros.performer.phonemes import Phonemes


@dataclass(frozen=True)
class Note:
    hz: float
    duration_s: float | None


@dataclass(frozen=True)
class Word:
    text: str
    phonemes: Phonemes
    notes: tuple[Note, ...] = ()  # one for each syllable; the last serves for any more
    stressed: bool = False  # it was written between stars
    drawn_out: int | None = None  # the phoneme that "nooo" holds


@dataclass
class Phrase:
    words: list[Word] = field(default_factory=list)
    mark: str = "."  # "." ends a statement, "?" a question, and "," runs on

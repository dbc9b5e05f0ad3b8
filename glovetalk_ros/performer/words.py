"""What a text is read into: phrases of words, each with its phonemes and any notes."""

from dataclasses import dataclass, field

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer.phonemes import Phonemes, is_vowel


@dataclass(frozen=True)
class Note:
    """Its vowel begins at `start_s`, which counts from any moment that the whole song shares."""

    hz: float
    start_s: float
    end_s: float
    level: float = 1.0


Notes = tuple[Note, ...]  # of one syllable


@dataclass(frozen=True)
class Word:
    text: str
    phonemes: Phonemes
    notes: tuple[Notes, ...] = ()  # for each syllable, if it is sung
    stressed: bool = False  # it was written between stars
    drawn_out: int | None = None  # the phoneme that "nooo" holds
    place: int = 0  # the index, in `clean(text).split()`, of what it was written as
    sounds: Sounds | None = field(default=None, compare=False, repr=False)  # that it was read for

    @property
    def is_english(self) -> bool:
        return not self.sounds or self.sounds.is_english

    @property
    def syllable_count(self) -> int:
        """A word with no vowel, such as "hmm", has one."""
        return max(sum(map(is_vowel, self.phonemes)), 1)


@dataclass
class Phrase:
    """Its words are all sung, or all spoken."""

    words: list[Word] = field(default_factory=list)
    mark: str = "."  # "." ends a statement, "?" a question, and "," runs on
    rest_s: float = 0.0  # written before it

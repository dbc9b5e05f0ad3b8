"""What the performer asks of a language's reader, and finding the one for a profile's sounds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer import english
from glovetalk_ros.performer.phonemes import Phonemes
from glovetalk_ros.performer.rule_reader import RuleReader


class Reader(Protocol):
    def read_at(self, text: str, start: int, limit: int, /) -> tuple[int, list[str]]: ...
    def readings(self, words: list[str], /) -> Sequence[Phonemes]: ...
    def pronounce(self, word: str, /) -> Phonemes: ...
    def variants(self, word: str, /) -> Sequence[Phonemes]: ...
    def respelled(self, syllables: list[str], /) -> Phonemes: ...
    def drawn_out(self, word: str, /) -> int | None: ...
    def possessive(self, phonemes: Phonemes, /) -> Phonemes: ...


@lru_cache(maxsize=4)
def reader_of(sounds: Sounds | None) -> Reader:
    if sounds and not sounds.is_english:
        return RuleReader(sounds)
    return english

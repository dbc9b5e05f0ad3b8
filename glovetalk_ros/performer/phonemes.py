"""ARPAbet, as it is written between brackets."""

import re

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.support.errors import choose

Phonemes = tuple[str, ...]  # a vowel ends in its stress: 1 main, 2 second, 0 none

_VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split()
_CONSONANTS = "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH".split()


def is_vowel(phoneme: str) -> bool:
    return phoneme[-1].isdigit()


def _names(sounds: Sounds | None) -> tuple[list[str], list[str]]:
    """The vowels and the consonants, with any that a profile has added."""
    added = {name: sounds.names[name] == "vowels" for name in sounds.added} if sounds else {}
    vowels = [name for name in added if added[name]]
    return _VOWELS + vowels, _CONSONANTS + [name for name in added if name not in vowels]


def are_phonemes(written: str, sounds: Sounds | None = None) -> bool:
    """Whether these are phonemes, or were meant to be: "sh ah0 v" is, and "laughs" is not."""
    names, (vowels, consonants) = written.upper().split(), _names(sounds)
    stressed = any(name[-1].isdigit() and name.rstrip("0123456789") in vowels for name in names)
    capitals = written.isupper() and all(len(name) < 3 for name in names) and written != "OK"
    return stressed or capitals or (bool(names) and set(names) <= {*vowels, *consonants})


def read_phonemes(written: str, sounds: Sounds | None = None) -> Phonemes:
    """In any letter case. A vowel with no digit has the main stress."""
    phonemes, (vowels, consonants) = [], _names(sounds)
    for each in written.split():
        name = choose("phoneme", re.sub("[012]$", "", each), vowels + consonants)
        phonemes.append(name + (each[len(name) :] or "1") if name in vowels else name)
    return tuple(phonemes)

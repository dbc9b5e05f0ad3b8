"""ARPAbet, as it is written between brackets."""

import re

from glovetalk_ros.support.errors import choose

Phonemes = tuple[str, ...]  # a vowel ends in its stress: 1 main, 2 second, 0 none

_VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split()
_CONSONANTS = "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH".split()


def is_vowel(phoneme: str) -> bool:
    return phoneme[-1].isdigit()


def are_phonemes(written: str) -> bool:
    """Whether these are phonemes, or were meant to be: "sh ah0 v" is, and "laughs" is not."""
    names = written.upper().split()
    stressed = any(name[:2] in _VOWELS and name[2:].isdigit() for name in names)
    capitals = written.isupper() and all(len(name) < 3 for name in names) and written != "OK"
    return stressed or capitals or (bool(names) and set(names) <= {*_VOWELS, *_CONSONANTS})


def read_phonemes(written: str) -> Phonemes:
    """In any letter case. A vowel with no digit has the main stress."""
    phonemes = []
    for each in written.split():
        name = choose("phoneme", re.sub("[012]$", "", each), _VOWELS + _CONSONANTS)
        phonemes.append(name + (each[2:] or "1") if name in _VOWELS else name)
    return tuple(phonemes)

"""Phones in syllables, and consonants fitted into the time that a beat leaves them."""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from glovetalk_ros.languages import language_table
from glovetalk_ros.performer.movement import CONTACT_HOLD_S
from glovetalk_ros.performer.phones import Phone

_NEVER_FIRST = ("NG", "DARK_L", "DARK_R")
_AFTER_S = "SP ST SK M N L W".split()
_BEFORE = {
    "R": "P T K B D G F TH SH SP ST SK".split(),
    "L": "P K B G F SP".split(),
    "W": "T K G SK".split(),
    "Y": "P K B G F M SP SK".split(),
}
_HUMS = ("M", "N", "NG", "L", "R", "DARK_L", "DARK_R")


@dataclass
class Syllable:
    onset: list[Phone]
    nucleus: Phone  # a vowel, or what is held in a word that has none
    coda: list[Phone]

    @property
    def phones(self) -> list[Phone]:
        return [*self.onset, self.nucleus, *self.coda]

    def halves(self) -> tuple["Syllable", "Syllable"]:
        """The same syllable made twice: once to open it, and once to close it."""
        opening = replace(self.nucleus, ends=False)
        closing = replace(self.nucleus, first=False)
        return Syllable(self.onset, opening, []), Syllable([], closing, self.coda)


def syllables_of(phones: list[Phone]) -> list[Syllable]:
    """Between two vowels, the second takes as many consonants as could begin a word."""
    syllables = []
    for _, each in groupby(phones, key=lambda phone: id(phone.word)):
        word = list(each)
        peaks = [index for index, phone in enumerate(word) if phone.vowel] or [
            max(range(len(word)), key=lambda index: (word[index].name in _HUMS, index))
        ]
        starts = [0]
        for before, start in pairwise(peaks):
            while start - 1 > before and _may_lead(word[start - 1], word[start]):
                start -= 1
            starts.append(start)
        for start, peak, end in zip(starts, peaks, [*starts[1:], len(word)], strict=True):
            syllables.append(Syllable(word[start:peak], word[peak], word[peak + 1 : end]))
    return syllables


def _may_lead(phone: Phone, following: Phone) -> bool:
    if (sounds := phone.word.sounds) and not sounds.is_english:
        onsets = language_table(sounds.language, "reading.yaml").get("onsets", {})
        return following.vowel or phone.sound in onsets.get(following.sound, "").split()
    if following.vowel:
        return phone.name not in _NEVER_FIRST
    after_s = phone.name == "S" and following.name in _AFTER_S
    return after_s or phone.name in _BEFORE.get(following.name, ())


def length_s(phones: list[Phone]) -> float:
    return sum(phone.end_s - phone.start_s for phone in phones)


def lay(phones: list[Phone], start_s: float, most_s: float) -> float:
    """Move timed phones to follow one another from `start_s`, in at most `most_s`; return the end.

    A stop's burst and the time that a finger needs are the last things to be shortened.
    """
    held_s = [phone.release_s - phone.start_s for phone in phones]
    open_s = [phone.end_s - phone.release_s for phone in phones]
    least_s = [min(each, CONTACT_HOLD_S) for each in held_s]
    fixed_s = sum(least_s) + sum(open_s)
    spare = min(max((most_s - fixed_s) / (sum(held_s) - sum(least_s) + 1e-9), 0.0), 1.0)
    share = min(most_s / (fixed_s + 1e-9), 1.0)
    for phone, held, opened, least in zip(phones, held_s, open_s, least_s, strict=True):
        phone.start_s = start_s
        phone.release_s = start_s + share * (least + spare * (held - least))
        start_s = phone.end_s = phone.release_s + share * opened
    return start_s

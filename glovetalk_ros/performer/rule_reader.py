"""Reading a language whose spelling follows rules, from its reading.yaml."""

import importlib
import importlib.util
import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from glovetalk_ros.languages import language_file, language_table
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer.characters import unaccented
from glovetalk_ros.performer.phonemes import Phonemes, is_vowel, read_phonemes
from glovetalk_ros.support.errors import GloveTalkError

_WORD = re.compile(r"[^\W\d_]+")
_PAUSES = dict.fromkeys(",;:()\u2013\u2014", ",") | dict.fromkeys(".!\n", ".") | {"?": "?"}
_LONGEST_SPELLED = 5


class RuleReader:
    """It has the functions that the package `performer.english` exports."""

    def __init__(self, sounds: Sounds) -> None:
        language = self._language = sounds.language
        rules = language_table(language, "reading.yaml")
        try:
            self._letters = [
                (re.compile(pattern), _unstressed(said, sounds))
                for pattern, said in rules["letters"]
            ]
            self._stress = [(re.compile(pattern), int(back)) for pattern, back in rules["stress"]]
            self._names: dict[str, str] = dict(rules.get("names", {}))
            self._words: dict[str, str] = dict(rules.get("words", {}))
            self._weak = set(rules.get("unstressed", "").split())
        except KeyError as error:
            path = language_file(language, "reading.yaml")
            raise GloveTalkError(f"{path} lacks {error}") from error
        except (GloveTalkError, re.error, AttributeError, TypeError, ValueError) as error:
            path = language_file(language, "reading.yaml")
            raise GloveTalkError(f"{path} has a rule that cannot be used: {error}") from error
        module = f"glovetalk_ros.languages.{language}"
        has_module = language.isalpha() and importlib.util.find_spec(module)
        self._read_number = importlib.import_module(module).read_number if has_module else None

    def read_at(self, text: str, start: int, limit: int) -> tuple[int, list[str]]:
        if self._read_number and (number := self._read_number(text, start, limit)):
            return number[0], number[1].split()
        if not (found := _WORD.match(text, start, limit)):
            return start + 1, self._sign(text, start)
        word, end = found[0].lower(), found.end()
        if text[end:limit].startswith(".") and f"{word}." in self._words:
            return end + 1, self._words[f"{word}."].split()
        if word in self._words:
            return end, self._words[word].split()
        phonemes = self.pronounce(word)
        if not phonemes or (len(word) <= _LONGEST_SPELLED and not any(map(is_vowel, phonemes))):
            return end, " ".join(self._names.get(letter, letter) for letter in word).split()
        return end, [found[0]]

    def readings(self, words: Sequence[str]) -> list[Phonemes]:
        """Each word as it is said after the one before. The last is never weak."""
        return [
            self._said(word, before, word.lower() in self._weak and number < len(words))
            if _WORD.fullmatch(word)
            else ()
            for number, (before, word) in enumerate(pairwise(["", *words]), 1)
        ]

    def pronounce(self, word: str) -> Phonemes:
        return self._said(word, "", weak=False)

    def variants(self, word: str) -> list[Phonemes]:
        return [self.pronounce(word)] if _WORD.fullmatch(word) else []

    def respelled(self, syllables: Sequence[str]) -> Phonemes:
        """A syllable in capitals has the stress."""
        marked = any(map(str.isupper, syllables))
        parts = (self._said(each, "", weak=not each.isupper()) for each in syllables)
        return sum(parts, ()) if marked else self.pronounce("".join(syllables))

    def drawn_out(self, word: str) -> int | None:
        return None

    def possessive(self, phonemes: Phonemes) -> Phonemes:
        return (*phonemes, "S")

    def _sign(self, text: str, at: int) -> list[str]:
        sign = text[at]
        if sign in self._names:
            return self._names[sign].split()
        if sign.isdigit():
            raise GloveTalkError(f"the language {self._language} has no word for {sign}")
        return [_PAUSES[sign]] if sign in _PAUSES else []

    def _said(self, word: str, before: str, weak: bool) -> Phonemes:
        word = word.lower()
        text, phonemes = f"{before.lower()} {word}".lstrip(), list[str]()
        at = len(text) - len(word)
        while at < len(text):
            for pattern, said in self._letters:
                if (found := pattern.match(text, at)) and found.end() > at:
                    phonemes += said
                    at = found.end()
                    break
            else:
                text = text[:at] + self._plainer(text[at]) + text[at + 1 :]
        vowels = [index for index, each in enumerate(phonemes) if is_vowel(each)]
        if vowels and not weak and not any(each.endswith("1") for each in phonemes):
            back = next((back for pattern, back in self._stress if pattern.search(word)), 1)
            stressed = vowels[-min(max(back, 1), len(vowels))]
            phonemes[stressed] = phonemes[stressed][:-1] + "1"
        return tuple(phonemes)

    def _plainer(self, letter: str) -> str:
        """A foreign letter is read as if it had no accent."""
        if (plain := unaccented(letter)) == letter:
            name = unicodedata.name(letter, "").lower()
            raise GloveTalkError(f"the language {self._language} cannot read {letter!r} ({name})")
        return plain


def _unstressed(said: str, sounds: Sounds) -> Phonemes:
    """In a rule, a vowel with no digit has no stress of its own."""
    names = said.split()
    return tuple(
        f"{phoneme[:-1]}0" if is_vowel(phoneme) and not is_vowel(name) else phoneme
        for name, phoneme in zip(names, read_phonemes(said, sounds), strict=True)
    )

"""The player's own pronunciations. They are kept in one file, which every text is read with."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from glovetalk_ros.performer import english
from glovetalk_ros.performer.characters import LONGEST_WORD, clean, unaccented
from glovetalk_ros.performer.phonemes import Phonemes, are_phonemes, read_phonemes
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir
from glovetalk_ros.support.stored import Content, StoredFile

MAX_WORDS = 5000
MAX_SAYING = 300

_PIECE = re.compile(r"[^\W_]+(?:'(?![sS]\b)[^\W_]+)*|\S")


class Vocabulary:
    """A word entered in capitals, such as US, fits only capitals. Any other fits any case."""

    def __init__(self, content: Content) -> None:
        self._sayings = {
            _key(word): list(map(read_phonemes, entry["phonemes"]))
            for word, entry in content.get("words", {}).items()
        }
        if not all(all(each) and each for each in self._sayings.values()):
            raise ValueError("a word has no phonemes")
        self._most_pieces = max((len(_PIECE.findall(key)) for key in self._sayings), default=0)

    def look_up(self, written: str) -> list[Phonemes]:
        """The phonemes of each word that is said for it, if the player has chosen any."""
        key = _key(written)
        return self._sayings.get(key) or self._sayings.get(key.lower(), [])

    def find(self, text: str) -> Iterator[tuple[int, int, list[Phonemes]]]:
        """Where the player's words start and end in a cleaned text, the longest first."""
        pieces = list(_PIECE.finditer(text)) if self._sayings else []
        for index, first in enumerate(pieces):
            for last in reversed(pieces[index : index + self._most_pieces]):
                start, end = first.start(), last.end()
                if sayings := self.look_up(text[start:end]):
                    if (
                        text[end : end + 2].lower() == "'s"
                        and not text[end + 2 : end + 3].isalnum()
                    ):
                        end, sayings = end + 2, [*sayings[:-1], english.possessive(sayings[-1])]
                    yield start, end, sayings
                    break


def load_vocabulary() -> Vocabulary:
    """As it is now, so that a running node follows a change."""
    path = _file().path
    try:
        status = path.stat()
    except OSError:
        return Vocabulary({})
    return _loaded(path, status.st_ino, status.st_mtime_ns, status.st_size)


def own_words() -> dict[str, str]:
    """Each word and its saying as they were entered, in the order of the alphabet."""
    words = _file().load().get("words", {})
    return {word: words[word]["saying"] for word in sorted(words, key=str.casefold)}


def add_word(word: str, saying: str) -> str:
    """Say `word` as `saying` from now on, and return its phonemes."""
    word, saying = " ".join(clean(word).split()), " ".join(saying.split())
    if not 0 < len(word) <= LONGEST_WORD:
        raise GloveTalkError(f"a word has from 1 to {LONGEST_WORD} letters, not {len(word)}")
    phonemes = [" ".join(each) for each in _read_saying(saying)]
    with _file().changing() as content:
        words = {
            old: kept for old, kept in content.get("words", {}).items() if _key(old) != _key(word)
        }
        if len(words) >= MAX_WORDS:
            raise GloveTalkError(f"you have {MAX_WORDS} words already; remove one first")
        content["words"] = words | {word: {"saying": saying, "phonemes": phonemes}}
    return " ".join(f"[{each}]" for each in phonemes)


def remove_word(word: str) -> None:
    key = _key(" ".join(clean(word).split()))
    with _file().changing() as content:
        entered = {_key(each): each for each in content.get("words", {})}
        found = [entered[each] for each in (key, key.lower(), key.upper()) if each in entered]
        if not found:
            raise GloveTalkError(f"{word!r} is not one of your words")
        del content["words"][found[0]]


def _file() -> StoredFile:
    return StoredFile(data_dir() / "words.json", check=Vocabulary)


@lru_cache(maxsize=1)
def _loaded(path: Path, *_version: int) -> Vocabulary:
    return Vocabulary(StoredFile(path, check=Vocabulary).load())


def _key(word: str) -> str:
    plain = unaccented(word)
    return plain if plain.isupper() else plain.lower()


def _read_saying(saying: str) -> list[Phonemes]:
    """Phonemes, syllables such as shiv-AWN, or other words."""
    if len(saying) > MAX_SAYING:
        raise GloveTalkError(f"a saying has up to {MAX_SAYING} letters, not {len(saying)}")
    text = clean(saying)
    bare = re.search(r"[A-Za-z]{2}\d| ", text) and re.search("[AEIOUaeiou]", text)
    if bare and "[" not in text and are_phonemes(text.lower()):
        return [read_phonemes(text)]
    words: list[Phonemes] = []
    for bracketed, written in re.findall(r"\[([^]]*)\]|([^\s[]+)", text):
        syllables = unaccented(written).split("-")
        if bracketed.strip():
            words.append(read_phonemes(bracketed))
        elif len(syllables) > 1 and all(re.fullmatch("[A-Za-z]+", each) for each in syllables):
            words.append(english.respelled(syllables))
        else:
            at = 0
            while at < len(written):
                at, said = english.read_at(written, at, len(written))
                words += [english.pronounce(each) for each in said if each[0].isalpha()]
    if not words:
        raise GloveTalkError(f"there is nothing to say in {saying!r}")
    return words

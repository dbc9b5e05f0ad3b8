"""The player's own pronunciations. Each language has one file, which its texts are read with."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from glovetalk_ros.languages import own_file_name
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.performer.characters import LONGEST_WORD, clean, unaccented
from glovetalk_ros.performer.ipa import read_brackets
from glovetalk_ros.performer.phonemes import Phonemes, are_phonemes, read_phonemes
from glovetalk_ros.performer.readers import reader_of
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir
from glovetalk_ros.support.stored import Content, StoredFile

MAX_WORDS = 5000
MAX_SAYING = 300

_PIECE = re.compile(r"[^\W_]+(?:'(?![sS]\b)[^\W_]+)*|\S")


class Vocabulary:
    """A word entered in capitals, such as US, fits only capitals. Any other fits any case."""

    def __init__(self, content: Content, sounds: Sounds | None = None) -> None:
        self._reader, self._sayings = reader_of(sounds), {}
        for word, entry in content.get("words", {}).items():
            sayings = [read_phonemes(each, sounds) for each in entry["phonemes"]]
            if not (sayings and all(sayings)):
                raise ValueError("a word has no phonemes")
            self._sayings[_key(word)] = sayings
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
                        end, sayings = (
                            end + 2,
                            [*sayings[:-1], self._reader.possessive(sayings[-1])],
                        )
                    yield start, end, sayings
                    break


def load_vocabulary(sounds: Sounds | None = None) -> Vocabulary:
    """As it is now, so that a running node follows a change."""
    path = _file(sounds).path
    try:
        status = path.stat()
    except OSError:
        return Vocabulary({})
    return _loaded(path, sounds, status.st_ino, status.st_mtime_ns, status.st_size)


def own_words(sounds: Sounds | None = None) -> dict[str, str]:
    """Each word and its saying as they were entered, in the order of the alphabet."""
    words = _file(sounds).load().get("words", {})
    return {word: words[word]["saying"] for word in sorted(words, key=str.casefold)}


def add_word(word: str, saying: str, sounds: Sounds | None = None) -> str:
    """Say `word` as `saying` from now on, and return its phonemes."""
    word, saying = " ".join(clean(word).split()), " ".join(saying.split())
    if not 0 < len(word) <= LONGEST_WORD:
        raise GloveTalkError(f"a word has from 1 to {LONGEST_WORD} letters, not {len(word)}")
    phonemes = [" ".join(each) for each in _read_saying(saying, sounds)]
    for each in phonemes if not sounds or sounds.is_english else ():
        read_phonemes(each)  # every profile reads these words, so none may need an added sound
    with _file(sounds).changing() as content:
        words = {
            old: kept for old, kept in content.get("words", {}).items() if _key(old) != _key(word)
        }
        if len(words) >= MAX_WORDS:
            raise GloveTalkError(f"you have {MAX_WORDS} words already; remove one first")
        content["words"] = words | {word: {"saying": saying, "phonemes": phonemes}}
    return " ".join(f"[{each}]" for each in phonemes)


def remove_word(word: str, sounds: Sounds | None = None) -> None:
    key = _key(" ".join(clean(word).split()))
    with _file(sounds).changing() as content:
        entered = {_key(each): each for each in content.get("words", {})}
        found = [entered[each] for each in (key, key.lower(), key.upper()) if each in entered]
        if not found:
            raise GloveTalkError(f"{word!r} is not one of your words")
        del content["words"][found[0]]


def _file(sounds: Sounds | None) -> StoredFile:
    name = own_file_name("words", sounds.language if sounds else ENGLISH)
    return StoredFile(data_dir() / name, check=partial(Vocabulary, sounds=sounds))


@lru_cache(maxsize=1)
def _loaded(path: Path, sounds: Sounds | None, *_version: int) -> Vocabulary:
    return Vocabulary(_file(sounds).load(), sounds)


def _key(word: str) -> str:
    plain = unaccented(word)
    return plain if plain.isupper() else plain.lower()


def _read_saying(saying: str, sounds: Sounds | None) -> list[Phonemes]:
    """Phonemes, syllables such as shiv-AWN, or other words."""
    if len(saying) > MAX_SAYING:
        raise GloveTalkError(f"a saying has up to {MAX_SAYING} letters, not {len(saying)}")
    text, reader = clean(saying), reader_of(sounds)
    bare = re.search(r"[A-Za-z]{2}\d| ", text) and re.search("[AEIOUaeiou]", text)
    if bare and "[" not in text and are_phonemes(text.lower(), sounds):
        return [read_phonemes(text, sounds)]
    words: list[Phonemes] = []
    for bracketed, written in re.findall(r"\[([^]]*)\]|([^\s[]+)", text):
        syllables = unaccented(written).split("-")
        if bracketed.strip():
            words += read_brackets(bracketed, sounds) or [read_phonemes(bracketed, sounds)]
        elif len(syllables) > 1 and all(re.fullmatch("[A-Za-z]+", each) for each in syllables):
            words.append(reader.respelled(syllables))
        else:
            at = 0
            while at < len(written):
                at, said = reader.read_at(written, at, len(written))
                words += [reader.pronounce(each) for each in said if each[0].isalpha()]
    if not words:
        raise GloveTalkError(f"there is nothing to say in {saying!r}")
    return words

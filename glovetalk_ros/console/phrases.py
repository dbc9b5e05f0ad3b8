"""The phrase book: its file, and the same book as plain text."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

from glovetalk_ros.console.request import MAX_TEXT_CHARACTERS
from glovetalk_ros.languages import language_file, language_names, own_file_name
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.stored import Content, StoredFile

KEYS = tuple("123456789")
FIRST_GROUP = "Everyday"
MAX_PHRASES = 2000
MAX_GROUP_CHARACTERS = 40
_HEADING = re.compile(r"#+(?:\s+|(?=[^\W\d]))(.+)")
_KEYED = re.compile(r"\[([1-9])\]\s+(.+)")


@dataclass(frozen=True)
class SavedPhrase:
    """A group holds a text only once, so the two together name a phrase."""

    text: str
    group: str = FIRST_GROUP
    key: str = ""

    def is_same(self, other: "SavedPhrase") -> bool:
        return (self.text, self.group) == (other.text, other.group)


Book = list[SavedPhrase]


def _from_slots(content: Content) -> Content:
    book: Book = []
    for key, text in sorted(content["phrases"].items()):
        if text != "":
            phrase = SavedPhrase(text, key=key)
            twice = any(map(phrase.is_same, book))
            book.append(replace(phrase, group=f"Key {key}") if twice else phrase)
    return {"phrases": list(map(asdict, book))}


def _first_phrases(language: str) -> Book:
    path = language_file(language, "phrases.txt") if language in language_names() else None
    lines = _decoded(path.read_bytes()).splitlines() if path and path.exists() else []
    return [SavedPhrase(text, group, key) for _, text, group, key in _read_lines(lines)]


def _book(content: Content, language: str) -> Book:
    if not content:
        return _first_phrases(language)
    if not all(isinstance(each, str) for fields in content["phrases"] for each in fields.values()):
        raise TypeError("a phrase, its group and its key must be text")
    return [SavedPhrase(**fields) for fields in content["phrases"]]


class PhraseFile:
    def __init__(self, folder: Path, language: str = ENGLISH) -> None:
        self.language, path = language, folder / own_file_name("phrases", language)
        self._book = partial(_book, language=language)
        self._file = StoredFile(path, upgrades=[_from_slots], check=self._book)

    def load(self) -> Book:
        return self._book(self._file.load())

    def replace(self, before: Book, after: Book) -> None:
        """Save `after`, unless another program has changed the book since it was `before`."""
        with self._file.changing() as content:
            if self._book(content) != before:
                raise GloveTalkError("The phrase book has been changed elsewhere. Reload the page.")
            content["phrases"] = list(map(asdict, after))


def checked(text: str, group: str, key: str = "", sounds: Sounds | None = None) -> SavedPhrase:
    """A phrase that can be said."""
    text, group = " ".join(text.split()), " ".join(group.split()) or FIRST_GROUP
    if len(text) > MAX_TEXT_CHARACTERS:
        raise GloveTalkError(f"a phrase has at most {MAX_TEXT_CHARACTERS} characters")
    if len(group) > MAX_GROUP_CHARACTERS:
        raise GloveTalkError(f"a group's name has at most {MAX_GROUP_CHARACTERS} characters")
    read_text(text, sounds)
    return SavedPhrase(text, group, key and choose("key", key, KEYS))


def with_phrase(book: Book, phrase: SavedPhrase, instead_of: SavedPhrase | None = None) -> Book:
    """Any other phrase on its key stays in the book, without the key."""
    place = _place(book, instead_of) if instead_of else len(book)
    others = [*book[:place], *book[place + 1 :]]
    if any(map(phrase.is_same, others)):
        raise GloveTalkError(f"That is in {phrase.group} already.")
    if len(others) >= MAX_PHRASES:
        raise GloveTalkError(f"The phrase book is full: it holds {MAX_PHRASES:,} phrases.")
    others = [replace(x, key="") if x.key and x.key == phrase.key else x for x in others]
    return [*others[:place], phrase, *others[place:]]


def without_phrase(book: Book, phrase: SavedPhrase) -> Book:
    place = _place(book, phrase)
    return [*book[:place], *book[place + 1 :]]


def _place(book: Book, phrase: SavedPhrase) -> int:
    for place, each in enumerate(book):
        if each.is_same(phrase):
            return place
    raise GloveTalkError("That phrase is no longer in the book.")


def to_text(book: Book) -> str:
    """`# Group` lines, each over its phrases. `[1]` before a phrase is its key."""
    lines = []
    for group in dict.fromkeys(each.group for each in book):
        lines += ["", f"# {group}"]
        for phrase in (each for each in book if each.group == group):
            text = " ".join(phrase.text.split())
            if text.startswith("\\") or _HEADING.match(text) or _KEYED.match(text):
                text = f"\\{text}"
            lines.append(f"[{phrase.key}] {text}" if phrase.key else text)
    return "".join(f"{line}\n" for line in lines[1:])


def with_text(book: Book, content: bytes, sounds: Sounds | None = None) -> tuple[Book, list[str]]:
    """The book with a text file's new phrases, and why any line was left out. Keys stay put."""
    lines = list(_read_lines(_decoded(content).splitlines()))
    if not lines:
        raise GloveTalkError("That file holds no phrases.")
    if len(lines) > MAX_PHRASES:
        raise GloveTalkError(f"That file has over {MAX_PHRASES:,} phrases.")
    problems = []
    for number, text, group, key in lines:
        try:
            phrase = checked(text, group, "" if any(x.key == key for x in book) else key, sounds)
            if not any(map(phrase.is_same, book)):
                book = with_phrase(book, phrase)
        except GloveTalkError as error:
            problems.append(f"Line {number}: {error}")
    return book, problems


def _decoded(content: bytes) -> str:
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or text.startswith("{\\rtf"):
        raise GloveTalkError("That file is not plain text in UTF-8. Save it so, and try again.")
    return text


def _read_lines(lines: Iterable[str]) -> Iterator[tuple[int, str, str, str]]:
    group = FIRST_GROUP
    for number, line in enumerate(map(str.strip, lines), 1):
        if heading := _HEADING.match(line):
            group = heading[1]
        elif line:
            key, text = keyed.groups() if (keyed := _KEYED.match(line)) else ("", line)
            yield number, text.removeprefix("\\"), group, key

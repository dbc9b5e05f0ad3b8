"""Text to phrases of words. The marks read here mean the same in any language."""

import re
from collections.abc import Iterator
from dataclasses import replace

from glovetalk_ros.performer import english
from glovetalk_ros.performer.characters import clean
from glovetalk_ros.performer.notation import NOTES, read_notes
from glovetalk_ros.performer.phonemes import Phonemes, are_phonemes, read_phonemes
from glovetalk_ros.performer.vocabulary import load_vocabulary
from glovetalk_ros.performer.words import Phrase, Word
from glovetalk_ros.support.errors import GloveTalkError

MAX_CHARACTERS = 20_000

_STARRED = re.compile(r"(?<![\w*])(\*{1,3})([^\s*](?:[^*\n]{0,300}[^\s*])?)\1(?![\w*])")
_MARKED = re.compile(rf"\[(?P<phonemes>[A-Za-z\d ]{{1,1000}})\]|{NOTES}")
_PAUSES = (",", ".", "?")

# A word, a pause or notes. A word has no phonemes yet unless the player chose them.
Item = Word | str


def read_text(text: str) -> list[Phrase]:
    """Split text at its punctuation, and find the phonemes of every word."""
    if len(text) > MAX_CHARACTERS:
        raise GloveTalkError(f"the text has {len(text)} characters; the limit is {MAX_CHARACTERS}")
    plain, stressed = _without_stars(clean(text))
    phrases = [Phrase()]
    for at, item in _items(plain):
        words = phrases[-1].words
        if isinstance(item, Word):
            words.append(replace(item, stressed=at in stressed))
        elif words and item in _PAUSES:
            phrases[-1].mark = item
            phrases.append(Phrase())
        elif words:
            words[-1] = replace(words[-1], notes=read_notes(item))
    if not phrases[0].words:
        raise GloveTalkError(f"there is nothing to say in {text[:40]!r}")
    return [replace(each, words=_pronounced(each.words)) for each in phrases if each.words]


def _without_stars(text: str) -> tuple[str, set[int]]:
    """The text, and the places in it that were between stars."""
    before, *parts = _STARRED.split(text)
    stressed: set[int] = set()
    for inside, after in zip(parts[1::3], parts[2::3], strict=True):
        stressed.update(range(len(before), len(before) + len(inside)))
        before += inside + after
    return before, stressed


def _items(text: str) -> Iterator[tuple[int, Item]]:
    """Each item and its place. The player's own choices come before the language's rules."""
    vocabulary = load_vocabulary()
    spans: list[tuple[int, int, list[Item]]] = []
    for found in _MARKED.finditer(text):
        if not found["phonemes"]:
            spans.append((*found.span(), [found[0]]))
        elif are_phonemes(found["phonemes"]):
            spans.append((*found.span(), [Word(found[0], read_phonemes(found["phonemes"]))]))
    for start, end, sayings in vocabulary.find(text):
        spans.append((start, end, [Word(text[start:end], phonemes) for phonemes in sayings]))
    at = 0
    for start, end, items in [*sorted(spans, key=lambda span: span[0]), (len(text), 0, [])]:
        if start < at:
            continue
        while at < start:
            following, said = english.read_at(text, at, start)
            for each in said:
                if each in _PAUSES:
                    yield at, each
                else:
                    sayings = vocabulary.look_up(each) or [()]
                    yield from ((at, Word(each, phonemes)) for phonemes in sayings)
            at = following
        yield from ((start, item) for item in items)
        at = end


def _pronounced(words: list[Word]) -> list[Word]:
    def pronounced(word: Word, reading: Phonemes) -> Word:
        if word.phonemes or reading:
            return replace(word, phonemes=word.phonemes or reading)
        phonemes, held = english.pronounce(word.text), english.drawn_out(word.text)
        return replace(word, phonemes=phonemes, drawn_out=held)

    return list(map(pronounced, words, english.readings([word.text for word in words])))

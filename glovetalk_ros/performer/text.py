"""Text to phrases of words. The marks read here mean the same in any language."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer.characters import clean
from glovetalk_ros.performer.ipa import read_brackets
from glovetalk_ros.performer.notation import NOTATION, NoteTimer, check_for_slips
from glovetalk_ros.performer.readers import Reader, reader_of
from glovetalk_ros.performer.vocabulary import load_vocabulary
from glovetalk_ros.performer.words import Phrase, Word
from glovetalk_ros.support.errors import GloveTalkError

MAX_CHARACTERS = 20_000

_STARRED = re.compile(r"(?<![\w*])(\*{1,3})([^\s*](?:[^*\n]{0,300}[^\s*])?)\1(?![\w*])")
_MARKED = re.compile(rf"\[(?P<phonemes>[^][\n@]{{1,1000}})\]|{NOTATION}")
_PAUSES = (",", ".", "?")

# A word, a pause or notation. A word has no phonemes yet unless the player chose them.
Item = Word | str


def read_text(text: str, sounds: Sounds | None = None) -> list[Phrase]:
    """Split text at its punctuation, and find each word's phonemes in the sounds' language."""
    check_length(text)
    plain, stressed = _without_stars(re.sub("(?<=[A-G])♭(?=[0-9])", "b", clean(text)))
    check_for_slips(plain)
    starts = [found.start() for found in re.finditer(r"\S+", plain)]
    phrases, score = [Phrase()], NoteTimer()
    for pause, items in groupby(_items(plain, sounds), key=lambda each: each[1] in _PAUSES):
        if pause:
            if phrases[-1].words:
                phrases[-1].mark = str(next(items)[1])
                phrases.append(Phrase())
            continue
        for at, item in _pronounced(list(items), reader_of(sounds)):
            words = phrases[-1].words
            if isinstance(item, Word):
                place = bisect(starts, at) - 1
                words.append(replace(item, stressed=at in stressed, place=place, sounds=sounds))
            elif item.lower().startswith("@tempo"):
                score.set_tempo(item)
            elif item.lower().startswith("@rest"):
                if words:
                    phrases[-1].mark = ","
                    phrases.append(Phrase())
                phrases[-1].rest_s += score.rest_s(item)
            else:
                _add_notes(words, item, score)
    if not phrases[0].words:
        raise GloveTalkError(f"there is nothing to say in {text[:40]!r}")
    return _songs_apart(phrases)


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise GloveTalkError(f"the text has {len(text)} characters; the limit is {MAX_CHARACTERS}")


def _add_notes(words: list[Word], written: str, score: NoteTimer) -> None:
    """They go to all that is written since the last space, as in well-known@C4,E4."""
    first = len(words) - 1
    while first > 0 and words[first - 1].place == words[-1].place and not words[first - 1].notes:
        first -= 1
    if first < 0 or words[first].notes:
        raise GloveTalkError(f"the notes {written[:20]!r} have no word before them")
    words[first:] = score.sung(words[first:], written)


def _songs_apart(phrases: list[Phrase]) -> list[Phrase]:
    """Sung words in a row are one phrase, since they keep the beat through any punctuation."""
    parted: list[Phrase] = []
    for phrase in phrases:
        rest_s = phrase.rest_s
        for sung, words in groupby(phrase.words, key=lambda word: bool(word.notes)):
            if not (sung and parted and parted[-1].words[0].notes):
                parted.append(Phrase(rest_s=rest_s))
            parted[-1].words += words
            parted[-1].mark, rest_s = ",", 0.0
        if phrase.words:
            parted[-1].mark = phrase.mark
    return parted


def _without_stars(text: str) -> tuple[str, set[int]]:
    """The text, and the places in it that were between stars."""
    before, *parts = _STARRED.split(text)
    stressed: set[int] = set()
    for inside, after in zip(parts[1::3], parts[2::3], strict=True):
        stressed.update(range(len(before), len(before) + len(inside)))
        before += inside + after
    return before, stressed


def _items(text: str, sounds: Sounds | None) -> Iterator[tuple[int, Item]]:
    """Each item and its place. The player's own choices come before the language's rules."""
    vocabulary, reader = load_vocabulary(sounds), reader_of(sounds)
    spans: list[tuple[int, int, list[Item]]] = []
    for found in _MARKED.finditer(text):
        if not found["phonemes"]:
            spans.append((*found.span(), [found[0]]))
        elif sayings := read_brackets(found["phonemes"], sounds):
            spans.append((*found.span(), [Word(found[0], phonemes) for phonemes in sayings]))
    for start, end, sayings in vocabulary.find(text):
        spans.append((start, end, [Word(text[start:end], phonemes) for phonemes in sayings]))
    at = 0
    for start, end, items in [*sorted(spans, key=lambda span: span[0]), (len(text), 0, [])]:
        if start < at:
            continue
        while at < start:
            following, said = reader.read_at(text, at, start)
            for each in said:
                if each in _PAUSES:
                    yield at, each
                else:
                    sayings = vocabulary.look_up(each) or [()]
                    yield from ((at, Word(each, phonemes)) for phonemes in sayings)
            at = following
        yield from ((start, item) for item in items)
        at = end


def _pronounced(items: list[tuple[int, Item]], reader: Reader) -> Iterator[tuple[int, Item]]:
    """Give the words between two pauses their phonemes."""
    readings = iter(reader.readings([item.text for _, item in items if isinstance(item, Word)]))
    for at, item in items:
        if not isinstance(item, Word):
            yield at, item
        elif (reading := next(readings)) or item.phonemes:
            yield at, replace(item, phonemes=item.phonemes or reading)
        else:
            phonemes, held = reader.pronounce(item.text), reader.drawn_out(item.text)
            yield at, replace(item, phonemes=phonemes, drawn_out=held)

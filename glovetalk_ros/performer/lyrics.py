"""Lyrics: written syllables are joined into words, read, and given their numbers of notes."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer.characters import clean, unaccented
from glovetalk_ros.performer.phonemes import is_vowel
from glovetalk_ros.performer.readers import Reader, reader_of
from glovetalk_ros.performer.text import check_length, read_text
from glovetalk_ros.performer.vocabulary import Vocabulary, load_vocabulary
from glovetalk_ros.performer.words import Phrase, Word

_LETTERS = r"(?:[^\W\d_]|')+"
_VOWEL_LETTERS = re.compile("[aeiouy]+", re.IGNORECASE)


@dataclass
class Piece:
    """A syllable as it is written, or more than one."""

    text: str
    note_count: int = 1


@dataclass
class Lyrics:
    phrases: list[Phrase]
    note_counts: list[int]  # of each syllable in turn; 0 shares the note before


def read_lyrics(text: str, sounds: Sounds | None = None) -> Lyrics:
    """As they are typed: each syllable has a note, and one more for each _ after it."""
    check_length(text)
    chains: list[list[Piece]] = []
    text = re.sub(r"(?<=[^\W\d])- +(?=[^\W\d])", "-", clean(text))
    for token, line_end in re.findall(r"(\S+)([^\S\n]*\n)?", text):
        chain: list[Piece] = []
        split = re.fullmatch(rf"\W*{_LETTERS}(?:[-_]+{_LETTERS})*[-_]*\W*_*", token)
        for part in re.findall("_|[^_-]+" if split else "_|[^_]+", token):
            held = chain or (chains[-1] if chains else [])
            if part == "_" and held:
                held[-1].note_count += 1
            elif chain and not any(map(str.isalnum, part)):
                chain[-1].text += part
            elif part != "_":
                chain.append(Piece(part))
        chains += [chain] * bool(chain)
        if line_end and chains:
            chains[-1][-1].text += "\n"
    return fit_lyrics(chains, sounds, typed=True)


def fit_lyrics(
    chains: list[list[Piece]], sounds: Sounds | None = None, typed: bool = False
) -> Lyrics:
    """Each chain of pieces is a word, or a few. Unless `typed`, they can have no more notes."""
    vocabulary, reader = load_vocabulary(sounds), reader_of(sounds)
    texts = [
        _joined([clean(piece.text) for piece in chain], vocabulary, reader) for chain in chains
    ]
    phrases = read_text(" ".join(texts), sounds)
    owners = [index for index, text in enumerate(texts) for _ in text.split()]
    owned: dict[int, list[Word]] = defaultdict(list)
    for phrase in phrases:
        for word in phrase.words:
            owned[owners[min(word.place, len(owners) - 1)]].append(word)

    counts: list[int] = []
    fitted: list[Word] = []
    spare = 0  # notes before the first word
    for index, chain in enumerate(chains):
        if words := owned[index]:
            wanted = len(chain) if len(chain) > 1 else 0 if typed else chain[0].note_count
            if len(words) == 1 and (len(chain) > 1 or 0 < wanted < words[0].syllable_count):
                words = [_with_syllables(words[0], wanted)]
            fitted += words
            counts += _counts(chain, sum(word.syllable_count for word in words), typed)
        elif extra := sum(piece.note_count - typed for piece in chain):
            if counts:
                counts[-1] += extra
            else:
                spare += extra
    counts[0] += spare
    in_order = iter(fitted)
    return Lyrics([replace(p, words=[next(in_order) for _ in p.words]) for p in phrases], counts)


def _joined(texts: list[str], vocabulary: Vocabulary, reader: Reader) -> str:
    """The word that pieces spell: twin-kle and lo-ove are one, and la-la and co-op are two."""
    if len(texts) == 1:
        return texts[0]

    def bare(text: str) -> str:
        return unaccented(re.sub(r"^\W+|\W+$", "", text))

    whole, apart = "".join(texts), "-".join(texts)
    if len({bare(text).lower() for text in texts}) == 1:
        return apart
    shortened = texts[0]
    for text in texts[1:]:
        shortened += text[1:] if _goes_on(shortened, text) else text
    longest = max((sum(map(is_vowel, each)) for each in reader.variants(bare(whole))), default=0)
    if longest >= len(texts) or vocabulary.look_up(bare(whole)):
        return whole
    for written in (apart, whole, shortened):
        if reader.variants(bare(written)) or vocabulary.look_up(bare(written)):
            return written
    return apart if all(reader.variants(bare(text)) for text in texts) else whole


def _goes_on(before: str, text: str) -> bool:
    return bool(_VOWEL_LETTERS.match(text)) and before[-1:].lower() == text[:1].lower()


def _with_syllables(word: Word, count: int) -> Word:
    """The pronunciation that has this many, if there is one: ev-ry, or bless-ed."""
    variants = reader_of(word.sounds).variants(word.text)
    others = (replace(word, phonemes=each) for each in variants if word.phonemes in variants)
    return next((each for each in (word, *others) if each.syllable_count == count), word)


def _counts(chain: list[Piece], syllable_count: int, typed: bool) -> list[int]:
    """Share the pieces' notes among the syllables that they turn out to have."""
    texts, counts = [piece.text for piece in chain], [piece.note_count for piece in chain]
    while len(counts) > syllable_count:
        held = (i for i in range(1, len(texts)) if _goes_on(texts[i - 1], texts[i]))
        index = next(held, len(texts) - 1)
        texts[index - 1 : index + 1] = [texts[index - 1] + texts[index]]
        counts[index - 1 : index + 1] = [counts[index - 1] + counts[index]]
    shares = [1] * len(counts)
    for _ in range(syllable_count - len(counts)):
        room = [len(_vowel_spans(text)) - share for text, share in zip(texts, shares, strict=True)]
        shares[max(range(len(room)), key=lambda index: (room[index], index))] += 1
    fitted = []
    for count, share in zip(counts, shares, strict=True):
        count += (share - 1) * typed
        fitted += [int(index < count) for index in range(share - 1)] + [max(count - share + 1, 0)]
    return fitted


def _vowel_spans(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _VOWEL_LETTERS.finditer(unaccented(text))]


def spelled_syllables(word: Word) -> list[str]:
    """A word's letters in as many parts as it has syllables, for showing. It is only a guess."""
    text, count = word.text, word.syllable_count
    spans = _vowel_spans(text)[:count]
    if len(spans) < count:
        spans = [(at, at + 1) for start, end in spans for at in range(start, end)][:count]
    if len(spans) < count:
        cuts = [round(len(text) * index / count) for index in range(1, count)]
    else:
        cuts = [(before[1] + span[0]) // 2 for before, span in pairwise(spans)]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]

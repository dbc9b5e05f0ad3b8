"""How American English is read aloud. The performer uses only the names exported here."""

import re
from functools import cache

from glovetalk_ros.performer.english import abbreviations, dates, numerals, quantities, symbols
from glovetalk_ros.performer.english.homographs import readings
from glovetalk_ros.performer.english.lexicon import (
    drawn_out,
    possessive,
    pronounce,
    respelled,
    variants,
)

__all__ = ["drawn_out", "possessive", "pronounce", "read_at", "readings", "respelled", "variants"]

# The first rule that has something to say wins.
_RULES = [
    symbols.address,
    *dates.RULES,
    *numerals.RULES,
    *quantities.RULES,
    *symbols.SIGN_RULES,
    *abbreviations.RULES,
    symbols.by_its_name,
]
_compiled = cache(re.compile)


def read_at(text: str, start: int, limit: int) -> tuple[int, list[str]]:
    """Read the next thing in cleaned text: where it ends, by `limit`, and its words and pauses."""
    for first, pattern, say in _RULES:
        if _compiled(first).match(text, start):
            match = _compiled(pattern, re.VERBOSE).match(text, start)
            if match and match.end() > limit:
                match = match.re.match(text, start, limit)
            if match and (said := say(match)) is not None:
                return match.end(), said.split()
    raise AssertionError("the last rule takes any character")

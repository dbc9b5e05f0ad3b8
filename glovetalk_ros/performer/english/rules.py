"""A reading rule: a pattern, and the words for what it matches."""

import re
from collections.abc import Callable
from typing import NamedTuple

Match = re.Match[str]

# Patterns repeat a bounded number of times and look only this far around, so reading is linear.
_NEARBY = 60


class Rule(NamedTuple):
    first: str  # what the text must start with; the pattern is not even compiled until it does
    pattern: str  # verbose
    # Words, with letters as "b.b.c." and pauses as lone marks; or None, to let the next rule try.
    say: Callable[[Match], str | None]


def rule(first: str, pattern: str) -> Callable[[Callable[[Match], str | None]], Rule]:
    return lambda say: Rule(first, pattern, say)


def before(match: Match) -> str:
    return match.string[max(match.start() - _NEARBY, 0) : match.start()]


def after(match: Match) -> str:
    return match.string[match.end() : match.end() + _NEARBY]


def word_before(match: Match) -> str:
    """The word just before, as it is written; none if punctuation comes between."""
    found = re.search(r"(?<![\w'])([\w']+) $", before(match))
    return found[1] if found else ""


def word_after(match: Match) -> str:
    found = re.match(r" ([\w']+)", after(match))
    return found[1] if found else ""


def starts_sentence(match: Match) -> bool:
    return before(match).rstrip(" \"'(")[-1:] in ("", ".", "!", "?", ":", "\n")


def full_stop(match: Match) -> str:
    """The pause for an abbreviation's dot, where that also ends a sentence."""
    ends = match[0].endswith(".") and re.match(r"[\"')]? (?:[A-Z][a-z']|[AI] )", after(match))
    return " ." if ends else ""


def letters(word: str) -> str:
    return "".join(f"{letter}." for letter in word if letter.isalpha())


def table(text: str) -> dict[str, str]:
    """Read `key|key=words, key=words`."""
    entries = (entry.strip().rpartition("=") for entry in text.split(","))
    return {key: " ".join(said.split()) for keys, _, said in entries for key in keys.split("|")}


def any_of(names: dict[str, str] | list[str]) -> str:
    """A pattern for the longest of the names that fits."""
    return "(?:" + "|".join(map(re.escape, sorted(names, key=len, reverse=True))) + ")"

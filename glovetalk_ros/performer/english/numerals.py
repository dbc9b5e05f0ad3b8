"""Numbers that count nothing: telephones, codes, ordinals, decades and Roman numerals."""

import re

from glovetalk_ros.performer.english.lexicon import look_up
from glovetalk_ros.performer.english.rules import (
    Match,
    after,
    before,
    letters,
    rule,
    starts_sentence,
    word_after,
    word_before,
)

_CODE_BEFORE = re.compile(
    r"""(?:(?i:\b(?:pin|code|passcode|password|zip|ext|extension|account|phone|tel|fax|dial|
          (?:phone|account|card|policy|order|my)\ number)\b[.:]?(?:\ is)?)|,\ [A-Z]{2})\ \#?$""",
    re.VERBOSE,
)
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_ROMAN = "M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_RULERS = set("king queen pope emperor empress tsar czar prince pharaoh".split())
_RULERS_NAMES = set(
    """alexander alfonso benedict carlos catherine charles clement constantine edward elizabeth
    felipe ferdinand francis frederick george gregory gustav henry innocent ivan james john leo
    louis mary napoleon nicholas paul peter philip pius ramses richard urban wilhelm
    william""".split()
)
_NUMBERED = set(
    """act apollo appendix article book bowl category chapter class division episode factor figure
    grade level mark page part phase psalm round scene schedule season section series stage step
    table tier title type unit vol volume war""".split()
)


def number(value: int, kind: str = "cardinal") -> str:
    """`kind` may also be "ordinal" or "year"."""
    from num2words import num2words  # slow to import, and most text has no digits

    return re.sub("[-,]", " ", num2words(value, to=kind))


def digits(run: str) -> str:
    return " ".join(number(int(digit)) for digit in run if digit.isdecimal())


def whole(written: str) -> str:
    """A count; but one with a leading zero, or too long to take in, is a code."""
    bare = re.sub("[, ]", "", written)
    longest = 18 if bare != written or bare.endswith("000") else 6
    return digits(bare) if bare[:1] in "0" or len(bare) > longest else number(int(bare))


@rule(
    r"[\d+(]",
    r"""(?: \+\d{1,3} (?=(?:[-.\ ()]{0,2}\d){7}) (?:[-.\ ()]{0,2}\d){7,13}
          | (?:1[-.\ ])? (?:\(\d{3}\)\ ?|\d{3}[-.\ ]) \d{3}[-.\ ]\d{4}
          | 0\d{2,4}(?:[-\ ]\d{3,6}){1,2} | \d{4}(?:\ \d{4}){3} | \d{1,6}(?:-\d{1,6}){2,6}
          | (?!\d\d0-\d{3}0)\d{3}-\d{4} | \d{5}-\d{4} ) (?!\d)""",
)
def telephone(match: Match) -> str | None:
    if re.fullmatch(r"\+\d+(?:\.\d+|(?: 000)+)", match[0]):
        return None
    return "plus " * match[0].startswith("+") + digits(match[0])


@rule(r"\d", r"\d{3,} (?![\w%]|[.,:/]\d)")
def code(match: Match) -> str | None:
    called = word_before(match).lower() in ("call", "called", "calling", "ring", "text")
    emergency = match[0] in ("911", "999", "112", "111", "988", "311", "411")
    alone = match[0] == "911" and not word_after(match).endswith("s")
    return (
        digits(match[0])
        if alone or (called and emergency) or _CODE_BEFORE.search(before(match))
        else None
    )


@rule(r"\d", r"\d{1,4}(?:\.\d{1,4}){2,5} (?!\d)")
def dotted(match: Match) -> str:
    parts = match[0].split(".")
    if len(parts) == 4:  # a network address
        return " dot ".join(map(digits, parts))
    if len(parts[0]) < 4 and all(len(part) == 3 for part in parts[1:]):
        return number(int("".join(parts)))
    return " point ".join(map(whole, parts))


@rule(r"\d", r"(\d{1,3}(?:,\d{3}){1,4}|\d{1,15}) \^? (?i:st|nd|rd|th)(s?)\b")
def ordinal(match: Match) -> str:
    return number(int(match[1].replace(",", "")), "ordinal") + match[2]


@rule(r"[\d']", r"('?)((?:1\d|20)?\d0)('?)s\b")
def decade(match: Match) -> str | None:
    timed = word_before(match).lower() in ("for", "wait", "in", "every", "after", "takes", "took")
    if timed and len(match[2]) == 2 and not (match[1] or match[3]):
        return None  # seconds
    return re.sub("y$", "ie", number(int(match[2]), "year")) + "s"


@rule("[IVXLCDMivx]", r"(?:[IVXLCDM]{1,15}|[ivx]{2,5}) (?![^\W_]|'(?!s\b)|[-.][A-Za-z]) ('s)?")
def roman(match: Match) -> str | None:
    written, previous = match[0].removesuffix("'s"), word_before(match)
    if not re.fullmatch(_ROMAN, written.upper()):
        return None
    values = [_ROMAN_VALUES[letter] for letter in written.upper()]
    value = sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))
    titled = bool(_RULERS & set(before(match).lower().split()[-3:-1]))
    ruler = (previous.lower() in _RULERS_NAMES or (titled and previous.istitle())) and value < 40
    numbered = previous.lower() in _NUMBERED and (value < 50 or len(written) > 2)
    if written == "I":  # far more often the pronoun: "tell Henry I called", "the part I like"
        closes = bool(match[1] or re.match(r"$|[.,;:!?)\n]| (?:of|and|is|has)\b", after(match)))
        labelled = previous.istitle() and not re.search(
            r"(?i)\b(?:the|a|that) \w+ $", before(match)
        )
        ruler &= closes or titled
        numbered &= closes or labelled or word_after(match) == "diabetes"
    if ruler:
        return f"the {number(value, 'ordinal')}{match[1] or ''}"
    if written == "IV" and not numbered:  # a drip, unless it follows a name
        named = re.search(r"[\w,] [A-Z][a-z]+ $", before(match)) and not starts_sentence(match)
        sequel = previous.istitle() and not word_after(match)
        if not (named or (sequel and previous not in ("My", "The", "An", "No"))):
            return letters(written)
    elif not numbered:
        small = len(written) > 1 and set(written) <= set("IVX") and set(written) != {"X"}
        large = len(written) > 3 and written.isupper() and not look_up(written.lower())
        if not (small or large or written in ("ii", "iii")):
            return None
    return number(value, "year" if value > 1000 else "cardinal") + (match[1] or "")


RULES = [telephone, code, dotted, ordinal, decade, roman]

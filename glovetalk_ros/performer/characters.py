"""Text as it is typed or pasted, brought to one spelling for each mark that a reader sees."""

import re
import unicodedata

from glovetalk_ros.support.errors import GloveTalkError

LONGEST_WORD = 100
# What only a transcription has: IPA's own letters, its marks of stress and length, and a few more.
IPA_LETTER = r"[\u0250-\u02b8\u02c8\u02cc\u02d0\u0361\u00e6\u00f0\u014b\u03b2\u03b8\u03c7]"

_IPA_IN_BRACKETS = re.compile(rf"(\[(?=[^][]{{0,1000}}{IPA_LETTER})(?:[^][\s]| (?! )){{1,1000}}\])")
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u00b4`\u02bb\u02bc\u02b9\u2032\u2039\u203a", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033", '"')
    | dict.fromkeys("\u2010\u2011", "-")
    | dict.fromkeys("\u00ba\u02da", "°")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | {"\u2012": "\u2013", "\u2015": "\u2014", "\u2215": "/", "\t": " ", "№": "#", "‽": "?"}
    | {"™": " trademark ", "♯": "#"}
)
_WITHOUT_MARKS = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ð": "th", "þ": "th", "đ": "d"}
    | {"\u0131": "i", "Æ": "Ae", "Œ": "Oe", "Ø": "O", "Ł": "L", "Þ": "Th", "Đ": "D", "Ð": "Th"}
)
_THOUSANDS_SPACE = re.compile(r"(?<=\d)[\u00a0\u2007\u2009\u202f](?=\d{3}(?!\d))")
_RAISED = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_SKIN_TONES = range(0x1F3FB, 0x1F400)


def clean(text: str) -> str:
    """Plain quotes, spaces and digits, with nothing invisible. 10² is 10^2, and 1½ is 1 1/2."""
    parts = _IPA_IN_BRACKETS.split(text)  # whose raised letters and marks all mean something
    parts[::2] = map(_cleaned, parts[::2])
    return "".join(parts)


def _cleaned(text: str) -> str:
    if not text.isascii():
        text = "".join(each for each in text if unicodedata.category(each) != "Cf")
        text = _THOUSANDS_SPACE.sub(",", text)
        text = re.sub("[⁰¹²³⁴-⁹]{1,3}\u2044|[¼-¾⅐-⅞]", _fraction, text)
        text = _RAISED.sub(r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text.translate(_LOOK_ALIKES))
    text = re.sub(" +", " ", "".join(map(_visible, text)))
    if long := re.search(rf"(?<![^\W_])[^\W_]{{{LONGEST_WORD + 1}}}", text):
        raise GloveTalkError(
            f"the word {long[0][:20]!r}... is too long; the limit is {LONGEST_WORD} letters"
        )
    return text


def unaccented(word: str) -> str:
    parts = unicodedata.normalize("NFD", word.translate(_WITHOUT_MARKS))
    return "".join(part for part in parts if not unicodedata.combining(part))


def _fraction(match: re.Match[str]) -> str:
    after_digit = match.string[match.start() - 1 : match.start()].isdecimal()
    return " " * after_digit + unicodedata.normalize("NFKC", match[0])


def _visible(character: str) -> str:
    if character.isascii():
        return character
    if unicodedata.category(character) in ("Mn", "Me") or ord(character) in _SKIN_TONES:
        return ""
    return str(unicodedata.decimal(character, character))

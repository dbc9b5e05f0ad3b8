"""Punctuation, signs, emoji and web addresses. What has a meaning is said, or refused by name."""

import re
import unicodedata

from glovetalk_ros.performer.english.numerals import digits, number, whole
from glovetalk_ros.performer.english.quantities import CURRENCIES, UNITS, is_sum, named
from glovetalk_ros.performer.english.rules import (
    Match,
    after,
    any_of,
    before,
    letters,
    rule,
    table,
)
from glovetalk_ros.support.errors import GloveTalkError

_SIGNS = table(
    """&=and, +|\u2795=plus, ==equals, @=at, /|\u2044=slash, \\=backslash, *=star, #=hash, ^=caret,
    ~=tilde, <=less than, >=greater than, ≤|<==less than or equal to,
    ≥|>==greater than or equal to, ≠|!==does not equal, ≈=approximately, ±|+/-|+-=plus or minus,
    \u2212|\u2796=minus, \u00d7|✖|⋅=times, ÷|\u2797=divided by, √=the square root of, ∞=infinity,
    →|->|=>|⇒|➡=to, ←|<-=left arrow, ↑=up arrow, ↓=down arrow, §=section, ¶=paragraph,
    ©=copyright, ®=registered, †=dagger, ♭=flat, ∴=therefore, ✓|✔|✅|☑=check mark,
    ✗|✘|❌=cross mark, ❤|♥|♡|<3=heart, </3=broken heart, ★|☆|⭐=star, ☺|🙂|😊|:)|:-)=smiling face,
    ☹|🙁|:(|:-(=sad face, ;)|;-)=winking face, :D|:-D=grinning face, :P|:-P|:p=tongue out,
    :'(=crying face, :/|:-/=unsure face, 👍=thumbs up, 👎=thumbs down, 👌=okay, 👋=waving hand,
    👏=clapping, 🙏=folded hands, 😂=tears of joy, 😍=heart eyes, 💯=one hundred, ☀=sun,
    ☎=telephone, ⚠=warning, ❓|❔=question mark, ❗|❕=exclamation mark, 🆘=s.o.s., ♀=female,
    ♂=male, ♪|♫=music"""
)
_IN_ADDRESSES = table(
    """.=dot, /=slash, :=colon, -=dash, _=underscore, @=at, ?=question mark, ==equals, &=and,
    #=hash, %=percent, +=plus, ~=tilde"""
)
_ENDINGS = "com org net edu gov io co uk ca de fr eu au info app dev ai tv pdf txt jpg png".split()
_SPELLED = ("www", "io", "ai", "ca", "de", "eu", "au", "us", "edu", "ac")
_EMOJI = "[\u231a-\u23ff\u2600-\u27bf\u2b05-\u2b55\U0001f300-\U0001faff]"
_FLAG_A = 0x1F1E6


@rule(
    r"[A-Za-z\d][\w.+-]{0,64}[.@:]\S",
    rf"""(?: [\w.+-]{{1,64}}@(?:[\w-]{{1,63}}\.){{1,5}}[A-Za-z]{{2,24}}\b(?!@)
           | (?i:(?:https?|ftp)://|www\.)[-\w.:]{{0,250}}\w
           | (?:[\w-]{{1,63}}\.){{1,5}}(?:{any_of(_ENDINGS)}|COM|ORG)\b )
         (?:/(?:[-\w./:@?=&\#%+~]{{0,2000}}[\w/])?)?""",
)
def address(match: Match) -> str:
    def said(part: str) -> str:
        if part.isdecimal():
            return whole(part) if len(part) < 3 else digits(part)
        spelled = part in _SPELLED or len(part) == 1
        return _IN_ADDRESSES.get(part) or (letters(part) if spelled else part)

    return " ".join(map(said, re.findall(r"\d+|[^\W\d_]+|.", match[0].lower())))


@rule(r"\^", r"\^([-\u2212+]?)(\d{1,6})(?!\.?\d)")
def power(match: Match) -> str:
    exponent = f"{'minus ' * (match[1] not in '+')}{number(int(match[2]))}"
    return {"two": "squared", "three": "cubed"}.get(exponent, f"to the power of {exponent}")


@rule(r"[-\u2013xX*:~#._eE]", r"(?s:.)")
def by_its_neighbours(match: Match) -> str | None:
    sign, left, right = match[0].lower(), before(match), after(match)
    follows_number = bool(re.search(r"""\d(?: ?(?:[cm]?m|ft|in|["'%)]))? ?$""", left))
    leads_number = bool(re.match(r" ?[-$£€(]?\.?\d", right))
    if sign == "x" and follows_number and leads_number:
        return "times" if is_sum(match) or right.count("^") else "by"
    if sign == "x" and re.search(r"\d$| $", left) and not right[:1].isalpha():
        per = "times" if left[-1:].isdigit() or re.match(r"\d\b", right) else None
        return per or (
            "times" if follows_number and re.match(" (?:a|per|daily)\\b", right) else None
        )
    if sign == "e" and left[-1:].isdigit() and re.match(r"-\d|\d+\b", right) and match[0] == "e":
        return "times ten to the power of" + " minus" * right.startswith("-")
    if sign == "*" and follows_number and leads_number:
        return "times"
    if sign == "*" and left[-1:] in "\n" and right.startswith(" "):
        return ","  # a bullet
    if (
        sign in "-\u2013"
        and leads_number
        and (follows_number or re.search(r"\d(?:st|nd|rd|th|s)$", left))
    ):
        return "minus" if is_sum(match) else "to"
    if sign == "-" and re.search(r"\b(?:[ABO]|AB|[CD])$", left) and not right[:1].isalnum():
        return "minus"  # a grade, or a blood group
    if sign == ":" and left[-1:].isdigit() and right[:1].isdigit():
        return "to"
    if sign == "~" and leads_number:
        return "to" if follows_number else "about"
    if sign == "#" and re.search(r"\b[A-G]$", left):
        return "sharp"
    if sign == "#" and (leads_number or right[:1].isalpha()):
        return "number" if leads_number else "hashtag"
    if sign == "_" and left[-1:].isalnum() and right[:1].isalnum():
        return "underscore"
    if sign == "." and re.search("[a-z]{2}$", left) and re.match("[a-z]{2}", right):
        return "dot"
    if sign == "." and left[-1:].isalnum() and right[:1].isdigit():
        return "point"
    return None


@rule("/", r"/(?=\ ?(?:day|night|week|month|year|hour|minute|second|person)\b)")
def per(match: Match) -> str | None:
    return "per" if re.search(r"\d ?\w* ?$", before(match)) else None


@rule(r"[^\w\s]", any_of(_SIGNS))
def sign(match: Match) -> str | None:
    if match[0][0] in ":;" and (after(match)[:1].isalnum() or after(match)[:1] == "/"):
        return None
    if match[0] == "<3" and re.match(r"[\d.,]\d|\d| ?(?:%|[a-z]+s\b|m[gl]\b)", after(match)):
        return "less than three" if not re.match(r"[.,]?\d", after(match)) else None
    return _SIGNS[match[0]]


@rule("[<:;]", "(?s:.)")
def not_a_face(match: Match) -> str:
    return _SIGNS.get(match[0], ",")


@rule(r"[\W_]", r"[.!?]{1,20} | [,()\[\]{}|\n\u2013\u2014•·◦▪‣●■] | -{2,20} | [-\ '\"_¿¡]")
def punctuation(match: Match) -> str:
    mark = match[0]
    if mark in "- '\"_¿¡":
        return "," if mark == "-" and before(match)[-1:] == " " == after(match)[:1] else ""
    if mark.startswith("..") and re.match(" ?[a-z]", after(match)):
        return ","
    return "?" if "?" in mark else "." if mark[0] in ".!\n" else ","


@rule("[\U0001f1e6-\U0001f1ff]", "[\U0001f1e6-\U0001f1ff]{2}")
def flag(match: Match) -> str:
    return letters("".join(chr(ord(each) - _FLAG_A + ord("a")) for each in match[0])) + " flag"


@rule("(?s:.)", "(?s:.)")
def by_its_name(match: Match) -> str:
    symbol = match[0]
    if unit := CURRENCIES.get(symbol) or UNITS.get(symbol):
        return named(unit, plural=True)
    name = unicodedata.name(symbol, "").lower()
    if re.match("greek (small|capital) letter [a-z]+$", name):
        return name.split()[-1].replace("lamda", "lambda")
    if name and re.match(_EMOJI, symbol):
        return re.sub(r"^(?:heavy|black|white) (?!heart)| (?:sign|symbol)$|[-\d]", " ", name)
    raise GloveTalkError(
        f"cannot say {symbol!r} (U+{ord(symbol):04X}, {name or 'unnamed'}); write it in words"
    )


SIGN_RULES = [power, by_its_neighbours, per, sign, not_a_face, punctuation, flag]

"""Dates and times of day. A date in figures has its month first, unless that cannot be."""

import re

from glovetalk_ros.performer.english.numerals import number
from glovetalk_ros.performer.english.quantities import UNITS
from glovetalk_ros.performer.english.rules import (
    Match,
    after,
    any_of,
    before,
    full_stop,
    letters,
    rule,
    table,
    word_after,
    word_before,
)

_MONTHS = """january february march april may june july august september october november
    december""".split()
_MONTH_NAMES = {name: month for month in _MONTHS for name in (month, month[:3])}
_MONTH_NAMES["sept"] = "september"
_DAY_NAMES = table(
    """mon=monday, tue|tues=tuesday, wed|weds=wednesday, thu|thur|thurs=thursday, fri=friday,
    sat=saturday, sun=sunday"""
)
_ALSO_WORDS = ("jan", "mar", "jun", "may", "march", "august", "wed", "sat", "sun")
_BEFORE_A_DATE = set("on by until till since from due before after dated born next last".split())
_BEFORE_A_MONTH = set("in since until early late mid next last".split())

_MONTH = rf"(?P<month>(?i:{any_of(_MONTH_NAMES)}))(?![^\W\d])"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?i:st|nd|rd|th)?"
_DAYS = rf"(?P<day>{_DAY}) (?:\ ?[-\u2013]\ ?(?P<last>{_DAY}))?"
_YEAR = r"(?:\.?,?[-\ ](?P<year>[12]\d{3})(?!\w))?"
_HALF = r"(?i:[ap](?:\.\ ?m\b\.?|m\b))"
_TIME = rf"(?:2[0-4]|[01]?\d)(?:[:.][0-5]\d(?::[0-5]\d)?)?(?!\d)(?:\ ?{_HALF})?"


def _year(written: str | None) -> str:
    if written and len(written) == 2 and written[0] == "0":
        return f"oh {number(int(written))}"
    return number(int(written), "year") if written else ""


def _days(match: Match, joint: str) -> str:
    days = re.findall(r"\d+", f"{match['day']} {match['last']}")
    return joint.join(number(int(day), "ordinal") for day in days)


def _day_first(match: Match, days: str, month: str) -> str:
    article = "" if word_before(match).lower() == "the" else "the"
    return f"{article} {days} of {month}"


@rule(r"\d", r"(\d{4}|\d\d?) ([-/.]) (\d\d?) (?:\2(\d{4}|\d\d?))? (?!\d|[-/.]\d) (T(?=\d))?")
def in_figures(match: Match) -> str | None:
    first, mark, second, third = match.groups("")[:4]
    year, month, day = (first, second, third) if len(first) == 4 else (third, first, second)
    if not third:
        dated = word_before(match).lower() in _BEFORE_A_DATE or "0" in (first[0], second[0])
        measured = word_after(match) in (*UNITS, "of", "a", "an", "cup", "inch", "to")
        if mark != "/" or not day or not dated or measured:
            return None
    elif len(year) == 1 or (mark == "." and len(year + month + day) < 6):
        return None
    day_first = int(month) > 12 and len(first) < 4
    if day_first:
        month, day = day, month
    if not (1 <= int(month) <= 12 and 1 <= int(day) <= 31):
        return None
    name, nth = _MONTHS[int(month) - 1], number(int(day), "ordinal")
    said = _day_first(match, nth, name) if day_first else f"{name} {nth}"
    return f"{said} {_year(year)} {'at' * bool(match[5])}"


@rule("[JFMASONDjfmasond]", rf"{_MONTH} \.?\ ? {_DAYS} (?![\w%]|[:.,/]\d) {_YEAR}")
def month_first(match: Match) -> str | None:
    verb = match["month"] in ("may", "march") and word_after(match).endswith("s")
    if not match["year"] and (verb or word_after(match) in UNITS):
        return None
    return f"{_MONTH_NAMES[match['month'].lower()]} {_days(match, ' to ')} {_year(match['year'])}"


@rule(r"\d", rf"{_DAYS} (?:\ of\ |[-\ ])? {_MONTH} {_YEAR} (?:\.(?=\ [a-z\d]))?")
def day_first(match: Match) -> str | None:
    if match["month"] in ("may", "march", "mar") and match["day"].isdigit() and not match["year"]:
        return None
    said = _day_first(match, _days(match, " to the "), _MONTH_NAMES[match["month"].lower()])
    return f"{said} {_year(match['year'])}"


@rule("[JFMASONDTWjfmasondtw]", rf"(?i:({any_of(_MONTH_NAMES | _DAY_NAMES)})) (?![\w']) \.?")
def short_name(match: Match) -> str | None:
    name, previous = match[1].lower(), word_before(match).lower()
    said = (_MONTH_NAMES | _DAY_NAMES)[name]
    if said == name:
        return None
    if name in _ALSO_WORDS:
        led = previous in (_BEFORE_A_MONTH if name in _MONTH_NAMES else {*_BEFORE_A_DATE, "every"})
        names = rf"(?i:{any_of(_MONTH_NAMES | _DAY_NAMES)})"
        listed = re.match(rf",? \d|(?:,? |[-\u2013/]){names}\b", after(match))
        ranged = re.search(rf"\b{names}\.?(?:[-\u2013/]| to |, )$", before(match))
        if not (led or ranged or (listed and match[1].istitle())):
            return None
    if re.match(rf"[-\u2013](?i:{any_of(_MONTH_NAMES | _DAY_NAMES)})", after(match)):
        return f"{said} to"
    return (
        said
        if re.match(rf" (?i:{any_of(_MONTH_NAMES)})\b", after(match))
        else said + full_stop(match)
    )


def _time(written: str) -> str:
    hour, *rest = map(int, re.findall(r"\d+", written))
    half = letters(written)
    minute, second = (*rest, 0, 0)[:2]
    said = number(hour)
    if minute:
        said += f" {'oh ' * (minute < 10)}{number(minute)}"
    elif rest and not half:
        said += " o'clock" if 1 <= hour <= 12 else " hundred"
    if second:
        said += f" and {number(second)} second{'s' * (second > 1)}"
    return f"{said} {half}"


@rule(r"\d", rf"({_TIME}) (?:\ ?[-\u2013]\ ?({_TIME}))? (?![:.]?\d) (\ o'clock)?")
def time_of_day(match: Match) -> str | None:
    if not re.search("[:mM]", match[0]):
        return None
    said = " to ".join(_time(each) for each in (match[1], match[2]) if each)
    return said + " o'clock" * bool(match[3] and "o'clock" not in said) + full_stop(match)


RULES = [in_figures, month_first, day_first, short_name, time_of_day]

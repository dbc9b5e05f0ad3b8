"""Numbers, times, amounts and measures, written out as words."""

import re

# Part of a verbose pattern. `written_out` takes a match of any of its alternatives.
PATTERN = r"""
    (?P<telephone> \b\d{3}[-.]\d{3}[-.]\d{4}\b | \b\d{3}-\d{4}(?<!00)\b
      | (?<=(?i:call|dial)\ ) (?:911|999|112)\b )
  | (?P<share>(?<![\d/]) [1-9][/\u2044][2-8] (?![\d/]))
  | (?P<decade>\b(?:1\d|20)?\d0)'?s\b
  | (?: (?P<clock>\b[0-2]?\d:[0-5]\d(?!\d))
      | (?P<minus>(?<![\w-])-)? (?P<currency>[$£€])?
        (?P<whole>\d{1,3}(?:,\d{3})+(?!\d) | \d+ | (?<![\w.])(?=\.\d))
        (?:\.(?P<fraction>\d+))? (?P<ordinal>(?:st|nd|rd|th)\b)? )
    (?: \ ?(?P<measure>(?i:[ap]m|mg|kg|ml|mm|cm|km|lbs?|oz|mph|mins?|hrs?))\b
      | (?P<to>(?<!-\d)(?<!-\d\d)[-\u2013](?=[1-9][\d:.,]*(?![\d-]))) )?
"""

_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}
_MEASURES = {
    "mg": "milligram",
    "kg": "kilogram",
    "ml": "milliliter",
    "mm": "millimeter",
    "cm": "centimeter",
    "km": "kilometer",
    "lb": "pound",
    "oz": "ounce",
    "mph": "mile",
    "min": "minute",
    "hr": "hour",
}


def written_out(token: re.Match[str]) -> str:
    if token["telephone"]:
        return _digits(re.sub(r"\D", "", token["telephone"]))
    if token["share"]:
        count, parts = int(token["share"][0]), int(token["share"][2])
        if count >= parts:
            return f"{_spoken(count)} {_spoken(parts)}"
        part = {2: "half", 4: "quarter"}.get(parts) or _spoken(parts, "ordinal")
        return f"{_spoken(count)} {part}{'s' * (count > 1)}"
    if token["decade"]:
        return re.sub("y$", "ie", _spoken(int(token["decade"]), "year")) + "s"
    measure = (token["measure"] or "").lower().removesuffix("s")
    if token["clock"]:
        said = _clock(token["clock"], on_the_hour="" if measure else "o'clock")
    else:
        said = _amount(token, may_be_year=not measure)
    if measure in _MEASURES:
        plural = token["whole"] != "1" or bool(token["fraction"])
        return f"{said} {_MEASURES[measure]}{'s' * plural}{' an hour' * (measure == 'mph')}"
    return f"{said} {'.'.join(measure)}" if measure else f"{said} to" if token["to"] else said


def _spoken(number: int, kind: str = "cardinal") -> str:
    from num2words import num2words  # slow to import, and most text has no digits

    return str(num2words(number, to=kind))


def _digits(run: str) -> str:
    return " ".join(_spoken(int(digit)) for digit in run)


def _clock(time: str, on_the_hour: str) -> str:
    hour, minute = map(int, time.split(":"))
    return f"{_spoken(hour)} {'oh ' * (minute < 10) + _spoken(minute) if minute else on_the_hour}"


def _amount(token: re.Match[str], may_be_year: bool) -> str:
    whole, fraction = token["whole"].replace(",", ""), token["fraction"]
    unit = _CURRENCIES.get(token["currency"], "")
    grouped = "," in token["whole"]
    # Codes and telephone numbers are read digit by digit.
    if not whole or whole[0] == "0" or len(whole) > (18 if grouped or unit else 6):
        said = _digits(whole)
    elif token["ordinal"]:
        said = _spoken(int(whole), "ordinal")
    else:
        year = may_be_year and 1100 <= int(whole) < 2100 and not (grouped or fraction or unit)
        said = _spoken(int(whole), "year" if year else "cardinal")
    unit += "s" * bool(unit and whole != "1")
    if unit and fraction and len(fraction) == 2:
        said += f" {unit} {_spoken(int(fraction)) if int(fraction) else ''}"
    else:
        said += f" point {_digits(fraction)} {unit}" if fraction else f" {unit}"
    return f"minus {said}" if token["minus"] else said

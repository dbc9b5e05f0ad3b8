"""Spanish numbers, times and amounts in words."""

import re

_SMALL = """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro
    veinticinco veintiséis veintisiete veintiocho veintinueve""".split()
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa".split()
_HUNDREDS = """ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos
    ochocientos novecientos""".split()
_ORDINALS = "primer segund tercer cuart quint sext séptim octav noven".split()
_ORDINAL_TENS = "décim vigésim trigésim cuadragésim quincuagésim sexagésim septuagésim".split()
_ORDINAL_TENS += "octogésim nonagésim centésim".split()
_MONTHS = """enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre
    diciembre""".split()
_UNITS = {
    "€": "euro euros",
    "$": "dólar dólares",
    "£": "libra libras",
    "°": "grado grados",
    "km": "kilómetro kilómetros",
    "m": "metro metros",
    "cm": "centímetro centímetros",
    "kg": "kilo kilos",
    "g": "gramo gramos",
    "mg": "miligramo miligramos",
    "l": "litro litros",
    "ml": "mililitro mililitros",
    "h": "hora horas",
    "min": "minuto minutos",
}
_FEMININE = r"(?!(?:días?|mapas?|\w+[eao]mas?|para|hasta)\b)\w+(?:as?|ión|iones|dad(?:es)?)|"
_FEMININE += "vez|veces|noches?|tardes?|mujer(?:es)?|manos?|calles?|partes?|llaves?|fotos?"
_NO_NOUN = "a al con de del e en entre es hasta la las los más menos o para por que son u y".split()
_MOST_DIGITS = 12

_DATE = re.compile(r"(0?[1-9]|[12]\d|3[01])/(0?[1-9]|1[0-2])/(\d{4})(?!\d)")
_TIME = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)(?![\d:])(?: ?h\b)?")
_ORDINAL = re.compile(
    r"(?P<number>100|[1-9]\d?)(?P<dot>\.)?(?P<ending>°(?! ?[CF]\b)|(?:e?r|[dtmvn])?[oa]\b|er\b)"
)
_NUMERO = re.compile(r"[nN]\.?°")
# People type the ordinal's sign and the degree's for each other, so the words around them decide.
_BEFORE_ORDINAL = re.compile(r"(?i)\b(?:el|del|al|su|mi|tu|piso)\s$")
_BEFORE_DEGREES = re.compile(r"(?i)\b(?:hace|hacía|hará|a|de|hay|los|unos|y|entre|son)\s$")
_AFTER_DEGREES = re.compile(r" (?:bajo|sobre|cent|[Cc]elsius|de temp|más|menos)")
_AMOUNT = re.compile(
    r"(?P<minus>(?<![\w.,])[-\u2212])?(?:(?P<coin>[$€£]) ?)?"
    r"(?P<whole>[1-9]\d{0,2}(?:\.\d{3})+(?!\d)|[1-9]\d{0,2}(?:,\d{3}){2,}(?!\d)|\d+)"
    r"(?:(?P<point>[.,])(?P<part>\d+))?"
    r"(?: ?(?P<unit>[$€£]|°(?=C?\b|\W|$)|(?:km|cm|kg|mg|ml|min|[mglh])\b)(?:(?<=°) ?C\b)?)?"
)


def read_number(text: str, start: int, limit: int) -> tuple[int, str] | None:
    """Where a number that starts here ends, and its words."""
    if found := _DATE.match(text, start, limit):
        day, month, year = map(int, found.groups())
        return found.end(), f"{cardinal(day)} de {_MONTHS[month - 1]} de {cardinal(year)}"
    if found := _TIME.match(text, start, limit):
        hour, minutes = map(int, found.groups())
        past = f"y {cardinal(minutes)}" if minutes else "en punto"
        return found.end(), f"{_before('horas', cardinal(hour))} {past}"
    if found := _NUMERO.match(text, start, limit):
        return found.end(), "número"
    if (found := _ORDINAL.match(text, start, limit)) and not _is_degrees(found):
        return found.end(), _ordinal(found)
    if found := _AMOUNT.match(text, start, limit):
        return found.end(), "menos " * bool(found["minus"]) + _amount(found)
    return None


def cardinal(number: int) -> str:
    if number < 30:
        return _SMALL[number]
    if number < 100:
        head, rest = _TENS[number // 10 - 3] + " y" * bool(number % 10), number % 10
    elif number < 1000:
        head, rest = "cien" if number == 100 else _HUNDREDS[number // 100 - 1], number % 100
    elif number < 10**6:
        count, rest = divmod(number, 1000)
        head = "mil" if count == 1 else f"{_before('mil', cardinal(count))} mil"
    else:
        count, rest = divmod(number, 10**6)
        head = "un millón" if count == 1 else f"{_before('millones', cardinal(count))} millones"
    return f"{head} {cardinal(rest)}" if rest else head


def _is_degrees(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - 10, 0) : found.start()]
    if found["ending"] != "°" or found["dot"] or _BEFORE_ORDINAL.search(before):
        return False
    told = _BEFORE_DEGREES.search(before) or _AFTER_DEGREES.match(found.string, found.end())
    return bool(told) or int(found["number"]) > 10


def _ordinal(found: re.Match[str]) -> str:
    tens, units = divmod(int(found["number"]), 10)
    stems = [_ORDINAL_TENS[tens - 1]] * bool(tens) + [_ORDINALS[units - 1]] * bool(units)
    vowel = "a" if found["ending"].endswith("a") else "o"
    words = " ".join(stem + vowel for stem in stems)
    is_short = found["ending"] == "er" or _noun_after(found)
    return re.sub("(?<=er)o$", "", words) if is_short else words


def _noun_after(found: re.Match[str]) -> str:
    word = re.match(r" ([^\W\d]{2,})", found.string[found.end() : found.end() + 40])
    return word[1].lower() if word and word[1].lower() not in _NO_NOUN else ""


def _amount(found: re.Match[str]) -> str:
    whole, part, sign = re.sub(r"\D", "", found["whole"]), found["part"], found["coin"]
    words, sign = _digits(whole), sign or found["unit"]
    one, many = _UNITS[sign].split() if sign else ("", "")
    has_cents = part and len(part) == 2 and sign in ("€", "$", "£")
    if part and not has_cents:
        return f"{words} {'coma' if found['point'] == ',' else 'punto'} {_digits(part)} {many}"
    if sign:
        of = "de " * words.endswith(("millón", "millones"))
        cents = f" con {cardinal(int(part))}" if part and int(part) else ""
        return f"{_before(many, words)} {of}{one if whole == '1' else many}{cents}"
    return _before(noun, words) if (noun := _noun_after(found)) else words


def _digits(written: str) -> str:
    if written.startswith("0") or len(written) > _MOST_DIGITS:
        return " ".join(_SMALL[int(digit)] for digit in written)
    return cardinal(int(written))


def _before(noun: str, words: str) -> str:
    """A number agrees with what it counts: un libro, veintiuna casas, doscientas veces."""
    if re.fullmatch(_FEMININE, noun):
        return re.sub("uno$", "una", re.sub("ientos(?!.*millones)", "ientas", words))
    return re.sub("uno$", "un", re.sub("veintiuno$", "veintiún", words))

"""Counts, fractions and ranges, with their signs, money and units."""

import re

from glovetalk_ros.performer.english.numerals import digits, number, whole
from glovetalk_ros.performer.english.rules import (
    Match,
    after,
    any_of,
    before,
    full_stop,
    rule,
    table,
    word_after,
    word_before,
)

# A star stands for the plural's s.
UNITS = table(
    """\u03bcg|ug|mcg=microgram*, ng=nanogram*, mg=milligram*, g|gm=gram*, kg|kgs=kilogram*,
    lb|lbs=pound*, oz=ounce*, fl oz|fl. oz=fluid ounce*, \u03bcl|\u03bcL=microliter*,
    ml|mL=milliliter*, cl=centiliter*, dl|dL=deciliter*, l|L=liter*, cc=c.c., gal=gallon*,
    qt=quart*, tsp=teaspoon*, tbsp|tbs=tablespoon*, nm=nanometer*, \u03bcm=micrometer*,
    mm=millimeter*, cm=centimeter*, m=meter*, km|kms=kilometer*, ft=foot, yd|yds=yard*, mi=mile*,
    sq ft|sq. ft|sqft=square foot, sq m=square meter*, sq km=square kilometer*,
    sq mi=square mile*, ns=nanosecond*, \u03bcs=microsecond*, ms=millisecond*,
    s|sec|secs=second*, min|mins=minute*, h|hr|hrs=hour*, wk|wks=week*, mo|mos=month*,
    yr|yrs=year*, y/o=year* old, mph=mile* an hour, kph|kmh=kilometer* per hour,
    mpg=mile* per gallon, bpm=beat* per minute, rpm=r.p.m., wpm=word* per minute,
    fps=frame* per second, Hz|hz=hertz, kHz|khz=kilo hertz, MHz|mhz=megahertz,
    GHz|ghz=gigahertz, dB|db=decibel*, mV=milli volt*, V=volt*, kV=kilo volt*, mA=milli amp*,
    mAh=milli amp hour*, mW=milli watt*, W=watt*, kW|kw=kilowatt*, MW=megawatt*,
    kWh|kwh=kilowatt hour*, \u03a9=ohm*, k\u03a9=kilo ohm*, kJ=kilo joule*, cal=calorie*,
    kcal=kilo calorie*, kPa=kilo pascal*, psi=p.s.i., mmHg|mmhg|mm Hg=millimeter* of mercury,
    mol=mole*, mmol=milli mole*, \u03bcmol=micro mole*, mEq|meq=milli equivalent*,
    IU|iu=international unit*, ppm=part* per million, kB|kb=kilobyte*, MB|mb=megabyte*,
    GB|gb=gigabyte*, TB|tb=terabyte*, kbps=kilobit* per second, Mbps|mbps=megabit* per second,
    Gbps|gbps=gigabit* per second, %=percent, ‰=per thousand, °=degree*,
    °C|° C|°c=degree* celsius, °F|° F|°f=degree* fahrenheit, °N=degree* north,
    °S=degree* south, °E=degree* east, °W=degree* west, ¢=cent*, pt|pts=point*, pcs=piece*"""
)
CURRENCIES = table(
    """$|USD=dollar*, US$=u.s. dollar*, C$|CA$|CAD=canadian dollar*, A$|AU$|AUD=australian dollar*,
    £|GBP=pound*, €|EUR=euro*, ¥|JPY=yen, ₹|INR=rupee*, ₩=won, ₽=ruble*, ₪=shekel*, ₱=peso*,
    ₺=lira, ₿=bitcoin, CHF=swiss franc*"""
)
_SCALES = table(
    """k|thousand=thousand, m|mn|mil|million=million, b|bn|billion=billion, t|tn|trillion=trillion,
    hundred=hundred"""
)
_PERIODS = table(
    """d|day=day, night=night, week=week, month=month, year=year, hour=hour, minute=minute,
    second=second, dose=dose, person=person, head=head, gallon=gallon, liter=liter, mile=mile"""
)
_SIGNS = {"-": "minus", "\u2212": "minus", "\u2013": "minus", "+": "plus"}
_NOT_PLURALS = set("was is has as his its this us does yes always".split())

_VALUE = r"""(?: (?:\d{1,3}[-\ ])? \d{1,3}[/\u2044]\d{1,4} (?![\d/]|\.\d)
    | (?: \d{1,3}(?:,\d{3}){1,6}(?!\d) | \d\d?(?:,\d\d){1,3},\d{3}(?!\d)
        | \d{1,3}(?:(?:\ \d{3}){2,4}|\ 0\d\d)(?!\d) | \d+ ) (?:\.\d+)?
    | (?<![\w.])\.\d+ )"""
_MONEY = any_of(CURRENCIES)
_IN_ANY_CASE = {name.lower(): unit for name, unit in UNITS.items() if name[1:] and name.isascii()}
_UNIT = rf"(?:(?ai:{any_of(_IN_ANY_CASE)})|{any_of(UNITS)})"
_DECIMAL_COMMA = r"(?<![\d,])(?:\d{1,3}(?:\.\d{3}){1,4}|\d+),\d\d?(?!,?\d)"
_POWER = r"(?:\^[23](?!\d)|(?<=m)[23]\b)?"
_PER = rf"(?:\ ?/\ ?(?:{_UNIT}|{any_of(_PERIODS)}){_POWER}(?![^\W_])){{0,3}}"
_SCALE = r"(?i:\ (?:hundred|thousand|[mb]illion|trillion|bn|mil)|bn|mn|tn|[kmbt])\b"


def named(unit: str, plural: bool) -> str:
    return (unit.replace("foot", "feet") if plural else unit).replace("*", "s" * plural)


def _unit(written: str) -> str:
    """The name of `km`, `m^2` or `s^2`."""
    name, power = re.findall(r"(.*?)\^?([23]?)$", written.strip())[0]
    unit = UNITS.get(name) or _PERIODS.get(name) or _IN_ANY_CASE[name.lower()]
    if power and unit == "second*":
        return f"{unit} {'squared' if power == '2' else 'cubed'}"
    return {"": "", "2": "square ", "3": "cubic "}[power] + unit


def _per(written: str) -> str:
    return "".join(f" per {named(_unit(each), False)}" for each in written.split("/")[1:])


def _value(written: str, year: bool = False) -> str:
    if fraction := re.fullmatch(r"(?:(\d+)[- ])?(\d+)([/\u2044])(\d+)", written):
        ones, count, mark, parts = fraction.groups()
        share = _share(int(count), int(parts), certain=mark != "/")
        if ones and " over " not in f" {share} ":
            return f"{whole(ones)} and {re.sub('^one (?=half|quarter|third)', 'a ', share)}"
        return f"{whole(ones or '')} {share}"
    ones, _, decimals = written.partition(".")
    if decimals:
        return f"{whole(ones)} point {digits(decimals)}"
    return number(int(ones), "year") if year else whole(ones)


def _share(count: int, parts: int, certain: bool) -> str:
    if (count, parts) in ((24, 7), (50, 50), (20, 20), (9, 11)):
        return f"{number(count)} {number(parts)}"
    if 0 < count < parts and (certain or parts < 10 or parts in (16, 32, 64) or count == 1):
        part = {2: "half", 4: "quarter"}.get(parts) or number(parts, "ordinal").removeprefix("one ")
        return f"{number(count)} {part}{'s' * (count > 1)}"
    score = count <= parts and parts in (5, 10, 20, 100)
    return f"{number(count)} {'out of' if score else 'over'} {number(parts)}"


def _is_plural(written: str) -> bool:
    fraction = re.fullmatch(r"(\d+)[/\u2044](\d+)", written)
    return int(fraction[1]) > int(fraction[2]) if fraction else written != "1"


def _describes(match: Match) -> bool:
    """As in "a $5 bill" and "a 10 mg dose", where the unit has no plural."""
    return word_before(match).lower() in ("a", "an") and bool(word_after(match))


def _price(written: str, currency: str, plural: bool) -> str:
    parts = re.fullmatch(r"([\d, ]*)\.(\d\d)", written)
    if not parts or not re.search("dollar|pound|euro", currency):
        bare = written.isdigit() and len(written) < 19
        return f"{number(int(written)) if bare else _value(written)} {named(currency, plural)}"
    ones, cents = int(re.sub("[, ]", "", parts[1]) or 0), int(parts[2])
    small = ("penny", "pence") if "pound" in currency else ("cent", "cents")
    change = f"{number(cents)} {small[cents > 1]}"
    if cents and not ones:
        return change
    said = f"{whole(f'{ones:,}')} {named(currency, plural and ones != 1)}"
    if cents >= 10 and "dollar" not in currency:
        return f"{said} {number(cents)}"
    return f"{said} and {change}" if cents else said


def is_sum(match: Match) -> bool:
    """Whether the text around is arithmetic, where a dash is a minus and an x is times."""
    asked = re.search(r"(?i)\bwhat(?:'s| is) $|[=+*\u00d7÷] ?$", before(match))
    return bool(asked or re.match(r"[-\d .+*/x\u00d7÷()]*(?:=|equals)", after(match)))


@rule(
    r"[-+\u2212\u2013\d.$£€¥₹₩₽₪₱₺₿]|[A-Z]{1,3}[$ \d]",
    rf"""(?P<sign>(?<![\w%)°.-])[-+\u2212\u2013])? (?:(?P<money>{_MONEY})\ ?(?P<owed>-)?)?
    (?P<low>{_DECIMAL_COMMA} (?(money)|(?=\ ?(?:{_MONEY}|{_UNIT}|[a-z]{{3,}}s)(?!\w))) | {_VALUE})
    (?: (?P<low_scale>{_SCALE})? (?P<dash>\ ?[-\u2013]\ ?|\ to\ (?=\d)) (?P=money)?
        (?P<high>{_VALUE}) )?
    (?: (?P<scale>(?(money){_SCALE}|(?:\ [mb]illion|\ thousand|bn|[kM])\b)) )?
    (?: (?P<gap>[-\ ]?) (?: (?P<paid>{_MONEY})(?!\d) | (?P<unit>{_UNIT}{_POWER}) )
        (?![^\W\d_]|['&-][A-Za-z]) (?P<dot>(?<=[a-z])\.(?=\ [a-z\d]))? )?
    (?P<per>{_PER})""",
)
def quantity(match: Match) -> str:
    low, high = match["low"], match["high"]
    if re.fullmatch(_DECIMAL_COMMA, low):
        low = low.replace(".", "").replace(",", ".")
    currency = CURRENCIES.get(match["money"] or match["paid"], "")
    unit = _unit(match["unit"]) if match["unit"] else ""
    scale, low_scale = (
        _SCALES.get((match[name] or "").strip().lower(), "") for name in ("scale", "low_scale")
    )
    following = word_after(match)
    counts = following in ("people", "feet", "men", "women", "children") or (
        following.islower() and following.endswith("s") and following not in _NOT_PLURALS
    )
    dated = not (currency or unit or scale or match["sign"] or counts) or (
        word_before(match).lower() in ("in", "since") and not (currency or unit)
    )
    years = [dated and bool(re.fullmatch(r"1[1-9]\d\d|20\d\d", each or "")) for each in (low, high)]
    plural = (
        (bool(scale) or _is_plural(high or low)) and match["gap"] != "-" and not _describes(match)
    )

    said = _SIGNS.get(match["sign"] or match["owed"], "")
    if high:
        joint = "minus" if "to" not in match["dash"] and is_sum(match) else "to"
        start = (
            _price(low, currency, True)
            if currency and "." in low and not scale
            else _value(low, years[0])
        )
        if match["low_scale"] == "m" and not currency:
            low_scale = "meters"
        said += f" {start} {low_scale} {joint}"
    if currency and not scale:
        said += f" {_price(high or low, currency, plural)}"
    else:
        year = all(years) if high else years[0]
        said += f" {_value(high or low, year)} {scale} {named(currency, plural)}"
    said += f" {named(unit, plural)}{_per(match['per'])}"
    return said + " to" * bool(
        re.match(r" ?[-\u2013] ?[$£€]?\d", after(match)) and (unit or currency)
    )


@rule(r"\d", r"""(\d{1,3}) \ ?(?:'|ft\.?|feet) \ ?(\d\d?(?:\.\d)?) (?:"|''|\ ?in\b|(?![\w.]\w))""")
def height(match: Match) -> str:
    inches = f"inch{'es' * (match[2] != '1')}" if not match[0][-1].isdigit() else ""
    feet = "feet" if inches and match[1] != "1" else "foot"
    return f"{whole(match[1])} {feet} {_value(match[2])} {inches}"


@rule(
    r"\d",
    rf"""({_VALUE}) (?: (?P<mark>["'])(?!\w) | (?P<inches>in\b|\ in(?:\.(?=\ [a-z])|(?=\ x\ )))
    | (?P<pence>p\b) | (?P<heat>\ ?[CF]\b) )""",
)
def short_unit(match: Match) -> str | None:
    """Marks and letters that are units only now and then."""
    plural = _is_plural(match[1]) and not _describes(match)
    if match["mark"] and re.search(rf"(?<!\w){match['mark']}[^{match['mark']}]*$", before(match)):
        return None  # it closes a quotation
    if match["pence"]:
        return f"{_value(match[1])} pence" if len(match[1]) < 3 else None
    if match["heat"]:
        warm = "." in match[1] or re.search(r"(?i)\b(?:temp|fever|oven|bake|heat)", before(match))
        return (
            f"{_value(match[1])} {named(UNITS['°' + match['heat'].strip()], plural)}"
            if warm
            else None
        )
    unit = named("foot", plural) if match["mark"] == "'" else "inch" + "es" * plural
    return f"{_value(match[1])} {unit}"


@rule(
    r"[^\W\d]", rf"(?P<unit>{any_of(UNITS)}{_POWER}) (?![\w']) (?P<per>{_PER}) (?:\.(?=\ [a-z]))?"
)
def lone_unit(match: Match) -> str | None:
    """A unit with no figure before it, where it can be nothing else."""
    sure = "mg mcg kg km cm ml mL lb lbs oz tsp tbsp hr hrs mins secs yr yrs mph kWh mmHg".split()
    name = match["unit"]
    if not (name in sure or (match["per"] and name != "s") or re.search(r"^\u03bc|\^", name)):
        return None
    single = word_before(match).lower() in ("a", "an", "one", "per", "each", "every")
    return named(_unit(name), not single) + _per(match["per"]) + full_stop(match)


RULES = [height, short_unit, quantity, lone_unit]

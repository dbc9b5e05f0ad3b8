"""Words: the short forms that stand for longer ones, and those that are read as letters."""

import re

from glovetalk_ros.performer.characters import unaccented
from glovetalk_ros.performer.english.lexicon import known, look_up, unstretched
from glovetalk_ros.performer.english.rules import (
    Match,
    after,
    any_of,
    before,
    full_stop,
    letters,
    rule,
    starts_sentence,
    table,
    word_after,
    word_before,
)
from glovetalk_ros.support.errors import GloveTalkError

# These lead into a name, so their dot ends nothing.
_TITLES = table(
    """mr=mister, mrs=mrs, ms=ms, mx=mix, prof=professor, sgt=sergeant, capt=captain,
    lt=lieutenant, cpl=corporal, mt=mount, vs=versus, e.g|eg=for example, i.e=that is,
    cf=compare, approx=approximately, w/=with, w/o=without, c/o=care of, b/c=because,
    attn=attention, and/or=and or, incl=including, excl=excluding, esp=especially"""
)
_TITLES_WITH_A_DOT = table(
    """rev=reverend, gen=general, col=colonel, gov=governor, sen=senator, rep=representative,
    pres=president, hon=honorable, fr=father, ft=fort, maj=major, v=versus"""
)
_BEFORE_A_NUMBER = table(
    """no=number, nos=numbers, p|pg=page, pp=pages, vol=volume, ch|chap=chapter, fig=figure,
    sec=section, ext=extension, apt=apartment, ste=suite, rm=room, fl=floor, tel=telephone,
    rte|rt=route, ca|c=circa, est=established, v|ver=version, max=maximum, min=minimum"""
)
_SHORT = table(
    """etc=etcetera, jr=junior, sr=senior, ave=avenue, blvd=boulevard, rd=road, ln=lane,
    hwy=highway, pkwy=parkway, dept=department, appt=appointment, appts=appointments,
    govt=government, inc=incorporated, ltd=limited, corp=corporation, bros=brothers,
    bldg=building, misc=miscellaneous, asst=assistant, mgr=manager, acct=account, amt=amount,
    qty=quantity, avg=average, msg=message, pls|plz=please, thx=thanks, ppl=people,
    tmrw=tomorrow, xmas=christmas, n/a=n.a., a/c=a.c., ph.d|phd=p.h.d., et al=et al, rx=r.x."""
)
_AFTER_A_NAME = table("st=street, dr=drive, ct=court, pl=place, sq=square, co=company")
_COMPASS = table(
    "N=north, S=south, E=east, W=west, NE=northeast, NW=northwest, SE=southeast, SW=southwest"
)
_STREET = r"(?:St|Ave|Rd|Blvd|Dr|Ln|Street|Avenue|Road)\b"
_NOT_NAMES = set(
    """a an and ask at but by call dear for from hello hi i in is it my near of on or our please see
    tell thank thanks that the then this to visit was we what when where with you he she they
    there turn go come meet""".split()
)
# In capitals these are still words. Any other of two or three letters is read as letters.
_SHORT_WORDS = set(
    """ace act add age ago ah aha aid aim air all am amy an and ann ant any app are arm art as ash
    ask at ate aw bad bag ban bar bat bay be bed bee beg ben bet big bin bit bob boo bow box boy
    bra bud bug bum bun bus but buy by bye cab can cap car cat cop cow cry cup cut dad dam dan day
    did die dig dim dip do dog don dot dry due dug duh dye ear eat egg eh end eve eye fan far fat
    fax fed fee few fit fix flu fly fog for fox fry fun fur gap gas gay gel get gif go god got gum
    gun gut guy gym ha had ham has hat he hen her hey hi hid him hip his hit hm hmm hop hot how hub
    hug huh hum ice if ill in ink is it its jam jar jaw jet jim job joe jog joy key kid kim kit lab
    lap law lay led lee leg let lid lie lip lit log lot low mad man map mat max may me men met mix
    mom mop mud mug mum my nah nap net new no nod nor not now nun nut odd of off oh oil ok old on
    one ooh or our out ow owe owl own pad pal pan pat pay pea pee pen per pet pie pig pin pit poo
    pop pot pub put ram ran rat raw red rib rid rip rob rod rot row rub rug run sad sam sat saw say
    sea see set sew sex she shh shy sim sin sip sir sit six ski sky so son spa spy sue sum sun tab
    tag tan tap tax tea ten the tie tim tin tip to toe tom ton too top toy try tub two ugh uh um up
    us use van vet via war was wax way we web wet who why wig win wit won wow yay yea yep yes yet
    yo you yum yup zip zoo""".split()
)
_ALWAYS_LETTERS = set(
    "als icu iv ecg ekg eeg copd aac omg idk imo fyi diy url eta ot ai www xxx aaa ieee".split()
)
_DETERMINERS = ("the", "a", "an", "our", "my", "your", "their")
_BEFORE_US = set("help with for to of let tell give join about at like not and or told".split())


def _is_shouted(match: Match) -> bool:
    near = f"{word_before(match)} {word_after(match)}"
    return near.isupper() and len(near.replace("I", "").strip()) > 0


@rule(r"[A-Za-z]", rf"(?i:({any_of(_TITLES | _SHORT)})) (?:(?<=/)|(?![^\W_]|'\w)) (\.(?!\.))?")
def short_form(match: Match) -> str | None:
    name = match[1].lower()
    capitals = re.fullmatch("[A-Z]{2,3}", match[1]) and name not in ("mrs", "etc", "vs")
    leads = (match[2] or _is_shouted(match)) and word_after(match) and name != "ms"
    if capitals and not leads:
        return None
    return _TITLES.get(name) or _SHORT[name] + full_stop(match)


@rule(r"[A-Za-z]", rf"(?i:({any_of(_BEFORE_A_NUMBER)})) (\.?) (?=\ ?\#?\d)")
def before_a_number(match: Match) -> str | None:
    name = match[1].lower()
    plain = name in ("no", "nos", "p", "c", "ca", "fig", "est", "sec", "fl", "max", "min", "ch")
    if (plain and not match[2]) or (name == "v" and not re.match(r"\d+\.\d", after(match))):
        return None
    # "No. 5 is too many" may be an answer, but not in the middle of a sentence.
    if match[1] == "no" and re.search(r"(?i)\b(?:said|say|is|oh) $", before(match)):
        return None
    return "" if name.startswith("no") and "#" in after(match)[:2] else _BEFORE_A_NUMBER[name]


@rule(r"[A-Zv]", rf"(?i:({any_of(_TITLES_WITH_A_DOT)})) \.(?=\ [A-Z])")
def title(match: Match) -> str | None:
    return None if match[1].isupper() else _TITLES_WITH_A_DOT[match[1].lower()]


@rule(r"[SDCPsd]", rf"(?i:({any_of(_AFTER_A_NAME)})) (?![^\W_]|-|'(?!s\b)) ('s)? (\.(?!\.))?")
def saint_or_street(match: Match) -> str | None:
    name, previous, following = match[1].lower(), word_before(match), word_after(match)
    if match[1].isupper() and not (name in ("st", "dr") and (match[3] or _is_shouted(match))):
        return None
    named = (previous[:1].isupper() and previous.lower() not in _NOT_NAMES) or bool(
        re.search(r"\d(?:st|nd|rd|th)? $|\d \w+ $", before(match)) and not following.istitle()
    )
    leads = following[:1].isupper() and following.lower() not in _NOT_NAMES
    numbered = re.search(r"\d\w* (?:[A-Z]\w*\.? ){1,3}$", before(match))
    if named and (not leads or numbered or following in ("Apt", "Suite", *_COMPASS)):
        return _AFTER_A_NAME[name] + (match[2] or "") + full_stop(match)
    if name == "dr":
        return "doctor" + (match[2] or "") + ("" if leads else full_stop(match))
    if name == "st":
        return "street" if previous.lower() in ("main", "high", "the") and not leads else "saint"
    return None


@rule("[NSEW]", r"([NS][EW]|[NSEW]) (?![\w']) (\.(?=\ [A-Z\d]))?")
def compass(match: Match) -> str | None:
    leads = re.search(r"\d $", before(match)) and re.match(rf" \w+ {_STREET}", after(match))
    return _COMPASS[match[1]] if leads or re.search(rf"{_STREET}\.? $", before(match)) else None


@rule(r"[A-Za-z]\.", r"[A-Za-z](?:\.[A-Za-z](?![^\W_])){1,10}\.? | [A-HJ-Z]\.(?=\ [A-Z])")
def initials(match: Match) -> str | None:
    if len(match[0]) == 2:
        in_name = word_before(match).istitle() or before(match).endswith(". ") or not before(match)
        return match[0] if in_name and word_after(match).lower() not in _NOT_NAMES else None
    return letters(match[0]) + (full_stop(match) if word_after(match).lower() in _NOT_NAMES else "")


def _is_letters(match: Match, word: str) -> bool:
    lower, previous = word.lower(), word_before(match).lower()
    if word == "A":
        article = starts_sentence(match) or _is_shouted(match) or word_after(match).istitle()
        return not (article and after(match).startswith(" ")) or after(match)[1:2] in "+=&"
    if word == "a":
        return before(match)[-1:].isdigit() or after(match)[:1] in ("+", "=", ")")
    if lower in _ALWAYS_LETTERS and (word != "Als" or not starts_sentence(match)):
        return True
    if not word.isupper() or len(word) == 1:
        return False
    if len(word) < 3 and "&" in (before(match)[-1:], after(match)[:1]):
        return True
    if word == "US":
        return previous in _DETERMINERS or not (_is_shouted(match) or previous in _BEFORE_US)
    if word in ("IT", "WHO", "OR", "AM", "LED"):
        desk = word_after(match).lower() in ("department", "support", "team", "job", "guy")
        return desk or previous in _DETERMINERS or (previous == "in" and not _is_shouted(match))
    if len(word) <= 3:
        return lower not in _SHORT_WORDS
    return len(word) == 4 and not (known(lower) or unstretched(lower) or _is_shouted(match))


@rule(r"[^\W\d_]", r"[^\W\d_]+(?:'[^\W\d_]+){0,4} (?:(?<=in)'(?!\w))?")
def word(match: Match) -> str | None:
    written = "rezumay" if match[0].lower() in ("résumé", "resumé") else unaccented(match[0])
    if not written.isascii():
        if len(written) == 1:
            return None
        raise GloveTalkError(f"cannot say {match[0]!r}: only the Latin alphabet is read")
    if written.endswith("'") and not look_up(written.lower()):
        written = written[:-1]
    plural = re.fullmatch(r"([A-Z]{2,})'?s|([A-Z]{2,})'S", written)
    if plural and _is_letters(match, stem := plural[1] or plural[2]):
        return letters(stem) + "'s"
    if "'" not in written and _is_letters(match, written):
        return letters(written)
    if re.search("[a-z][A-Z]", written) and not look_up(written.lower().removesuffix("'s")):
        parts = re.findall(r"(?:Ma?c)?[A-Z]?[a-z']+|[A-Z']+(?![a-z])", written)
        return " ".join(
            letters(part) if len(part) == 1 or (part.isupper() and len(part) < 5) else part
            for part in parts
        )
    return written


RULES = [short_form, before_a_number, title, saint_or_street, compass, initials, word]

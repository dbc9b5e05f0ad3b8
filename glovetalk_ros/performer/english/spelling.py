"""A guess at an unknown word, by the regularities of English spelling."""

import re

_C = "[b-df-hj-np-tv-xz]"
_LONG = f"(?={_C}e[sd]?$|{_C}(?:le|ing)$|tion)"  # the silent e, and endings that act like it
# The first pattern that matches at a letter wins.
_RULES = [
    (re.compile(pattern), phonemes.split())
    for pattern, phonemes in {
        "[ts]ion": "SH AH N",
        "ture": "CH ER",
        "ous$": "AH S",
        "igh": "AY",
        "uh$": "AH",
        "ih$": "IH",
        "eh$": "EH",
        "oh$": "OW",
        "t?ch": "CH",
        "sh": "SH",
        "zh": "ZH",
        "th": "TH",
        "ph": "F",
        "wh": "W",
        "^[kg]n": "N",
        "^wr": "R",
        "^ps": "S",
        "^x": "Z",
        "gh|kh": "G",
        "ng": "NG",
        "n(?=k)": "NG",
        "qu": "K W",
        "dge?|j|g(?=e$|y)": "JH",
        "s?c(?=[eiy])": "S",
        "c?k+|c+|q": "K",
        "x": "K S",
        "(?<=[bdglmnrv])s$|(?<=[bdglmnrv]e)s$": "Z",
        f"(?<={_C})le(?=s?$)": "AH L",
        "ee+|ea|ie|(?<=..)(?:ey|y|i)$|i(?=[aou])": "IY",
        "oo+|ew|ue|ui|u$": "UW",
        "ai|ay|ei|ey": "EY",
        "oa|oe|ow$|o$": "OW",
        "ou|ow": "AW",
        "oi|oy": "OY",
        "au|aw|o(?=r)": "AO",
        "[eiuy]r+(?![aeiouy])": "ER",
        "a(?=r)|a+h$|aa+|a$": "AA",
        f"(?<=[aeiouy]{_C})e(?=[sd]?$)|(?<=[aeiouy]{_C}{_C})e$|'": "",
        "y(?=[aeiou])": "Y",
        f"a{_LONG}": "EY",
        f"e{_LONG}|e$": "IY",
        f"[iy]{_LONG}|y$": "AY",
        f"o{_LONG}": "OW",
        f"u{_LONG}": "UW",
        "a": "AE",
        "e": "EH",
        "[iy]": "IH",
        "o": "AA",
        "u": "AH",
        "h+": "HH",
        **{f"{letter}+": letter.upper() for letter in "bdfglmnprstvwz"},
    }.items()
]
_REDUCED = ("AE", "EH", "AA")


def sound_out(word: str) -> tuple[str, ...]:
    """Phonemes for lower-case letters, stressed on the first syllable or the third from last."""
    phonemes: list[str] = []
    at = 0
    while at < len(word):
        end, sounds = next(
            (found.end(), sounds) for rule, sounds in _RULES if (found := rule.match(word, at))
        )
        phonemes += sounds
        at = end
    vowels = [index for index, phoneme in enumerate(phonemes) if phoneme[0] in "AEIOU"]
    for index in vowels:
        if index == vowels[max(len(vowels) - 3, 0)]:
            phonemes[index] += "1"
        else:
            phonemes[index] = "AH0" if phonemes[index] in _REDUCED else phonemes[index] + "0"
    return tuple(phonemes)

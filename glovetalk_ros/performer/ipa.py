"""IPA, as it is written between brackets."""

import re
import unicodedata

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.inventory import IPA
from glovetalk_ros.performer.characters import IPA_LETTER
from glovetalk_ros.performer.phonemes import Phonemes, are_phonemes, is_vowel, read_phonemes
from glovetalk_ros.support.errors import GloveTalkError

_STRESSES = {"\u02c8": "1", "'": "1", "\u02cc": "2"}
# Length, aspiration, ties and syllable breaks are the performer's to decide.
_PASSED_OVER = "\u02d0\u02d1:\u02b0\u0361\u035c\u203f.\u0329\u032f\u032a\u031e"
_TIES = dict.fromkeys((0x361, 0x35C))
_AS_PHONEMES = {"AX": "AH0", "H": "HH", "J": "JH"}


def read_brackets(written: str, sounds: Sounds | None) -> list[Phonemes]:
    """The words in ARPAbet or IPA, or none if this is ordinary text such as "laughs"."""
    if re.fullmatch(r"[A-Za-z\d ]+", written) and are_phonemes(written, sounds):
        return [read_phonemes(written, sounds)]
    return _read_ipa(written, sounds)


def _read_ipa(written: str, sounds: Sounds | None) -> list[Phonemes]:
    told = sounds.about if sounds else {}
    own = {_apart(about["ipa"]): name for name, about in told.items() if "ipa" in about}
    names = {symbol: name for name, symbols in IPA.items() for symbol in symbols} | own
    symbols = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    words = [re.findall(f"{symbols}|.", word) for word in _apart(written).split()]
    found = [symbol for word in words for symbol in word]
    unknown = [s for s in found if s not in names and s not in _STRESSES and s not in _PASSED_OVER]
    if not re.search(IPA_LETTER, written) and (unknown or own.keys().isdisjoint(found)):
        return []
    if unknown:
        raise GloveTalkError(
            f"the profile has no sound for {unknown[0]!r} in [{written[:40]}]; "
            "`glovetalk profiles sounds` lists its sounds, and adds one"
        )
    if all(sum(symbol in names for symbol in word) <= 1 for word in words):
        words = [found]  # a space after every sound, as ARPAbet has
    return [phonemes for word in words if (phonemes := _word(word, names, sounds))]


def _apart(written: str) -> str:
    return unicodedata.normalize("NFD", written).translate(_TIES)


def _word(symbols: list[str], names: dict[str, str], sounds: Sounds | None) -> Phonemes:
    """With no stress mark, the first full vowel has the stress."""
    phonemes = []
    stress = "1" if _STRESSES.keys().isdisjoint(symbols) else "0"
    for symbol in symbols:
        if symbol in names:
            name = names[symbol]
            (phoneme,) = read_phonemes(_AS_PHONEMES.get(name, name), sounds)
            if is_vowel(phoneme) and name != "AX":
                phoneme, stress = phoneme[:-1] + stress, "0"
            elif name == "AX" and not _STRESSES.keys().isdisjoint(symbols):
                stress = "0"
            phonemes.append(phoneme)
        else:
            stress = _STRESSES.get(symbol, stress)
    return tuple(phonemes)

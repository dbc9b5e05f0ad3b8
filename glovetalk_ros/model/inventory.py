"""The names of sounds: the built-in ones in IPA, and what a new one may be called."""

import re

from glovetalk_ros.support.errors import GloveTalkError

ENGLISH = "en"

# The first symbol is the one that is shown. The last two rows are the performer's, and in no table.
_IPA = """
    IY i, IH ɪ ᵻ, EY e eɪ, EH ɛ, AE æ, AX ə ɐ, AH ʌ, AA ɑ a ɒ, AO ɔ, UH ʊ, UW u,
    DH ð, F f, H h, L l ɫ, M m, N n, R ɹ r, S s, SH ʃ, TH θ, V v, W w, Z z, ZH ʒ, NG ŋ,
    B b, D d ɾ, G ɡ g, J dʒ ʤ, P p, T t, K k, CH tʃ ʧ,
    AY aɪ, AW aʊ, OY ɔɪ, OW oʊ o əʊ,
    ER ɝ ɚ ɜ ɜɹ ɜr, Y j
"""  # noqa: RUF001
IPA = {name: symbols for name, *symbols in map(str.split, _IPA.split(","))}
_TAKEN = "HH JH IX SP ST SK FLAP PAD PEDAL VOWEL SOUND".split()


def checked_new_name(name: str) -> str:
    """Digits are left for stress."""
    if not re.fullmatch("[A-Z]{1,6}", name):
        raise GloveTalkError(f"a sound's name is 1 to 6 letters from A to Z, not {name[:20]!r}")
    if name in IPA or name in _TAKEN:
        raise GloveTalkError(f"the name {name} is taken; give the new sound another")
    return name

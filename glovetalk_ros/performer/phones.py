"""Phonemes to timed phones: which variant of each sound is made, and for how long."""

from dataclasses import dataclass, replace
from itertools import takewhile

from glovetalk_ros.performer.movement import CONTACT_HOLD_S
from glovetalk_ros.performer.words import Phrase, Word
from glovetalk_ros.support.tables import Table

STOP_CONTACTS = {
    **{name: name.lower() for name in ("B", "D", "G", "J", "P", "T", "K", "CH")},
    "SP": "b",
    "ST": "d",
    "SK": "g",
    "FLAP": "d",  # the unaspirated ones
}
_RENAMED = {"HH": "H", "JH": "J"}
VOICELESS = {"P", "T", "K", "CH", "F", "TH", "S", "SH"}
VOICED_OBSTRUENTS = {"B", "D", "G", "J", "V", "DH", "Z", "ZH"}
_NASALS = {"M", "N", "NG"}
_FRONTING = {"Y", "T", "D", "N", "S", "Z", "SH", "CH", "J"}
_APPROXIMANTS = {"R", "L", "W", "Y"}
_PLACES = {"B": "P", "D": "T", "G": "K", "J": "T", "CH": "T", "P": "P", "T": "T", "K": "K"}
_WEAK_WORDS = set(
    """a am an and are as at be been but by can for from had has have he her him his i if in is it
    it's its me my nor of on or our she so than that the their them they to us was we were will
    with would you your""".split()
)
_WEAK_FORMS = {
    "a": "AH0",
    "an": "AH0 N",
    "and": "AE0 N D",
    "for": "F AO0 R",
    "of": "AH0 V",
    "was": "W AH0 Z",
}
_SUNG_WEAK_WORDS = ("a", "the")
_STRESSED_STRETCH = (1.2, 1.5)  # of the other sounds, and of the main vowel
_DRAWN_OUT_STRETCH = 3.0


@dataclass
class Phone:
    name: str  # a key of the style's vowels, consonants or stops
    word: Word
    stress: int = 0  # of a vowel: 0 weak, 1 main, 2 second
    vowel: bool = False
    first: bool = False  # in its word
    coda: bool = False  # a consonant with no vowel after it in its word
    context: str = (
        ""  # the part of its entry in the style, if there is one, that overrides the rest
    )
    level: float = 0.0  # of the pedal, where a note and not the stress sets it
    ends: bool = True  # a diphthong that is broken off does not turn
    stretch: float = 1.0  # of its length, in a word that is stressed or drawn out
    start_s: float = 0.0
    release_s: float = 0.0  # when a stop's contact opens; otherwise the end
    end_s: float = 0.0
    added: str = ""  # a sound of the profile's own, which follows the rules for `name`

    @property
    def sound(self) -> str:
        return self.added or self.name

    def moved(self, start_s: float, end_s: float) -> "Phone":
        """To other times. A stop that has longer stays closed for longer."""
        open_s = (self.end_s - self.release_s) * min((end_s - start_s) / self.length_s, 1.0)
        return replace(self, start_s=start_s, release_s=end_s - open_s, end_s=end_s)

    @property
    def length_s(self) -> float:
        return self.end_s - self.start_s


def phones_of(phrase: Phrase) -> list[Phone]:
    """The phrase's sounds, as they are made beside each other."""
    phones: list[Phone] = []
    for word, following in zip(phrase.words, [*phrase.words[1:], None], strict=True):
        phones += _word_phones(word, following)
    varied = []
    for index, phone in enumerate(phones):
        previous = None if phone.first else phones[index - 1]
        rest = list(takewhile(lambda each: not each.first, phones[index + 1 : index + 3]))
        varies = phone.word.is_english and not phone.added
        name = _variant(previous, phone, rest) if varies else phone.name
        context = _context(previous, phone, rest)
        varied.append(replace(phone, name=name, context=context))
    return varied


def _word_phones(word: Word, following: Word | None) -> list[Phone]:
    text, phonemes = word.text.lower(), list(word.phonemes)
    weak = word.is_english and text in (_SUNG_WEAK_WORDS if word.notes else _WEAK_WORDS)
    if weak and following and not word.stressed and len(word.notes) < 2:
        phonemes = _WEAK_FORMS.get(text, " ".join(phonemes).replace("1", "0")).split()
        if text == "the" and following.phonemes[0][-1].isdigit():
            phonemes = ["DH", "IY0"]
        elif text == "and" and not following.phonemes[0][-1].isdigit():
            phonemes.pop()
    phones, likes = [], word.sounds.added if word.sounds else {}
    for phoneme in phonemes:
        if (added := phoneme.rstrip("012")) in likes:
            stress = phoneme.removeprefix(added)
            phones.append(Phone(likes[added], word, int(stress or 0), bool(stress), added=added))
        elif phoneme[-1].isdigit():
            name = {"AH0": "AX", "IH0": "IX"}.get(phoneme, phoneme[:-1])
            phones.append(Phone(name, word, int(phoneme[-1]), vowel=True))
        else:
            phones.append(Phone(_RENAMED.get(phoneme, phoneme), word))
    phones[0].first = True
    if word.stressed:
        for phone in phones:
            phone.stretch = _STRESSED_STRETCH[phone.stress == 1]
    if word.drawn_out is not None:
        phones[word.drawn_out].stretch = _DRAWN_OUT_STRETCH
    for phone in takewhile(lambda phone: not phone.vowel, reversed(phones)):
        phone.coda = True
    return phones


def _context(previous: Phone | None, phone: Phone, rest: list[Phone]) -> str:
    if not phone.vowel:
        return "coda" if phone.coda else "clustered" if previous and not previous.vowel else ""
    if rest and rest[0].name in ("R", "L"):
        return f"before_{rest[0].name.lower()}"
    if not phone.stress:
        return "weak"
    if phone.name == "UW" and previous and previous.name in _FRONTING:
        return "fronted"
    return "before_nasal" if rest and rest[0].name in _NASALS else ""


def _variant(previous: Phone | None, phone: Phone, rest: list[Phone]) -> str:
    following = rest[0] if rest else None
    opens = following is not None and (following.vowel or following.name in _APPROXIMANTS)
    if phone.name in ("P", "T", "K") and previous and previous.name == "S" and opens:
        return "S" + phone.name
    if phone.name in ("L", "R") and previous and not (following and following.vowel):
        return "DARK_" + phone.name
    between = (
        previous and following and (previous.vowel or previous.name == "R") and following.vowel
    )
    if phone.name in ("T", "D") and between and following and following.stress == 0:
        return phone.name if [each.name for each in rest] == ["AX", "N"] else "FLAP"
    return phone.name


def time_phones(phones: list[Phone], style: Table, pace: float, start_s: float) -> None:
    """Set each phone's times, by rules of the kind in Klatt (1976)."""
    vowels = [index for index, phone in enumerate(phones) if phone.vowel]
    last_vowel = vowels[-1] if vowels else 0
    for index, phone in enumerate(phones):
        rules = style["timing"]
        before, after = phones[max(index - 1, 0) : index], phones[index + 1 : index + 4]
        if phone.vowel:
            duration_ms = style["vowels"][phone.sound]["ms"] * _vowel_share(phone, after, rules)
        else:
            group = "stops" if phone.name in STOP_CONTACTS else "consonants"
            duration_ms = style[group][phone.sound]["ms"] * _consonant_share(
                before, phone, after, rules
            )
        if index >= last_vowel:
            duration_ms *= rules["last_vowel" if phone.vowel else "last_consonant"]
        duration_s = phone.stretch * duration_ms / 1000 / pace
        open_s = 0.0
        if phone.name in STOP_CONTACTS or phone.name == "NG":
            duration_s = max(duration_s, CONTACT_HOLD_S)
        if phone.name in STOP_CONTACTS:
            open_s = _open_ms(phone, after, style) / 1000
        phone.start_s, phone.release_s = start_s, start_s + duration_s
        start_s = phone.end_s = phone.release_s + open_s


def runs_on(phone: Phone, following: Phone) -> bool:
    """Whether one closure serves two stops, as in "that day"."""
    plain = phone.name not in ("CH", "J") and not (phone.added or following.added)
    return plain and phone.name in _PLACES and _PLACES[phone.name] == _PLACES.get(following.name)


def _vowel_share(phone: Phone, after: list[Phone], rules: Table) -> float:
    share: float = (rules["weak_vowel"], 1.0, rules["second_stress"])[phone.stress]
    if phone.name in ("AX", "IX"):
        share = 1.0  # these are weak already
    if phone.stress and sum(name[-1].isdigit() for name in phone.word.phonemes) > 1:
        share *= rules["long_word"]
    coda = [each.name for each in after if each.word is phone.word]
    if not coda:
        return share * float(rules["open_syllable"])
    if coda[0] in (*_NASALS, "DARK_L", "DARK_R"):
        share *= rules["before_sonorant"]
        coda = coda[1:]
    if coda and coda[0] in VOICELESS:
        share *= rules["before_voiceless"]
    elif coda and coda[0] in VOICED_OBSTRUENTS:
        share *= rules["before_voiced"]
    return share


def _consonant_share(before: list[Phone], phone: Phone, after: list[Phone], rules: Table) -> float:
    nucleus = next((each for each in after if each.vowel and each.word is phone.word), None)
    share: float = 1.0
    if phone.coda:
        share = rules["final_stop" if phone.name in STOP_CONTACTS else "final_in_word"]
    elif nucleus and not nucleus.stress:
        share = rules["weak_onset"]
    if phone.first:
        share *= rules["word_start"]
    for neighbour in (*before, *after[:1]):
        if not neighbour.vowel:
            share *= rules["cluster" if neighbour.word is phone.word else "across_words"]
    return share


def _open_ms(phone: Phone, after: list[Phone], style: Table) -> float:
    """The time left for a stop's burst and aspiration before the next sound counts as begun."""
    open_ms: float = style["stops"][phone.sound]["open_ms"]
    if not after:
        return max(open_ms, float(style["timing"]["last_release_ms"]))
    if runs_on(phone, after[0]):
        return 0.0
    if phone.name in ("CH", "J") or after[0].vowel or after[0].name in _APPROXIMANTS | _NASALS:
        return open_ms * (1.0 if phone.first or after[0].stress else 0.75)
    return 30.0 if after[0].name in STOP_CONTACTS else min(open_ms, 20.0)

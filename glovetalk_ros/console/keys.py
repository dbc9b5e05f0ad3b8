"""Which key plays what. The page draws its keyboard and its chart from these tables."""

from collections.abc import Sequence

from glovetalk_ros.articulator.habits import gliding_keys
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.sounds import Sounds

# name: (key, a word that has the sound). A capital letter is that key with Shift.
VOWEL_KEYS = {
    "IY": ("i", "heed"),
    "IH": ("I", "hid"),
    "EY": ("E", "hay"),
    "EH": ("e", "head"),
    "AE": ("A", "had"),
    "AX": (".", "about"),
    "AH": ("O", "hut"),
    "AA": ("a", "hot"),
    "AO": ("o", "saw"),
    "UH": ("U", "hood"),
    "UW": ("u", "who"),
}
# These move over the vowel map, or close the hand, by themselves.
GLIDE_KEYS = {
    "AY": ("'", "high"),
    "OW": ("\\", "hoe"),
    "AW": ("W", "how"),
    "OY": ("H", "boy"),
    "ER": ("R", "her"),
    "Y": ("`", "yes"),
}
SHAPE_KEYS = {
    "H": ("h", "hat"),
    "F": ("f", "fan"),
    "V": ("v", "van"),
    "TH": ("q", "thin"),
    "DH": ("y", "this"),
    "S": ("s", "sip"),
    "Z": ("z", "zip"),
    "SH": ("x", "ship"),
    "ZH": (";", "vision"),
    "W": ("w", "wet"),
    "R": ("r", "red"),
    "L": ("l", "let"),
    "M": ("m", "met"),
    "N": ("n", "net"),
    "NG": ("/", "sing"),
}
STOP_KEYS = {
    "b": ("b", "bat"),
    "d": ("d", "dot"),
    "g": ("g", "got"),
    "j": ("j", "jet"),
    "p": ("p", "pat"),
    "t": ("t", "top"),
    "k": ("k", "cat"),
    "ch": ("c", "chat"),
    "ng": (",", "sing"),
}
# While held, these move the hand or the foot.
MOVE_KEYS = {
    "pedal": " ",
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "away": "ArrowUp",
    "near": "ArrowDown",
    "lower": "-",
    "higher": "=",
    "softer": "[",
    "louder": "]",
}
_BY_PHONEME = {"AH0": "AX", "HH": "H", "JH": "j"}
_USUAL = VOWEL_KEYS | GLIDE_KEYS | SHAPE_KEYS | STOP_KEYS
_SPARE_KEYS = "YXCVBNMZSDFGJKLQTP"


def sound_keys(mapping: SpeechMapping) -> dict[str, str]:
    """The key for each vowel, glide, shape and contact. One that a sound asks for comes first."""
    sounds, shapes = mapping.sounds, dict.fromkeys(mapping.hand.unit_sounds)
    names = [*mapping.vowel_map, *gliding_keys(mapping), *shapes, *STOP_KEYS]
    wishes = [(name, sounds.told(sounds.contacts.get(name, name)).get("key")) for name in names]
    wishes += [(name, _USUAL[name][0]) for name in names if name in _USUAL]
    keys: dict[str, str] = {}
    for name, key in (*wishes, *((name, key) for name in names for key in _SPARE_KEYS)):
        if key and name not in keys and key not in keys.values():
            keys[name] = key
    return keys


def example_word(name: str, sounds: Sounds) -> str:
    """For a vowel, glide, shape or contact."""
    sound = sounds.contacts.get(name, name)
    is_usual = sounds.is_english and sound == name.upper() and name in _USUAL
    return str(sounds.told(sound).get("word", _USUAL[name][1] if is_usual else ""))


def word_keys(phonemes: Sequence[str], sounds: Sounds | None = None) -> list[str]:
    """The names of the vowels, glides, shapes and contacts that play a word's sounds."""
    names = (_BY_PHONEME.get(phoneme, phoneme.rstrip("012")) for phoneme in phonemes)
    if sounds:
        return [sounds.contact_of(name) or name for name in names]
    return [name.lower() if name.lower() in STOP_KEYS else name for name in names]

"""Which key plays what. The page draws its keyboard and its chart from these tables."""

from collections.abc import Sequence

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


def word_keys(phonemes: Sequence[str]) -> list[str]:
    """The names, in the tables above, of the keys that play a word's ARPAbet sounds."""
    names = (_BY_PHONEME.get(phoneme, phoneme.rstrip("012")) for phoneme in phonemes)
    return [name.lower() if name.lower() in STOP_KEYS else name for name in names]

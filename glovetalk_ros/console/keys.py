"""Which key plays what. The page draws its keyboard and its chart from these tables."""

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

"""What a key means at its place in a word: the performer's habits, as far as they can be known."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, VOWEL, Array
from glovetalk_ros.performer.habits import BORROWED_SHAPES, habit_of, mixed_place
from glovetalk_ros.performer.phones import STOP_CONTACTS
from glovetalk_ros.support.files import CONFIG_DIR, read_yaml
from glovetalk_ros.support.tables import Table

# Both are the vowel at the player's own place. The pedal lies under whatever else is held.
PAD, PEDAL = "pad", "pedal"
# The keys for what is not one place on the vowel map.
GLIDING_VOWELS = ("AY", "AW", "OY", "OW", "ER", "Y")

# A vowel's key keeps this far inside the part of the map that is named after it.
_OWN_GROUND = 0.85
PLAYERS_PLACE, NEUTRAL_PLACE = np.array([0.0, 0.0, 1.0]), np.zeros(3)
_STEADY = {"level": 1.0, "held": 1.0, "end_ms": 30}


@cache
def built_in_touch() -> Table:
    """How the articulator times and weighs each key."""
    return read_yaml(CONFIG_DIR / "articulator.yaml")


@dataclass(frozen=True)
class KeySound:
    """One press. A place is a point on the vowel map, and how much of the player's own to add."""

    key: str
    vowel: bool
    shape: str
    contact: str
    touch: Table  # its entry in the articulator's table
    habit: Table  # and in the performer's
    start: Array | None = None
    end: Array | None = None

    @property
    def is_stop(self) -> bool:
        return self.contact not in ("", "ng")


def gliding_keys(mapping: SpeechMapping) -> list[str]:
    """All but Y are English vowels."""
    keys = GLIDING_VOWELS if mapping.sounds.is_english else ("Y",)
    return [key for key in keys if BORROWED_SHAPES.get(key, VOWEL) in mapping.hand.shapes_rad]


class Habits:
    def __init__(self, mapping: SpeechMapping, style: Table, touch: Table) -> None:
        self._mapping, self._style, self._touch = mapping, style, touch
        self._places = np.array(list(mapping.vowel_map.values()))
        shapes, gliding = mapping.hand.shapes_rad.keys(), gliding_keys(mapping)
        self.keys = {PAD, PEDAL, *mapping.vowel_map, *gliding, *shapes, *CONTACTS} - {VOWEL}

    def sound(self, key: str, word: list[KeySound]) -> KeySound:
        """`word` has the sounds that came before it."""
        table = self._touch["sounds"]
        if key in (PAD, PEDAL):
            return KeySound(key, True, VOWEL, "", _STEADY, {}, PLAYERS_PLACE)
        sounds = self._mapping.sounds
        name = sounds.contacts.get(key, key)
        vowel, contact = name in self._style["vowels"], key if key in CONTACTS else ""
        context = "coda" if any(each.vowel for each in word) else "clustered" if word else "first"
        touch = table[sounds.added.get(name, name)]
        touch = touch if vowel else touch | touch[context]
        after_s = context == "clustered" and word[-1].key == "S"
        if sounds.is_english and name in ("P", "T", "K") and after_s:
            name = f"S{name}"
            contact = sounds.contact_of(STOP_CONTACTS[name].upper()) or contact
        elif sounds.is_english and name in ("L", "R") and word and word[-1].vowel:
            name = f"DARK_{name}"
        habit = habit_of(self._style, name, "" if vowel else context)
        shape = VOWEL if contact else BORROWED_SHAPES.get(name, VOWEL if vowel else name)
        start, end = (self._place(key, habit.get(which)) for which in ("start", "end"))
        return KeySound(key, vowel, shape, contact, touch, habit, start, end)

    def _place(self, key: str, weights: dict[str, float] | None) -> Array | None:
        if weights is None:
            return None
        place = mixed_place(weights, self._mapping.vowel_map)
        if key not in self._mapping.vowel_map:
            return np.append(place, 0.0)
        # The key has also put the player's place on the vowel, and they may move on from there.
        own = np.array(self._mapping.vowel_map[key])
        offset, others = place - own, self._places - own
        crossing = 2 * others @ offset / (np.sum(others**2, axis=1) + 1e-12)
        return np.append(offset / max(crossing.max() / _OWN_GROUND, 1.0), 1.0)

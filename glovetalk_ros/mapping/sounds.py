"""The table of sounds: what the networks are trained to produce, and how sounds join."""

import re
import zlib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from glovetalk_ros.model.controls import CONTROLS, F0, HIGHEST, LOWEST, V
from glovetalk_ros.model.inventory import ENGLISH, IPA, checked_new_name
from glovetalk_ros.model.sensors import CONSONANTS, CONTACTS, VOWEL, Array
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import CONFIG_DIR, read_yaml
from glovetalk_ros.support.tables import Table, checked, leaves, overlaid

BUILT_IN_SOUNDS = CONFIG_DIR / "sounds.yaml"

VOWELS = ("IY", "IH", "EY", "EH", "AE", "AX", "AH", "AA", "AO", "UH", "UW")
STOPS = tuple(contact.upper() for contact in CONTACTS if contact != "ng")

# Each group is in the order in which the compiled mapper reads it.
STEADY = {name: (LOWEST[index], HIGHEST[index]) for index, name in enumerate(CONTROLS[:F0])}
SOURCES = {name: STEADY[name] for name in ("alf", "a1", "a2", "a3", "ahf", "v")}
# How a consonant leans toward the vowel under the hand, and how fast it comes and goes.
JOINING = {
    **dict.fromkeys(("f1_follow", "f2_follow", "f3_follow"), (0, 1.2)),
    "f3_per_f2": (-1, 1),
    **dict.fromkeys(("a2_per_khz", "a3_per_khz", "ahf_per_khz"), (-30, 30)),
    **dict.fromkeys(("f1_ms", "glide_ms", "rise_ms", "fall_ms"), (1, 80)),
    "level_lead": (0, 1),
}
STOP_TIMING = {
    "closing_ms": (5, 50),
    "burst_ms": (5, 30),
    "release_ms": (1, 150),
    "release_hold": (0, 1),
}
# The steady controls of a stop are its closure, which keeps the voicing of the sound before it.
_STOP = {
    **{key: limits for key, limits in (STEADY | JOINING).items() if key not in ("v", "level_lead")},
    **STOP_TIMING,
    "burst": SOURCES,
    "release": SOURCES,
}
_VOWEL = {name: STEADY[name] for name in CONTROLS[:V]}
RANGES: Table = {
    "version": (1, 1),
    "vowels": dict.fromkeys(VOWELS, _VOWEL),
    "consonants": dict.fromkeys((*CONSONANTS, "NG"), STEADY | JOINING),
    "stops": dict.fromkeys(STOPS, _STOP),
}
_GROUPS = {"vowels": "AX", "consonants": "H", "stops": "K"}  # and what a new sound is like at first
# What an entry may tell besides its controls, and the form that each must have.
_TOLD = {
    "like": (r"[A-Za-z]+", "a sound's name"),
    "ipa": (r"[^\s\[\]\d]{1,6}", "an IPA symbol"),
    "word": (r"[^\n]{1,30}", "a short word"),
    "key": (r"[A-Za-z,./;'`\\]", "a letter"),
    "contact": (f"(?i:{'|'.join(CONTACTS)})", f"one of {', '.join(CONTACTS)}"),
    "replaces": (f"(?i:{'|'.join(CONSONANTS)})", f"one of {', '.join(CONSONANTS)}"),
}
_TRILL = {"trill_hz": (0, 35)}
_MOST_SOUNDS = 100
_WHERE = "the table of sounds"


@dataclass(frozen=True, eq=False)
class Sounds:
    """A checked table of numbers, and what it tells `about` any sound. `data` has both."""

    table: Table
    language: str = ENGLISH
    # A checksum of each entry as it was installed. An entry with another has been edited.
    stock: str = ""
    about: dict[str, Table] = field(init=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]{1,30}", self.language):
            raise GloveTalkError(f"{self.language[:40]!r} cannot name a language")
        table, about = _checked(self.table)
        object.__setattr__(self, "table", table)
        object.__setattr__(self, "about", about)

    @classmethod
    def load(cls, path: Path = BUILT_IN_SOUNDS) -> "Sounds":
        sounds = cls(read_yaml(path))
        checksums = map(sounds._checksum, sounds.names if path == BUILT_IN_SOUNDS else ())
        return cls(sounds.data, stock=" ".join(checksums))

    @property
    def data(self) -> Table:
        """Plain data, so that a profile can store it whole."""
        return self.table | {
            group: {name: self.told(name) | entry for name, entry in self.table[group].items()}
            for group in _GROUPS
        }

    @property
    def is_english(self) -> bool:
        return self.language == ENGLISH

    @cached_property
    def names(self) -> dict[str, str]:
        """Each sound's group: vowels, consonants or stops."""
        return {name: group for group in _GROUPS for name in self.table[group]}

    @cached_property
    def added(self) -> dict[str, str]:
        """Each sound that is not built in, and the built-in one that it is like."""
        return {name: about["like"] for name, about in self.about.items() if "like" in about}

    @property
    def vowels(self) -> tuple[str, ...]:
        """Those on the map. Another language brings all of its own."""
        return tuple(name for name in self.table["vowels"] if self.is_english or name in self.added)

    @property
    def shapes(self) -> tuple[str, ...]:
        """What a shape of the right hand may stand for."""
        return (VOWEL, *self.table["consonants"])

    @cached_property
    def contacts(self) -> dict[str, str]:
        """The sound that each contact makes."""
        moved = {about["contact"]: name for name, about in self.about.items() if "contact" in about}
        return {contact: moved.get(contact, contact.upper()) for contact in CONTACTS}

    def contact_of(self, name: str) -> str:
        return next((contact for contact, made in self.contacts.items() if made == name), "")

    def playing(self, shape: str) -> str:
        """The sound that a built-in sound's hand shape makes in this language."""
        return next(
            (name for name in self.about if self.told(name).get("replaces") == shape), shape
        )

    def shape_of(self, name: str) -> str:
        """The inverse of `playing`, for a name in any letter case."""
        return str(self.told(name.strip().upper()).get("replaces", name))

    def told(self, name: str) -> Table:
        return self.about.get(name, {})

    def ipa(self, name: str) -> str:
        return str(self.told(name).get("ipa", IPA.get(name, [""])[0]))

    def vowel(self, name: str) -> Array:
        """The eight controls that the vowel network should give."""
        return np.array([self.table["vowels"][name][key] for key in CONTROLS[:V]], float)

    def consonant(self, name: str) -> Array:
        """The nine controls that the consonant network should give."""
        return np.array([self.table["consonants"][name][key] for key in CONTROLS[:F0]], float)

    def changed(self, entries: dict[str, Table]) -> "Sounds":
        """With these entries laid over the table. A new sound starts from its `like`."""
        sounds = self
        for name, entry in entries.items():
            data, like = sounds.data, name
            if name not in sounds.names or "like" in entry:
                checked_new_name(name)
                if "like" not in entry:
                    raise GloveTalkError(f"{name} is new, so say which sound it is `like`")
                like = choose(f"sound for {name} to be like:", str(entry["like"]), sounds.names)
                start = sounds.table[sounds.names[like]][like]
                entry = overlaid(start, entry | {"like": sounds.added.get(like, like)})
            group = sounds.names[like]
            if sounds.names.get(name, group) != group:
                raise GloveTalkError(f"{name} is among the {sounds.names[name]}, and {like} is not")
            if group == "stops" and name not in sounds.names and "contact" not in entry:
                raise GloveTalkError(f"{name} is a stop, so give it a `contact`")
            for other in (other for each in _GROUPS for other in data[each].values()):
                if other.get("contact") == str(entry.get("contact")).lower():
                    del other["contact"]
            data[group][name] = overlaid(data[group].get(name, {}), entry)
            sounds = Sounds(data, self.language, self.stock)
        return sounds

    def without(self, name: str) -> "Sounds":
        """Without an added sound, or with a built-in one as it is installed."""
        data, group, installed = self.data, self.names[name], Sounds.load()
        if name in self.added:
            del data[group][name]
            return Sounds(data, self.language, self.stock)
        data[group][name] = installed.table[group][name]
        return Sounds(data, self.language, f"{self.stock} {installed._checksum(name)}")

    def renewed(self) -> "Sounds":
        """With the installed numbers for every sound that has not been edited."""
        data, installed = self.data, Sounds.load()
        for name, group in installed.names.items():
            if name not in self.names or self._checksum(name) in self.stock.split():
                data[group][name] = installed.data[group][name] | self.told(name)
        return Sounds(data, self.language, installed.stock)

    def _checksum(self, name: str) -> str:
        numbers = [float(number) for _, number in leaves(self.table[self.names[name]][name])]
        return f"{zlib.crc32(f'{name} {numbers}'.encode()):08x}"


def _checked(written: Any) -> tuple[Table, dict[str, Table]]:
    """Part the numbers from what is told. An added sound takes any that it lacks from its like."""
    if not (isinstance(written, dict) and all(isinstance(written.get(g), dict) for g in _GROUPS)):
        return checked(written, RANGES, _WHERE), {}
    if sum(len(written[group]) for group in _GROUPS) > _MOST_SOUNDS:
        raise GloveTalkError(f"{_WHERE} may hold {_MOST_SOUNDS} sounds at most")
    numbers: Table = written | {group: {} for group in _GROUPS}
    about: dict[str, Table] = {}
    added = {}
    for group, usual in _GROUPS.items():
        for key, entry in written[group].items():
            name = str(key).strip().upper()
            if not isinstance(entry, dict) or name in added:
                raise GloveTalkError(f"{_WHERE} must hold {name} once, as 'key: value' pairs")
            own = {key: value for key, value in entry.items() if key not in _TOLD | _TRILL}
            told = _told(name, group, entry)
            if name in RANGES[group]:
                numbers[group][name] = own
                told.pop("like", None)
            else:
                like = told.get("like", usual)
                told["like"] = choose(f"sound for {name} to be like:", like, RANGES[group])
                added[checked_new_name(name)] = (group, own)
            about |= {name: told} if told else {}
    table = checked(numbers, RANGES, _WHERE)
    for name, (group, own) in added.items():
        like = about[name]["like"]
        where = f"{_WHERE}: {name}"
        table[group][name] = checked(own, RANGES[group][like], where, table[group][like])
    return table, about


def _told(name: str, group: str, entry: Table) -> Table:
    told = {key: entry[key] for key in _TOLD if key in entry}
    for key, value in told.items():
        if not (isinstance(value, str) and re.fullmatch(_TOLD[key][0], value)):
            raise GloveTalkError(f"{name}: {key} must be {_TOLD[key][1]}, not {value!r}")
    if "contact" in told:
        told["contact"] = told["contact"].lower()
        if group != ("consonants" if told["contact"] == "ng" else "stops"):
            raise GloveTalkError(f"{name}: the contact ng holds a consonant, and the rest a stop")
    if group != "consonants" and not entry.keys().isdisjoint(("replaces", *_TRILL)):
        raise GloveTalkError(
            f"{name}: only a consonant with a hand shape can trill, or replace one"
        )
    if "replaces" in told:
        told["replaces"] = told["replaces"].upper()
    if "trill_hz" in entry:
        told |= checked({"trill_hz": entry["trill_hz"]}, _TRILL, name)
    return told

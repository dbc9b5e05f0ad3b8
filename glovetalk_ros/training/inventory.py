"""Changing which sounds a profile has: the player's own, and those of a language."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from glovetalk_ros.languages import checked_language, language_file, read_versioned
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.model.sensors import CONSONANTS, VOWEL
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.tables import Table
from glovetalk_ros.training.fitting import VowelMap, retargeted, train_vowels
from glovetalk_ros.training.profile import Profile
from glovetalk_ros.training.vowel_map import checked_vowel_map

# Two shapes are one if they are no further apart than this share of the way to the furthest.
_SAME_SHARE = 0.1


def read_sounds(path: Path) -> dict[str, Table]:
    """A file's entries, by their names in capitals."""
    content = read_versioned(path)
    entries = content.get("sounds")
    if not (entries and isinstance(entries, dict) and len(content) == 1):
        raise GloveTalkError(f"{path} must hold 'sounds:', and under it a line for each sound")
    for name, entry in entries.items():
        if not isinstance(entry, dict):
            raise GloveTalkError(f"{path}: write {name} as in '{name}: {{like: IY, f2: 1800}}'")
    return {
        name.strip().upper(): {key.strip().lower(): value for key, value in entry.items()}
        for name, entry in entries.items()
    }


def with_sounds(profile: Profile, entries: dict[str, Table]) -> Profile:
    """With sounds added or changed. A new consonant with no `shape` waits for capture."""
    entries, places, shapes = _taken(entries, "place", "shape")
    sounds, fingers = profile.mapping.sounds.changed(entries), profile.fingers
    if any("replaces" in entry for entry in entries.values()):
        raise GloveTalkError("`replaces` is for a language; give your own sound a `shape`")
    for name, shape in shapes.items():
        if name not in sounds.table["consonants"]:
            raise GloveTalkError(f"{name} is a vowel or a stop, so it cannot have a shape")
        if not profile.suggests_shapes or name in profile.examples.sounds:
            raise GloveTalkError(f"this profile learns the shape of {name} from examples alone")
        fingers = fingers.with_shape(name, shape)
    vowel_map = profile.mapping.vowel_map | {name: _place(at) for name, at in places.items()}
    mapping = _sounding(profile.mapping, sounds, vowel_map)
    profile = replace(profile, mapping=mapping, fingers=fingers)
    if shapes:
        profile = profile.trained()
        for name in shapes:
            _check_shape(profile.mapping, name)
    return profile


def without_sound(profile: Profile, name: str) -> Profile:
    """An added sound goes, with its examples. A built-in one gets its usual numbers back."""
    mapping = profile.mapping
    name = choose("sound", name, mapping.sounds.names)
    sounds = mapping.sounds.without(name)
    if name in sounds.names:
        return replace(profile, mapping=_sounding(mapping, sounds, mapping.vowel_map))
    vowel_map = {vowel: at for vowel, at in mapping.vowel_map.items() if vowel != name}
    profile = replace(
        profile,
        examples=profile.examples.rows(profile.examples.sounds != name),
        fingers=profile.fingers.without_shape(name),
    )
    if name in mapping.hand.shapes_rad:
        return replace(profile, mapping=replace(mapping, sounds=sounds)).trained()
    return replace(profile, mapping=_sounding(mapping, sounds, vowel_map))


def in_language(mapping: SpeechMapping, language: str, moved: VowelMap) -> SpeechMapping:
    """The same hand and reach, playing a language's sounds. The player's added ones stay."""
    language = checked_language(language)
    if language == ENGLISH or not mapping.sounds.is_english:
        return mapping
    path, hand, added = language_file(language, "sounds.yaml"), mapping.hand, mapping.sounds.added
    entries = {name: entry for name, entry in read_sounds(path).items() if name not in added}
    entries, places = _taken(entries, "place")
    try:
        sounds = Sounds(mapping.sounds.changed(entries).data, language)
        names = {shape: sounds.playing(shape) for shape in CONSONANTS}
        hand = replace(
            hand,
            unit_sounds=tuple(names.get(sound, sound) for sound in hand.unit_sounds),
            shapes_rad={names.get(sound, sound): rad for sound, rad in hand.shapes_rad.items()},
        )
        vowel_map = {name: _place(at) for name, at in places.items()}
        vowel_map |= {name: at for name, at in mapping.vowel_map.items() if name in added}
        vowel_map |= {name: at for name, at in moved.items() if name in vowel_map}
        return _sounding(replace(mapping, hand=hand), sounds, vowel_map)
    except GloveTalkError as error:
        raise GloveTalkError(f"{path}: {error}") from error


def with_vowels_of(profile: Profile, language: str, moved: VowelMap) -> Profile:
    """With vowels in new places, on the map of this language alone."""
    if language == ENGLISH:
        return profile.with_vowels(moved)
    mapping = in_language(profile.mapping, language, profile.vowel_maps.get(language, {}))
    places = checked_vowel_map(mapping.vowel_map | moved, mapping.sounds.vowels)
    return replace(profile, vowel_maps=profile.vowel_maps | {language: places})


def _taken(entries: dict[str, Table], *keys: str) -> list[dict[str, Any]]:
    """The entries without these keys, and then each key's values by sound."""
    rest = {name: {k: v for k, v in e.items() if k not in keys} for name, e in entries.items()}
    return [rest, *({name: e[key] for name, e in entries.items() if key in e} for key in keys)]


def _place(written: Any) -> Any:
    try:
        return [float(each) for each in written] if isinstance(written, list) else written
    except (TypeError, ValueError):
        return written  # checking the map names the fault


def _sounding(mapping: SpeechMapping, sounds: Sounds, places: VowelMap) -> SpeechMapping:
    vowel_map, hand = checked_vowel_map(places, sounds.vowels), mapping.hand
    before, after = (each.table["consonants"] for each in (mapping.sounds, sounds))
    if any(before.get(name) != after[name] for name in hand.unit_sounds):
        hand = retargeted(hand, sounds)
    return SpeechMapping(hand, train_vowels(vowel_map, sounds), vowel_map, mapping.reach, sounds)


def _check_shape(mapping: SpeechMapping, name: str) -> None:
    hand = mapping.hand
    inputs = {sound: hand.inputs(rad) for sound, rad in hand.shapes_rad.items()}
    own = inputs.pop(name)
    gaps = {sound: np.linalg.norm(other - own) for sound, other in inputs.items()}
    least = _SAME_SHARE * max(gaps.values())
    if hand.gate(own[None])[0, 0] >= 0.5 or gaps[VOWEL] < least:
        raise GloveTalkError(
            f"the shape of {name} is too like the open hand; use the thumb, index or middle finger"
        )
    if gaps[nearest := min(gaps, key=gaps.__getitem__)] < least:
        raise GloveTalkError(f"the shape of {name} is too like that of {nearest}; choose another")

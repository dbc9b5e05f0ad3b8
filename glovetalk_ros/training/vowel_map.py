"""The places of the vowels: the built-in ones, and checking a player's own."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from glovetalk_ros.mapping.sounds import VOWELS
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import CONFIG_DIR, read_yaml
from glovetalk_ros.training.fitting import VowelMap

FURTHEST = 2.0
# Nearer than this, the vowel network cannot give each of two vowels its own sound.
LEAST_GAP = 0.12


def built_in_vowel_map() -> VowelMap:
    places = read_yaml(CONFIG_DIR / "vowel_map.yaml")["vowels"]
    return {name: (across, forward) for name, (across, forward) in places.items()}


def checked_vowel_map(places: Any, vowels: Sequence[str] = VOWELS) -> VowelMap:
    """All these vowels, each as [across, forward], and no two on top of each other."""
    given = {choose("vowel", str(name), vowels): place for name, place in places.items()}
    if missing := [name for name in vowels if name not in given]:
        raise GloveTalkError(f"the vowel map lacks a place for {', '.join(missing)}")
    if not vowels:
        raise GloveTalkError("the vowel map has no vowels")
    vowel_map = {}
    for name in vowels:
        match given[name]:
            case [int(x) | float(x), int(y) | float(y)] if abs(x) <= FURTHEST >= abs(y):
                vowel_map[name] = (float(x), float(y))
            case place:
                raise GloveTalkError(
                    f"the place of {name} must be two numbers from {-FURTHEST:g} to {FURTHEST:g},"
                    f" not {place!r}"
                )
    for first, second in itertools.combinations(vowels, 2):
        if math.dist(vowel_map[first], vowel_map[second]) < LEAST_GAP:
            raise GloveTalkError(f"{first} and {second} must be at least {LEAST_GAP} apart")
    return vowel_map

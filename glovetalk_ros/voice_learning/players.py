"""Ways to play what the speaker said. Each gives gestures, and the times of their phones."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from glovetalk_ros.articulator import Articulator
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Gestures
from glovetalk_ros.performer import built_in_style
from glovetalk_ros.performer.glove_player import GlovePlayer
from glovetalk_ros.performer.habits import PLAIN_SOUNDS
from glovetalk_ros.performer.movement import CONTACT_HOLD_S
from glovetalk_ros.performer.phones import STOP_CONTACTS, Phone, time_phones
from glovetalk_ros.performer.timed import Run, timed_gestures

Generator = np.random.Generator
Played = tuple[Gestures, list[Run]]
Player = Callable[[list[Run], SpeechMapping, Generator], Played]

_PAUSE_S = 0.3
_LOOSE_GLOVE = GlovePlayer(0.6, 0.025, 0.025, 0.005, 0.1, 0.1)
_KEYS = PLAIN_SOUNDS | {"FLAP": "T"}


def as_spoken(runs: list[Run], mapping: SpeechMapping, _: Generator) -> Played:
    runs = _retimed(runs, lambda phone: phone.release_s - phone.start_s)
    return timed_gestures(runs, mapping), runs


def as_performer(runs: list[Run], mapping: SpeechMapping, generator: Generator) -> Played:
    runs = _by_rule(runs, generator.uniform(0.8, 1.1), generator)
    return timed_gestures(runs, mapping), runs


def with_glove(runs: list[Run], mapping: SpeechMapping, generator: Generator) -> Played:
    runs = _by_rule(runs, _LOOSE_GLOVE.pace * generator.uniform(0.7, 1.2), generator)
    return _LOOSE_GLOVE.spoil(timed_gestures(runs, mapping), generator), runs


def as_song(runs: list[Run], mapping: SpeechMapping, generator: Generator) -> Played:
    level = [Run([replace(phone, level=1.0) for phone in phones], mark) for phones, mark in runs]
    runs = _retimed(level, lambda phone: generator.uniform(0.08, 0.6 if phone.vowel else 0.2))
    gestures = timed_gestures(runs, mapping)
    notes_hz = mapping.reach.neutral_pitch_hz * 2 ** generator.uniform(-0.6, 1, len(gestures))
    return replace(gestures, pitch_hz=np.repeat(notes_hz, 40)[: len(gestures)]), runs


def at_keys(runs: list[Run], mapping: SpeechMapping, generator: Generator) -> Played:
    words: list[Run] = []
    for phones, _ in runs:
        for phone in phones:
            if phone.first or phone is phones[0]:
                words.append(Run([], ","))
            words[-1].phones.append(phone)
    beat_s = generator.uniform(0.09, 0.26)
    words = _retimed(words, lambda _: beat_s * generator.lognormal(0, 0.3))
    articulator = Articulator(mapping)
    for phones, _ in words:
        now_s = phones[0].start_s
        for phone in phones:
            name = _KEYS.get(phone.name, phone.name)
            articulator.hold([STOP_CONTACTS.get(name, name)], now_s)
            now_s = phone.release_s
        articulator.hold([], now_s)
    count = round((words[-1].phones[-1].end_s + _PAUSE_S) * RATE_HZ)
    return articulator.gestures(np.arange(count) / RATE_HZ), words


def _by_rule(runs: list[Run], pace: float, generator: Generator) -> list[Run]:
    runs = [Run([replace(phone) for phone in phones], mark) for phones, mark in runs]
    for phones, _ in runs:
        time_phones(phones, built_in_style(), pace, 0.0)
    return _retimed(
        runs, lambda each: (each.release_s - each.start_s) * generator.lognormal(0, 0.1)
    )


def _retimed(runs: list[Run], held_s: Callable[[Phone], float]) -> list[Run]:
    """A stop's release keeps its length."""
    moved, now_s = [], 0.0
    for phones, mark in runs:
        now_s += _PAUSE_S
        moved.append(Run([], mark))
        for phone in phones:
            release_s = now_s + max(held_s(phone), CONTACT_HOLD_S * (phone.name in STOP_CONTACTS))
            end_s = release_s + phone.end_s - phone.release_s
            moved[-1].phones.append(replace(phone, start_s=now_s, release_s=release_s, end_s=end_s))
            now_s = end_s
    return moved

"""The gradient of a listener's verdict at every number, through the instrument's own code.

The recognizer gives it at each sample. Finite differences carry it back through the synthesizer
to the frames, and from there through the mapper and the player, so no second copy of any of
them has to be kept in step.
"""

import copy
import dataclasses
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.glove_players import GlovePlayer
from benchmarks.key_players import KeyPlayer, articulated
from glovetalk_ros.articulator import Articulator
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.controls import F0, HIGHEST, LOWEST, OFF_DB, to_unit
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.performer import Performance, perform_phrases
from glovetalk_ros.performer.phones import phones_of
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.tables import Keys, Table
from glovetalk_ros.training.fitting import through_targets, train_vowels
from glovetalk_ros.voice.synthesizer import Synthesizer
from tools.fit_voice.listener import FEATURE_RATE_HZ, judge
from tools.fit_voice.numbers import Number, get, is_length, put

SAMPLE_RATE = 32000
_NUDGE_STEPS = 0.03
_MAPPER_LAG_S = 0.01
_LENGTH_WEIGHT = 3000.0
_RING_FRAMES = 4  # a change to one frame has died away after this many
_built_in = cache(load_mapping)


def mapping_with(table: Table, mapping: SpeechMapping, group: str = "") -> SpeechMapping:
    """`mapping` with the networks that `group` feeds, or all, solved for the sounds in `table`."""
    sounds = copy.copy(mapping.sounds)
    object.__setattr__(sounds, "table", table)  # the fit keeps every number in range itself
    mapping = dataclasses.replace(mapping, sounds=sounds)
    if group in ("", "vowels"):
        mapping = dataclasses.replace(mapping, vowels=train_vowels(mapping.vowel_map, sounds))
    if group in ("", "consonants"):
        hand = mapping.hand
        units, names = hand.consonants.layers[0], list(dict.fromkeys(hand.unit_sounds))
        targets = to_unit(np.array([sounds.consonant(name) for name in names]))
        places = units.centres[[hand.unit_sounds.index(name) for name in names]]
        network = through_targets(units, targets, places, [*map(names.index, hand.unit_sounds)])
        mapping = dataclasses.replace(mapping, hand=dataclasses.replace(hand, consonants=network))
    return mapping


def _spans_s(performance: Performance) -> np.ndarray:
    return np.array([(segment.start_s, segment.end_s) for segment in performance.segments])


@dataclass
class Trial:
    """One player's sentence, at a pace, pitch and size of speaker that vary from trial to trial."""

    player: GlovePlayer | KeyPlayer | None  # None is the performer, unspoiled
    text: str
    teacher: Path | None
    tables: Table
    mapper: Mapper
    generator: np.random.Generator

    def __post_init__(self) -> None:
        self.phrases = read_text(self.text)
        self.pace = self.generator.uniform(0.93, 1.12)
        self.speaker = {
            "transpose_semitones": self.generator.uniform(-1.5, 2),
            "formant_scale": self.generator.uniform(0.98, 1.02),
        }
        self._silent = Synthesizer(SAMPLE_RATE, self.tables["voice"])
        performance = self.perform()
        self.gestures = performance.gestures
        if isinstance(self.player, KeyPlayer):
            self.presses = self.player.presses(self.text, self.generator)
            self.gestures = self.press_keys()
        elif self.player:
            self.gestures = self.player.play(self.text, self.mapper.mapping, self.generator)
        self.frames = self.mapper.play(self.gestures)
        self.samples = self.render(self.frames)
        phones = [phone for phrase in self.phrases for phone in phones_of(phrase)]
        self.contexts = {(phone.name, phone.context) for phone in phones}
        self.names = {phone.name for phone in phones}
        self.names |= {segment.sound for segment in performance.segments} | {"H"}
        teacher = None if self.player else self.teacher
        self.verdict = judge(self.samples, SAMPLE_RATE, self.text, teacher, self.generator)
        self.at_samples = self.verdict.at_samples
        self.at_frames = self._at_frames()
        self.spans_s = _spans_s(performance)
        self.at_lengths = self._at_lengths()

    def uses(self, keys: Keys) -> bool:
        """Numbers that the sentence cannot depend on need not be tried."""
        table, group, *rest = keys
        if table == "touch":
            pressed = isinstance(self.player, KeyPlayer) and {
                key.upper() for key, *_ in self.presses
            }
            return bool(pressed) and (group != "sounds" or rest[0] in pressed)
        if table == "style" and self.player:
            return False  # the people's errors are laid on its habits, so they may not choose them
        if table == "style" and len(rest) > 2 and rest[1] not in ("start", "end"):
            return (rest[0], rest[1]) in self.contexts
        # Neighbouring vowels colour each other, so every vowel's targets count everywhere.
        local = group in ("consonants", "stops") or (table, group) == ("style", "vowels")
        return not local or rest[0] in self.names

    def perform(self):
        return perform_phrases(self.phrases, self.mapper.mapping, self.tables["style"], self.pace)

    def press_keys(self):
        return articulated(self.presses, Articulator(self.mapper.mapping, self.tables["touch"]))

    def render(self, frames: np.ndarray) -> np.ndarray:
        synthesizer = copy.deepcopy(self._silent)
        synthesizer.set_voice(self.tables["voice"] | self.speaker)
        return synthesizer.render(frames)

    def _at_lengths(self) -> np.ndarray:
        """Sounds should share out the sentence's time as the teacher's do."""
        times_s = self.verdict.teacher_times_s
        if times_s is None:
            return np.zeros(len(self.spans_s))
        ours_s = (np.arange(len(times_s)) + 0.5) / FEATURE_RATE_HZ - _MAPPER_LAG_S
        mine_s, theirs_s = np.diff(self.spans_s), np.diff(np.interp(self.spans_s, ours_s, times_s))
        excess_s = np.clip(mine_s - theirs_s * mine_s.sum() / theirs_s.sum(), -0.06, 0.06)[:, 0]
        return _LENGTH_WEIGHT * (excess_s - excess_s @ mine_s / np.sum(mine_s**2) * mine_s[:, 0])

    def _at_frames(self) -> np.ndarray:
        """Nudge every few frames at once, and charge each stretch of sound to its own frame."""
        at_frames = np.zeros_like(self.frames)
        nudges = (LOWEST - HIGHEST) / 2000
        jolt = 0.03 * np.abs(self.samples).max()
        for control in range(F0):
            for first in range(_RING_FRAMES):
                nudged = self.frames.copy()
                column = nudged[first::_RING_FRAMES, control]
                column += nudges[control] * (column > OFF_DB + 0.1)
                change = self.render(nudged) - self.samples
                starts = np.arange(first, len(nudged), _RING_FRAMES) * SAMPLE_RATE // RATE_HZ
                # A nudge that lets the synthesizer fall asleep restarts its pulses: no slope.
                smooth = np.maximum.reduceat(np.abs(change), starts) < jolt
                slopes = np.add.reduceat(change * self.at_samples, starts) / nudges[control]
                at_frames[first::_RING_FRAMES, control] = slopes * smooth
        return at_frames


def gradients(
    tables: Table, numbers: list[Number], texts: list[tuple], seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """For each (player, text, teacher): surprise, unlikeness, and the slope at each number."""
    generator = np.random.default_rng(seed)
    mapping = mapping_with(tables["sounds"], _built_in("builtin"))
    mapper = Mapper(mapping)
    trials = [Trial(*text, tables, mapper, generator) for text in texts]
    slopes = np.zeros((len(texts), len(numbers)))
    for column, number in enumerate(numbers):
        table, group = number.keys[:2]
        rows = [row for row, each in enumerate(trials) if each.uses(number.keys)]
        if not rows:
            continue
        value = get(tables, number.keys)
        steps = _NUDGE_STEPS
        if not number.lowest <= value + steps * number.step <= number.highest:
            steps = -steps
        put(tables, number.keys, value + steps * number.step)
        nudged = (
            Mapper(mapping_with(tables["sounds"], mapping, group)) if table == "sounds" else mapper
        )
        for row in rows:
            each = trials[row]
            if table == "voice":
                change = (each.render(each.frames) - each.samples) @ each.at_samples
            elif is_length(number.keys):
                change = np.diff(_spans_s(each.perform()) - each.spans_s)[:, 0] @ each.at_lengths
            else:
                gestures = each.gestures
                if table != "sounds":
                    gestures = each.perform().gestures if table == "style" else each.press_keys()
                change = np.sum((nudged.play(gestures) - each.frames) * each.at_frames)
            slopes[row, column] = change / steps
        put(tables, number.keys, value)
    return np.array([each.verdict[:2] for each in trials]), slopes

"""The simulated player: text in, movements of the four sensors out, and nothing else."""

from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

import numpy as np

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, RATE_HZ, VOWEL, Gestures
from glovetalk_ros.networks.rectified import Layers
from glovetalk_ros.performer.habits import style_for
from glovetalk_ros.performer.intonation import height_moves, note_moves
from glovetalk_ros.performer.learned_tune import SpokenPhrase, in_tune
from glovetalk_ros.performer.movement import PEDAL_CROSSING_S, ramps
from glovetalk_ros.performer.phones import phones_of, time_phones
from glovetalk_ros.performer.plan import GesturePlan, Segment
from glovetalk_ros.performer.song import breaths_of, pitch_track
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.performer.words import Note, Phrase
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import CONFIG_DIR, read_yaml
from glovetalk_ros.support.tables import Table

__all__ = ["Performance", "Segment", "hold", "perform"]

BUILT_IN_STYLE = CONFIG_DIR / "performer.yaml"
SLOWEST_PACE, FASTEST_PACE = 0.1, 4.0
MAX_DURATION_S = 3600.0

_LEAD_IN_S = 0.1
_LEAD_OUT_S = 0.15
_SHORTEST_PAUSE_S = 0.2  # time for the pedal to rise and fall while the hand changes


@dataclass(frozen=True)
class Performance:
    gestures: Gestures
    segments: list[Segment]  # what was meant, for lessons and labels; the mapper never sees it
    notes: list[Note] = field(default_factory=list)  # at their times in the gestures


@cache
def built_in_style() -> Table:
    """The performer's habits: durations, vowel places, stress and tune."""
    return read_yaml(BUILT_IN_STYLE)


@lru_cache(maxsize=4)
def style_of(sounds: Sounds) -> Table:
    """Those habits, for a profile's sounds and its language."""
    return style_for(sounds, built_in_style())


def perform(
    text: str, mapping: SpeechMapping, pace: float = 1.0, tune: Layers | None = None
) -> Performance:
    """Say or sing `text` on the instrument in `mapping`. A pace of 2 is twice as fast.

    `tune` is a learned voice's, from `voice.timbre.tune_of`.
    """
    if not SLOWEST_PACE <= pace <= FASTEST_PACE:
        raise GloveTalkError(f"pace must be from {SLOWEST_PACE} to {FASTEST_PACE:g}, not {pace:g}")
    phrases = read_text(text, mapping.sounds)
    return perform_phrases(phrases, mapping, style_of(mapping.sounds), pace, tune)


def perform_phrases(
    phrases: list[Phrase],
    mapping: SpeechMapping,
    style: Table,
    pace: float = 1.0,
    tune: Layers | None = None,
) -> Performance:
    plan, start_s, end_s = GesturePlan(mapping, style), _LEAD_IN_S, 0.0
    breaths, spoken = [], []
    for before, phrase in zip([Phrase(), *phrases], phrases, strict=False):
        if phrase.rest_s:
            start_s = end_s + max(phrase.rest_s / pace, _SHORTEST_PAUSE_S)
        if phrase.words[0].notes:
            for breath in breaths_of(phrase, style, pace, start_s):
                plan.add_phrase(breath.phones, note_moves(breath.notes, mapping.reach))
                breaths.append(breath)
        else:
            phones = phones_of(phrase)
            time_phones(phones, style, pace, start_s)
            plan.add_phrase(phones, height_moves(phones, phrase.mark, style["tune"], mapping.reach))
            spoken.append(SpokenPhrase(phones, phrase.mark, begins=before.mark != ","))
        end_s = plan.segments[-1].end_s
        pause_ms = style["timing"]["comma_ms" if phrase.mark == "," else "full_stop_ms"]
        start_s = end_s + max(pause_ms / 1000 / pace, _SHORTEST_PAUSE_S)
    if end_s > MAX_DURATION_S:
        raise GloveTalkError(f"that would take {end_s / 60:.0f} minutes; the limit is an hour")
    gestures = plan.gestures(end_s + _LEAD_OUT_S)
    if tune:
        gestures = in_tune(gestures, spoken, tune, mapping.reach)
    gestures = replace(gestures, pitch_hz=pitch_track(breaths, len(gestures)))
    return Performance(gestures, plan.segments, [note for each in breaths for note in each.notes])


def hold(sound: str, mapping: SpeechMapping, duration_s: float) -> Performance:
    """One steady vowel or consonant, or a stop that opens into the neutral vowel."""
    if not 0 < duration_s <= MAX_DURATION_S:
        raise GloveTalkError(f"a sound lasts up to {MAX_DURATION_S:g} seconds, not {duration_s:g}")
    hand, reach, sounds = mapping.hand, mapping.reach, mapping.sounds
    names = dict.fromkeys([*hand.shapes_rad, *mapping.vowel_map, *sounds.contacts.values()])
    sound = choose("sound", sound, names)
    start_s, end_s = _LEAD_IN_S, _LEAD_IN_S + duration_s
    count = round((end_s + _LEAD_OUT_S) * RATE_HZ)

    joints_rad = np.zeros((count, len(JOINTS)))
    shape_rad = hand.shapes_rad.get(sound, hand.shapes_rad[VOWEL])
    joints_rad[:, [JOINTS.index(joint) for joint in hand.joints]] = shape_rad
    places = np.tile(mapping.vowel_map.get(sound, (0.0, 0.0)), (count, 1))
    position_m = reach.position_m(places, np.full(count, reach.neutral_pitch_hz))
    contacts = np.zeros((count, len(CONTACTS)), bool)
    if (contact := sounds.contact_of(sound)) and sound not in hand.shapes_rad:
        held = round((start_s + PEDAL_CROSSING_S) * RATE_HZ) if contact != "ng" else count
        contacts[:held, CONTACTS.index(contact)] = True
    ends = np.array([[reach.pedal_up], [reach.pedal_down], [reach.pedal_up]])
    pedal = ramps([0.0, start_s, end_s], ends, PEDAL_CROSSING_S, count)[:, 0]
    gestures = Gestures(joints_rad, position_m, contacts, np.clip(pedal, 0, 1))
    return Performance(gestures, [Segment(sound, start_s, end_s, sound)])

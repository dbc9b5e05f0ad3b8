"""The fixed mappings: height to pitch, with or without a scale, and the pedal to volume."""

import math

import numpy as np

from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.mapping.records import FIXED, Record, Records
from glovetalk_ros.mapping.settings import Settings, scale_notes
from glovetalk_ros.mapping.smooth import approach, share
from glovetalk_ros.model.notes import A4_HZ, A4_MIDI
from glovetalk_ros.model.sensors import PEDAL_PLAY
from glovetalk_ros.support.compiling import compiled

_NOTE_GLIDE_S = 0.012
_NOTE_LOYALTY_SEMITONES = 0.3


def pack_fixed(reach: Reach, settings: Settings) -> Records:
    fixed, notes = np.zeros(1, FIXED), scale_notes(settings.scale)
    fixed["neutral_height_m"] = reach.neutral_m[2]
    for name in ("neutral_pitch_hz", "octave_m", "pedal_up", "pedal_down"):
        fixed[name] = getattr(reach, name)
    fixed["scale_length"] = len(notes)
    fixed["scale"][0, : len(notes)] = np.subtract(notes, settings.voice_semitones)
    return fixed


@compiled
def volume(fixed: Record, depression: float) -> float:
    travel = (depression - fixed.pedal_up) / (fixed.pedal_down - fixed.pedal_up)
    return share((travel - PEDAL_PLAY) / (1 - PEDAL_PLAY))


@compiled
def pitch_hz(state: Record, fixed: Record, height_m: float, step_s: float) -> float:
    octaves = (height_m - fixed.neutral_height_m) / fixed.octave_m
    note = A4_MIDI + 12 * (math.log2(fixed.neutral_pitch_hz / A4_HZ) + octaves)
    nearest, least = note, np.inf
    for pitch_class in fixed.scale[: fixed.scale_length]:
        candidate = pitch_class + 12 * np.rint((note - pitch_class) / 12)
        # A hand that hovers between two notes should not warble.
        loyalty = _NOTE_LOYALTY_SEMITONES * (candidate == state.snapped_note)
        if abs(candidate - note) - loyalty < least:
            nearest, least = candidate, abs(candidate - note) - loyalty
    state.snapped_note = nearest
    if fixed.scale_length:
        note = approach(state.note, nearest, step_s, _NOTE_GLIDE_S)
    state.note = note
    hz: float = A4_HZ * 2 ** ((note - A4_MIDI) / 12)
    return hz

"""From a reading of the right hand, the contacts and the pedal to one frame, as time passes."""

import math

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.mapping import stops
from glovetalk_ros.mapping.fixed import pitch_hz, volume
from glovetalk_ros.mapping.records import NO_CONTACT, Record, Records
from glovetalk_ros.mapping.smooth import approach, share
from glovetalk_ros.mapping.stops import NG, SOURCE_CONTROLS
from glovetalk_ros.model.controls import (
    A2,
    A3,
    AHF,
    F0,
    F1,
    F2,
    F3,
    FORMANTS,
    HIGHEST,
    LEVELS,
    LOWEST,
    OFF_DB,
)
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.compiling import compiled

_NEUTRAL_F1_HZ, _NEUTRAL_F2_HZ, _NEUTRAL_F3_HZ = 490.0, 1450.0, 2500.0
# Between vowels, where smoothing hides the steps from one RBF unit to the next.
_VOWEL_F1_MS, _VOWEL_GLIDE_MS, _VOWEL_LEVEL_MS = 17.0, 20.0, 10.0
_FORGET_S = 0.07  # how long a consonant's pace governs the sound after it
_FADE_DB_PER_S = 2500.0
# Sensors that move together may arrive this far apart, and a sound starts as all of them ask.
_ONSET_S = 0.008


@compiled
def _lean(sound: Record, toward: Array, out: Array) -> None:
    """Coarticulation: a consonant's controls, shifted toward the sound that it is joined to."""
    for control in range(F0):
        out[control] = sound.steady[control]
    front_hz = toward[F2] - _NEUTRAL_F2_HZ
    out[F1] += sound.f1_follow * (toward[F1] - _NEUTRAL_F1_HZ)
    out[F2] += sound.f2_follow * front_hz
    out[F3] += sound.f3_follow * (toward[F3] - _NEUTRAL_F3_HZ) + sound.f3_per_f2 * front_hz
    out[A2] += sound.a2_per_khz * front_hz / 1000
    out[A3] += sound.a3_per_khz * front_hz / 1000
    out[AHF] += sound.ahf_per_khz * front_hz / 1000


@compiled
def _gate(state: Record, reading: Record, step_s: float) -> float:
    """Fingers do not arrive together, and the gap between them must not be heard as a vowel."""
    disagree = (reading.gate < 0.5) != (reading.gate_ahead < 0.5)
    # A stop opens into the sound that the fingers are on their way to.
    state.ahead = (state.stop != NO_CONTACT and not state.released) or (state.ahead and disagree)
    if state.ahead:
        state.gate = reading.gate_ahead
    elif state.gate < 0.5 and step_s < np.inf:
        state.gate = min(reading.gate, reading.gate_ahead)
    else:
        state.gate = reading.gate
    return float(state.gate)


@compiled
def _blend(reading: Record, consonant: Record, weight: float, leaning: Array, goal: Array) -> float:
    """The gate's mixture of vowel and consonant; return the consonant's share of the formants."""
    vowel = reading.vowel
    _lean(consonant, vowel, leaning)
    ahead = max(reading.closing - weight, 0.0)
    for control in SOURCE_CONTROLS:
        part = weight + ahead * consonant.level_lead
        goal[control] = vowel[control] + part * (leaning[control] - vowel[control])
    for control in FORMANTS:
        goal[control] = vowel[control] + (weight + ahead) * (leaning[control] - vowel[control])
    return weight + ahead


@compiled
def _pace_s(pace_s: float, vowel_ms: float, ruler_ms: float, rule: float, step_s: float) -> float:
    remembered_s = approach(pace_s, vowel_ms / 1000, step_s, _FORGET_S)
    return remembered_s + share(2 * rule) * (ruler_ms / 1000 - remembered_s)


@compiled
def _flow(state: Record, goal: Array, ruler: Record, rule: float, step_s: float) -> None:
    """Move toward `goal` at the pace of the consonant that rules the transition."""
    flowing = state.flowing
    state.f1_s = _pace_s(state.f1_s, _VOWEL_F1_MS, ruler.f1_ms, rule, step_s)
    state.glide_s = _pace_s(state.glide_s, _VOWEL_GLIDE_MS, ruler.glide_ms, rule, step_s)
    state.rise_s = _pace_s(state.rise_s, _VOWEL_LEVEL_MS, ruler.rise_ms, rule, step_s)
    for control in FORMANTS:
        pace_s = state.f1_s if control == F1 else state.glide_s
        flowing[control] = approach(flowing[control], goal[control], step_s, pace_s)
    fall_s = (_VOWEL_LEVEL_MS + rule * (ruler.fall_ms - _VOWEL_LEVEL_MS)) / 1000
    for control in SOURCE_CONTROLS:
        pace_s = state.rise_s if goal[control] > flowing[control] else fall_s
        flowing[control] = approach(flowing[control], goal[control], step_s, pace_s)
    for control in range(F0):
        state.heard[control] = flowing[control]


@compiled
def _sound(
    state: Record,
    reading: Record,
    consonant: Record,
    contacts: Records,
    held: int,
    step_s: float,
    scratch: Array,
) -> int:
    """Set what is heard; return the contact that is sounding."""
    goal, leaning = scratch[0], scratch[1]
    ruler = contacts[NG] if held == NG else consonant
    gate = _gate(state, reading, step_s)
    rule = _blend(reading, ruler, 1.0 if held == NG else 1 - gate, leaning, goal)

    burst = noise = 0.0
    if state.stop != NO_CONTACT and state.released:
        burst, noise = stops.release_shares(state, contacts[state.stop])
        if burst + noise == 0:
            state.stop = NO_CONTACT
    if state.stop == NO_CONTACT:
        _flow(state, goal, ruler, rule, step_s)
        return held

    stop = contacts[state.stop]
    _lean(stop, goal, leaning)
    hold = burst + noise * stop.release_hold if state.released else 1.0
    for control in FORMANTS:
        goal[control] += hold * (leaning[control] - goal[control])
    # A full closure hides the change of sound behind it, however late that comes.
    opening = state.released and state.phase_s == 0 and state.pressure == 1
    _flow(state, goal, stop, 1.0, np.inf if opening else step_s)
    if state.released:
        stops.release(state, stop, leaning, burst, noise)
    else:
        stops.close(state, stop)
    return int(state.stop)


@compiled
def articulate(
    readings: Records,
    consonants: Records,
    cues: Records,
    contacts: Records,
    fixed: Records,
    states: Records,
    frames: Array,
    sounding: NDArray[np.int64],
) -> None:
    """Fill one frame for each reading, and note which contact is sounding in it.

    The first step must be infinite, as must any after which nothing earlier may be heard.
    """
    state, scratch = states[0], np.empty((2, F0))
    for row in range(len(readings)):
        reading, cue, frame = readings[row], cues[row], frames[row]
        sounding[row] = NO_CONTACT
        # A fade keeps the sound that it began with, and so never lets go of a closure.
        if not cue.muted or cue.step_s == np.inf:
            level = volume(fixed[0], reading.depression) * cue.volume_share
            # Nothing glides out of a silence, or an S would begin with a blip of the open hand.
            state.sounding_s = state.sounding_s + cue.step_s if state.fade_db > OFF_DB else 0.0
            starting = state.sounding_s < _ONSET_S
            step_s = np.inf if starting else cue.step_s
            held = stops.follow_contacts(state, cue, level == 0, starting)
            sounding[row] = _sound(state, reading, consonants[row], contacts, held, step_s, scratch)
            state.hz = cue.pitch_hz or pitch_hz(state, fixed[0], reading.height_m, step_s)
            state.fade_db = 20 * math.log10(max(level, 1e-9))
        if cue.muted:
            state.fade_db -= min(cue.step_s, 1.0) * _FADE_DB_PER_S

        for control in range(F0):
            frame[control] = min(max(state.heard[control], LOWEST[control]), HIGHEST[control])
        for control in LEVELS:
            frame[control] = max(frame[control] + state.fade_db, OFF_DB)
        frame[F0] = min(max(state.hz, LOWEST[F0]), HIGHEST[F0])

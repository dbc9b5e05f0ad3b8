"""From a reading of the right hand, the contacts and the pedal to one frame, as time passes."""

import math

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.mapping.hand import (
    CLOSING,
    CONSONANT_CONTROLS,
    DEPRESSION,
    GATE,
    HEIGHT,
    VOWEL_CONTROLS,
)
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.mapping.settings import scale_notes
from glovetalk_ros.mapping.sounds import JOINING, SOURCES, STEADY, STOP_TIMING, STOPS, Sounds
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
    V,
)
from glovetalk_ros.model.notes import A4_HZ, A4_MIDI
from glovetalk_ros.model.sensors import CONTACTS, PEDAL_PLAY, RATE_HZ, Array
from glovetalk_ros.support.compiling import compiled

# Columns of the cues: the nine contacts, then these.
PITCH_HZ, MUTED, CUE_WIDTH = range(len(CONTACTS), len(CONTACTS) + 3)
NO_CONTACT = -1
STUCK_AFTER_S = 5.0

# A consonant or a stop is a row: its steady controls, how it joins, and then a stop's phases.
_F1_FOLLOW, _F2_FOLLOW, _F3_FOLLOW, _F3_PER_F2, _A2_PER_KHZ, _A3_PER_KHZ = range(F0, F0 + 6)
_AHF_PER_KHZ, _F1_MS, _GLIDE_MS, _RISE_MS, _FALL_MS, _LEVEL_LEAD = range(F0 + 6, F0 + 12)
_CLOSING_MS, _BURST_MS, _RELEASE_MS, _RELEASE_HOLD, _BURST = range(F0 + 12, F0 + 17)
_RELEASE = _BURST + len(SOURCES)
_SOURCES = (*LEVELS, V)
_NG = CONTACTS.index("ng")

# Rows of the state, which has a column for each control, contact or single value.
FLOWING, _HEARD, _AT_PRESS, _DOWN, SINCE_CHANGE, _STUCK, SINGLES, _STATE_ROWS = range(8)
_STOP, _RELEASED, _SINCE_S, _PRESSURE, _F1_S, _GLIDE_S, _RISE_S, _NOTE, FADE_DB = range(9)
# Rows of the scratch array.
_GOAL, _LEANING, _STOP_GOAL = range(3)

_NEUTRAL_HZ = (490.0, 1450.0, 2500.0)
_BOUNCE_S = 0.02
_FULL_PRESSURE_S = 0.09
_VOICE_BAR_S = 0.12  # then it dies away, as air stops flowing past the folds
_VOICE_BAR_DB_PER_S = 600.0
# Between vowels, where smoothing hides the steps from one RBF unit to the next.
_VOWEL_MS = 10.0
_PACES = ((_F1_S, _F1_MS, 17.0), (_GLIDE_S, _GLIDE_MS, 20.0), (_RISE_S, _RISE_MS, _VOWEL_MS))
_FORGET_S = 0.07  # how long a consonant's pace governs the sound after it
_FADE_DB_PER_S = 2500.0
_NOTE_GLIDE_S = 0.012
_NOTE_LOYALTY_SEMITONES = 0.3


def new_state() -> Array:
    """A state for which the first step must be infinite."""
    return np.zeros((_STATE_ROWS, len(LOWEST)))


def pack_contacts(sounds: Sounds) -> Array:
    """One row for each contact."""
    rows = np.zeros((len(CONTACTS), _RELEASE + len(SOURCES)))
    for row, name in enumerate(STOPS):
        stop = sounds.table["stops"][name]
        rows[row, :_BURST] = [stop.get(key, 0) for key in (*STEADY, *JOINING, *STOP_TIMING)]
        rows[row, _BURST:] = [stop[phase][key] for phase in ("burst", "release") for key in SOURCES]
    rows[_NG, :_CLOSING_MS] = [sounds.table["consonants"]["NG"][key] for key in (*STEADY, *JOINING)]
    return rows


def pack_fixed(reach: Reach, scale: str) -> Array:
    """The pitch and volume mappings, then the notes of the scale."""
    pitch = (reach.neutral_m[2], reach.octave_m, reach.neutral_pitch_hz)
    return np.array([*pitch, reach.pedal_up, reach.pedal_down, *scale_notes(scale)], float)


@compiled
def _approach(value: float, goal: float, step_s: float, time_constant_s: float) -> float:
    return goal + (value - goal) * math.exp(-step_s / time_constant_s)


@compiled
def _share(value: float) -> float:
    return min(max(value, 0.0), 1.0)


@compiled
def _lean(sound: Array, toward: Array, out: Array) -> None:
    """Coarticulation: shift a consonant's controls toward the sound that it is joined to."""
    front_hz = toward[F2] - _NEUTRAL_HZ[1]
    high_hz = toward[F3] - _NEUTRAL_HZ[2]
    out[F1] += sound[_F1_FOLLOW] * (toward[F1] - _NEUTRAL_HZ[0])
    out[F2] += sound[_F2_FOLLOW] * front_hz
    out[F3] += sound[_F3_FOLLOW] * high_hz + sound[_F3_PER_F2] * front_hz
    out[A2] += sound[_A2_PER_KHZ] * front_hz / 1000
    out[A3] += sound[_A3_PER_KHZ] * front_hz / 1000
    out[AHF] += sound[_AHF_PER_KHZ] * front_hz / 1000


@compiled
def _follow_contacts(state: Array, cue: Array, step_s: float, pedal_up: bool) -> int:
    """Start and release stops; return the contact that was pressed last of those held."""
    singles, held = state[SINGLES], NO_CONTACT
    singles[_SINCE_S] += step_s
    if step_s == np.inf:
        singles[_STOP] = NO_CONTACT
    for contact in range(len(CONTACTS)):
        since_s = state[SINCE_CHANGE, contact]
        since_s = max(since_s, _BOUNCE_S) if step_s == np.inf else since_s + step_s
        state[SINCE_CHANGE, contact] = since_s
        # A change counts at once, and the bounces that follow it do not.
        if cue[contact] != state[_DOWN, contact] and since_s > _BOUNCE_S - 1e-6:
            state[_DOWN, contact] = cue[contact]
            state[SINCE_CHANGE, contact] = state[_STUCK, contact] = since_s = 0.0
            if not cue[contact] and contact == singles[_STOP] and not singles[_RELEASED]:
                singles[_PRESSURE] = _share((singles[_SINCE_S] - _BOUNCE_S) / _FULL_PRESSURE_S)
                singles[_RELEASED], singles[_SINCE_S] = 1.0, 0.0
        # Only while the pedal is up, so that giving up on a contact never starts a sound.
        if state[_DOWN, contact] and since_s > STUCK_AFTER_S and pedal_up:
            state[_STUCK, contact] = 1.0
            if contact == singles[_STOP]:
                singles[_STOP] = NO_CONTACT
        closed = state[_DOWN, contact] and not state[_STUCK, contact]
        if closed and (held == NO_CONTACT or since_s < state[SINCE_CHANGE, held]):
            held = contact

    bursting = singles[_STOP] >= 0 and singles[_RELEASED] and singles[_SINCE_S] < 0.015
    if held not in (NO_CONTACT, _NG) and not bursting:
        if held != singles[_STOP] or singles[_RELEASED]:
            singles[_STOP], singles[_RELEASED] = held, 0.0
            singles[_SINCE_S] = 0.2 if step_s == np.inf else 0.0
            for control in range(F0):
                state[_AT_PRESS, control] = state[_HEARD, control]
    elif held == _NG and not singles[_RELEASED]:
        singles[_STOP] = NO_CONTACT
    return held


@compiled
def _blend(reading: Array, consonant: Array, weight: float, scratch: Array) -> float:
    """The gate's mixture of vowel and consonant; return the consonant's share of the formants."""
    vowel, goal, leaning = reading[VOWEL_CONTROLS:], scratch[_GOAL], scratch[_LEANING]
    for control in range(F0):
        leaning[control] = consonant[control]
    _lean(consonant, vowel, leaning)
    ahead = max(reading[CLOSING] - weight, 0.0)
    for control in _SOURCES:
        share = weight + ahead * consonant[_LEVEL_LEAD]
        goal[control] = vowel[control] + share * (leaning[control] - vowel[control])
    for control in FORMANTS:
        goal[control] = vowel[control] + (weight + ahead) * (leaning[control] - vowel[control])
    return weight + ahead


@compiled
def _flow(state: Array, goal: Array, ruler: Array, rule: float, step_s: float) -> None:
    """Move toward `goal` at the pace of the consonant that rules the transition."""
    singles, flowing = state[SINGLES], state[FLOWING]
    for pace, column, vowel_ms in _PACES:
        remembered_s = _approach(singles[pace], vowel_ms / 1000, step_s, _FORGET_S)
        singles[pace] = remembered_s + _share(2 * rule) * (ruler[column] / 1000 - remembered_s)
    for control in FORMANTS:
        pace_s = singles[_F1_S] if control == F1 else singles[_GLIDE_S]
        flowing[control] = _approach(flowing[control], goal[control], step_s, pace_s)
    fall_s = (_VOWEL_MS + rule * (ruler[_FALL_MS] - _VOWEL_MS)) / 1000
    for control in _SOURCES:
        pace_s = singles[_RISE_S] if goal[control] > flowing[control] else fall_s
        flowing[control] = _approach(flowing[control], goal[control], step_s, pace_s)


@compiled
def _close(state: Array, stop: Array) -> None:
    """The levels of a closure, which only ever fall: no voice bar follows a voiceless sound."""
    held_s = state[SINGLES, _SINCE_S]
    closed = _share((held_s + 1 / RATE_HZ) * 1000 / stop[_CLOSING_MS]) ** 2
    dying_db = max(held_s - _VOICE_BAR_S, 0.0) * _VOICE_BAR_DB_PER_S
    for control in LEVELS:
        before = state[_AT_PRESS, control]
        state[_HEARD, control] = before + closed * min(stop[control] - dying_db - before, 0.0)
    state[_HEARD, V] = state[_AT_PRESS, V]


@compiled
def _release_shares(singles: Array, stop: Array) -> tuple[float, float]:
    """How much of the coming frame is burst, and how much is the noise that follows it."""
    since_s, burst_s = singles[_SINCE_S], stop[_BURST_MS] / 1000
    release_s = stop[_RELEASE_MS] / 1000 * (0.4 + 0.6 * singles[_PRESSURE])
    burst = _share((burst_s - since_s) * RATE_HZ)
    return burst, min(_share((burst_s + release_s - since_s) * RATE_HZ / 2), 1 - burst)


@compiled
def _release(state: Array, stop: Array, leaning: Array, burst: float, release: float) -> None:
    heard = state[_HEARD]
    # Pressure builds while a contact is held, so a tap is a flap and a bounce is next to nothing.
    weak_db = 14 * math.log10(state[SINGLES, _PRESSURE] + 0.01)
    release *= _share(1.5 * heard[V] + stop[_RELEASE_HOLD] ** 2)  # a hiss needs no aspiration
    for index, control in enumerate(_SOURCES):
        shift = 0.0 if control == V else leaning[control] - stop[control] + weak_db
        from_burst = burst * (stop[_BURST + index] + shift - heard[control])
        heard[control] += from_burst + release * (stop[_RELEASE + index] + shift - heard[control])


@compiled
def _pitch_hz(state: Array, fixed: Array, height_m: float, step_s: float) -> float:
    note = A4_MIDI + 12 * (math.log2(fixed[2] / A4_HZ) + (height_m - fixed[0]) / fixed[1])
    nearest, least = note, np.inf
    for pitch_class in fixed[5:]:
        candidate = pitch_class + 12 * np.rint((note - pitch_class) / 12)
        # A hand that hovers between two notes should not warble.
        loyalty = _NOTE_LOYALTY_SEMITONES * (candidate == state[SINGLES, _NOTE])
        if abs(candidate - note) - loyalty < least:
            nearest, least = candidate, abs(candidate - note) - loyalty
    state[SINGLES, _NOTE] = nearest
    if least < np.inf:
        note = _approach(state[FLOWING, F0], nearest, step_s, _NOTE_GLIDE_S)
    state[FLOWING, F0] = note
    hz: float = A4_HZ * 2 ** ((note - A4_MIDI) / 12)
    return hz


@compiled
def articulate(
    readings: Array,
    cues: Array,
    steps_s: Array,
    contacts: Array,
    fixed: Array,
    state: Array,
    frames: Array,
    sounding: NDArray[np.int64],
) -> None:
    """Fill one frame for each reading, and note which contact is sounding in it."""
    scratch = np.empty((3, F0))
    goal, locus = scratch[_GOAL], scratch[_STOP_GOAL]
    singles, flowing, heard = state[SINGLES], state[FLOWING], state[_HEARD]
    for row in range(len(readings)):
        reading, cue, step_s = readings[row], cues[row], steps_s[row]
        volume = (reading[DEPRESSION] - fixed[3]) / (fixed[4] - fixed[3])
        volume = _share((volume - PEDAL_PLAY) / (1 - PEDAL_PLAY))
        held = NO_CONTACT
        # A fade keeps the sound that it began with, and so never lets go of a closure.
        if not cue[MUTED] or step_s == np.inf:
            held = _follow_contacts(state, cue, step_s, volume == 0)
            ruler = contacts[_NG] if held == _NG else reading[CONSONANT_CONTROLS:]
            rule = _blend(reading, ruler, 1.0 if held == _NG else 1 - reading[GATE], scratch)

            burst = release = 0.0
            if singles[_STOP] != NO_CONTACT and singles[_RELEASED]:
                burst, release = _release_shares(singles, contacts[int(singles[_STOP])])
                if burst + release == 0:
                    singles[_STOP] = NO_CONTACT
            stop = contacts[int(singles[_STOP])]
            if singles[_STOP] != NO_CONTACT:
                held, ruler, rule = int(singles[_STOP]), stop, 1.0
                for control in range(F0):
                    locus[control] = stop[control]
                _lean(stop, goal, locus)
                hold = burst + release * stop[_RELEASE_HOLD] if singles[_RELEASED] else 1.0
                for control in FORMANTS:
                    goal[control] += hold * (locus[control] - goal[control])

            _flow(state, goal, ruler, rule, step_s)
            for control in range(F0):
                heard[control] = flowing[control]
            if singles[_STOP] != NO_CONTACT and singles[_RELEASED]:
                _release(state, stop, locus, burst, release)
            elif singles[_STOP] != NO_CONTACT:
                _close(state, stop)
            heard[F0] = cue[PITCH_HZ] or _pitch_hz(state, fixed, reading[HEIGHT], step_s)
            singles[FADE_DB] = 20 * math.log10(max(volume, 1e-9))
        if cue[MUTED]:
            singles[FADE_DB] -= min(step_s, 1.0) * _FADE_DB_PER_S

        for control in range(F0 + 1):
            frames[row, control] = min(max(heard[control], LOWEST[control]), HIGHEST[control])
        for control in LEVELS:
            frames[row, control] = max(frames[row, control] + singles[FADE_DB], OFF_DB)
        sounding[row] = held

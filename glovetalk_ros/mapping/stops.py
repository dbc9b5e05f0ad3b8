"""The left hand: a contact closes the mouth, and letting go of it makes a burst."""

import math

import numpy as np

from glovetalk_ros.mapping.records import NO_CONTACT, SOUND, Record, Records
from glovetalk_ros.mapping.smooth import share
from glovetalk_ros.mapping.sounds import SOURCES, STEADY
from glovetalk_ros.model.controls import F0, LEVELS, V
from glovetalk_ros.model.sensors import CONTACTS, RATE_HZ, Array
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.support.tables import Table

NG = CONTACTS.index("ng")
SOURCE_CONTROLS = (*LEVELS, V)
STUCK_AFTER_S = 5.0

_BOUNCE_S = 0.02
_FULL_PRESSURE_S = 0.09
_SHORTEST_BURST_S = 0.015
_VOICE_BAR_S = 0.12  # then it dies away, as air stops flowing past the folds
_VOICE_BAR_DB_PER_S = 600.0
_LONG_CLOSED_S = 0.2


def pack_sounds(entries: list[Table]) -> Records:
    """Entries of the table of sounds, as records."""
    sounds = np.zeros(len(entries), SOUND)
    for sound, entry in zip(sounds, entries, strict=True):
        sound["steady"] = [entry.get(name, 0) for name in STEADY]
        for name in entry.keys() - STEADY.keys():
            value = entry[name]
            sound[name] = [value[key] for key in SOURCES] if isinstance(value, dict) else value
    return sounds


@compiled
def follow_contacts(state: Record, cue: Record, pedal_up: bool, starting: bool) -> int:
    """Start and release stops; return the contact that was pressed last of those held."""
    held, afresh = NO_CONTACT, cue.step_s == np.inf
    state.phase_s += cue.step_s
    if afresh:
        state.stop = NO_CONTACT
    for contact in range(len(CONTACTS)):
        since_s = state.unchanged_s[contact]
        since_s = max(since_s, _BOUNCE_S) if afresh else since_s + cue.step_s
        # A change counts at once, and the bounces that follow it do not.
        if cue.pressed[contact] != state.down[contact] and since_s > _BOUNCE_S - 1e-6:
            state.down[contact], state.stuck[contact], since_s = cue.pressed[contact], 0, 0.0
            if not state.down[contact] and contact == state.stop and not state.released:
                state.pressure = share((state.phase_s - _BOUNCE_S) / _FULL_PRESSURE_S)
                state.released, state.phase_s = True, 0.0
        state.unchanged_s[contact] = since_s
        # Only while the pedal is up, so that giving up on a contact never starts a sound.
        if state.down[contact] and since_s > STUCK_AFTER_S and pedal_up:
            state.stuck[contact] = 1
            if contact == state.stop:
                state.stop = NO_CONTACT
        closed = state.down[contact] and not state.stuck[contact]
        if closed and (held == NO_CONTACT or since_s < state.unchanged_s[held]):
            held = contact

    bursting = state.stop != NO_CONTACT and state.released and state.phase_s < _SHORTEST_BURST_S
    if held not in (NO_CONTACT, NG) and not bursting:
        if held != state.stop or state.released:
            state.stop, state.released, state.closed_in_silence = held, False, starting
            state.phase_s = _LONG_CLOSED_S if afresh else 0.0
            for control in range(F0):
                state.at_press[control] = state.heard[control]
    elif held == NG and not state.released:
        state.stop = NO_CONTACT
    return held


@compiled
def close(state: Record, stop: Record) -> None:
    """The levels of a closure, which only ever fall: no voice bar follows a voiceless sound."""
    closed = share((state.phase_s + 1 / RATE_HZ) * 1000 / stop.closing_ms) ** 2
    if state.closed_in_silence:
        closed = 1.0
    dying_db = max(state.phase_s - _VOICE_BAR_S, 0.0) * _VOICE_BAR_DB_PER_S
    for control in LEVELS:
        before = state.at_press[control]
        state.heard[control] = before + closed * min(stop.steady[control] - dying_db - before, 0.0)
    state.heard[V] = state.at_press[V]


@compiled
def release_shares(state: Record, stop: Record) -> tuple[float, float]:
    """How much of the coming frame is burst, and how much is the noise that follows it."""
    burst_s = stop.burst_ms / 1000
    noise_s = stop.release_ms / 1000 * (0.4 + 0.6 * state.pressure)
    burst = share((burst_s - state.phase_s) * RATE_HZ)
    return burst, min(share((burst_s + noise_s - state.phase_s) * RATE_HZ / 2), 1 - burst)


@compiled
def release(state: Record, stop: Record, leaning: Array, burst: float, noise: float) -> None:
    heard = state.heard
    # Pressure builds while a contact is held, so a tap is a flap and a bounce is next to nothing.
    weak_db = 14 * math.log10(state.pressure + 0.01)
    noise *= share(1.5 * heard[V] + stop.release_hold**2)  # a hiss needs no aspiration
    for index, control in enumerate(SOURCE_CONTROLS):
        shift = 0.0 if control == V else leaning[control] - stop.steady[control] + weak_db
        from_burst = burst * (stop.burst[index] + shift - heard[control])
        heard[control] += from_burst + noise * (stop.release[index] + shift - heard[control])

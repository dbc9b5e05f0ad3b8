"""Musical notes, in equal temperament with A4 at 440 Hz, and their vibrato."""

from typing import TypeVar

import numpy as np

from glovetalk_ros.model.sensors import Array

Amount = TypeVar("Amount", float, Array)

NOTE_NAME = "[A-Ga-g][#b]?"
A4_HZ = 440.0
A4_MIDI = 69

_VIBRATO_HZ = 5.5
_WIDEST_VIBRATO_SEMITONES = 0.7


def pitch_class(name: str) -> int:
    """Semitones above C, for a name such as `F#` or `Bb`."""
    return "c d ef g a b".index(name[0].lower()) + {"": 0, "#": 1, "b": -1}[name[1:]]


def midi_to_hz(note: float) -> float:
    return float(A4_HZ * 2 ** ((note - A4_MIDI) / 12))


def vibrato_semitones(time_s: Amount, depth: Amount | float) -> Amount:
    """A singer's waver around a note. `depth` runs from 0 to 1."""
    waver: Amount = depth * _WIDEST_VIBRATO_SEMITONES * np.sin(2 * np.pi * _VIBRATO_HZ * time_s)
    return waver

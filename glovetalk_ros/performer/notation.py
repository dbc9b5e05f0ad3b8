"""Notes as they are written in a text."""

import re

from glovetalk_ros.model.controls import F0, HIGHEST, LOWEST
from glovetalk_ros.model.notes import NOTE_NAME, midi_to_hz, pitch_class
from glovetalk_ros.performer.words import Note
from glovetalk_ros.support.errors import GloveTalkError

MAX_NOTE_S = 10.0
_NOTE = rf"({NOTE_NAME})(\d)(?::(\d*\.?\d+))?"
NOTES = rf"(?<=[\w\]'])@{_NOTE}(?:,{_NOTE})*(?!\w|\.\w)"


def read_notes(written: str) -> tuple[Note, ...]:
    return tuple(_note(*parts) for parts in re.findall(_NOTE, written))


def _note(name: str, octave: str, duration_s: str) -> Note:
    note = Note(
        midi_to_hz(12 * (int(octave) + 1) + pitch_class(name)),
        float(duration_s) if duration_s else None,
    )
    if not LOWEST[F0] <= note.hz <= HIGHEST[F0]:
        raise GloveTalkError(f"the note {name}{octave} is outside the voice's range, A0 to C6")
    if note.duration_s is not None and not 0 < note.duration_s <= MAX_NOTE_S:
        raise GloveTalkError(f"a note lasts up to {MAX_NOTE_S:g} seconds, not {duration_s}")
    return note

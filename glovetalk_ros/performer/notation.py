"""Notes, rests and tempo as they are written in a text: `@tempo:90 la@C4:1/2,E4 @rest`."""

import re
from dataclasses import replace

from glovetalk_ros.model.notes import NOTE_NAME, midi_to_hz, pitch_class
from glovetalk_ros.performer.words import Note, Notes, Word
from glovetalk_ros.support.errors import GloveTalkError

LOWEST_NOTE, HIGHEST_NOTE = 21, 84
RANGE = "the voice's range, A0 to C6"
SHORTEST_NOTE_S, LONGEST_NOTE_S = 0.02, 30.0
SLOWEST_TEMPO, FASTEST_TEMPO = 20, 400

_BEAT_S = 0.45
_LENGTH = r"(?::(\d{1,4}/\d{1,4}|\d{0,4}\.?\d{1,20}))?"
_NOTE = rf"({NOTE_NAME})(\d){_LENGTH}"
_END = r"(?![\w@#~/]|[.:-]\w|,(?:\d|[A-Ha-h][#b]?\d*\b(?!@)))"
NOTATION = (
    rf"(?<=[\w\]'])@{_NOTE}(?:[,~]{_NOTE})*{_END}"
    rf"|(?<!\S)@(?i:rest{_LENGTH}|tempo:\d{{1,4}}(?:\.\d+)?){_END}"
)
_SLIP = r"@(?:(?<=\w@)[A-H][#b]?(?![\w-])|[A-H][#b]?-?\d+(?!\w)|(?i:rest|tempo)\b)(?!\.[A-Za-z]{2})"
_SLIP_IN_A_SONG = rf"(?<!\w)(?:{NOTE_NAME}\d(?!\w)|:\d)|@"


def check_for_slips(text: str) -> None:
    """Refuse notation that is nearly right, which would otherwise be read out."""
    plain, count = re.subn(NOTATION, lambda found: " " * len(found[0]), text)
    if slip := re.search(_SLIP_IN_A_SONG if count else _SLIP, plain):
        near = text[: slip.start()][-40:].split(" ")[-2:]
        written = " ".join(near) + text[slip.start() :][:40].split(" ")[0]
        raise GloveTalkError(
            f"cannot read the notes in {written!r}. Write them straight after their word, with no "
            "spaces, as in la@C4,E4:0.5; a rest as @rest:0.5; and a tempo as @tempo:90"
        )


class NoteTimer:
    """Counts the time as a text's notation is read, in order."""

    def __init__(self) -> None:
        self._now_s = 0.0
        self._tempo_beat_s = 0.0  # once there is a tempo, lengths are in beats

    def set_tempo(self, written: str) -> None:
        tempo = float(written.partition(":")[2])
        if not SLOWEST_TEMPO <= tempo <= FASTEST_TEMPO:
            raise GloveTalkError(
                f"a tempo is from {SLOWEST_TEMPO} to {FASTEST_TEMPO} beats a minute, not {tempo:g}"
            )
        self._tempo_beat_s = 60 / tempo

    def rest_s(self, written: str) -> float:
        length_s = self._length_s(written.partition(":")[2])
        self._now_s += length_s
        return length_s

    def sung(self, words: list[Word], written: str) -> list[Word]:
        """The last note serves for any more syllables, and the last syllable for any more notes."""
        count, groups = sum(word.syllable_count for word in words), written.split(",")
        groups += [groups[-1].rpartition("~")[2]] * (count - len(groups))
        groups[count - 1 :] = [" ".join(groups[count - 1 :])]
        notes = (self._notes(group) for group in groups)
        return [
            replace(word, notes=tuple(next(notes) for _ in range(word.syllable_count)))
            for word in words
        ]

    def _notes(self, written: str) -> Notes:
        notes = []
        for name, octave, length in re.findall(_NOTE, written):
            number = 12 * (int(octave) + 1) + pitch_class(name)
            if not LOWEST_NOTE <= number <= HIGHEST_NOTE:
                raise GloveTalkError(f"the note {name}{octave} is outside {RANGE}")
            start_s, self._now_s = self._now_s, self._now_s + self._length_s(length)
            notes.append(Note(midi_to_hz(number), start_s, self._now_s))
        return tuple(notes)

    def _length_s(self, written: str) -> float:
        if not written:
            return self._tempo_beat_s or _BEAT_S
        count, _, parts = written.partition("/")
        length_s = float(count) * (self._tempo_beat_s or 1) / (float(parts or 1) or 1e-9)
        if not SHORTEST_NOTE_S <= length_s <= LONGEST_NOTE_S:
            raise GloveTalkError(
                f"a note or a rest lasts from {SHORTEST_NOTE_S} to {LONGEST_NOTE_S:g} seconds, "
                f"not {written}{' beats' * bool(self._tempo_beat_s)}"
            )
        return length_s

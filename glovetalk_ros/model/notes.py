"""Names of musical notes, in equal temperament with A4 at 440 Hz."""

NOTE_NAME = "[A-Ga-g][#b]?"
A4_HZ = 440.0
A4_MIDI = 69


def pitch_class(name: str) -> int:
    """Semitones above C, for a name such as `F#` or `Bb`."""
    return "c d ef g a b".index(name[0].lower()) + {"": 0, "#": 1, "b": -1}[name[1:]]


def midi_to_hz(note: float) -> float:
    return float(A4_HZ * 2 ** ((note - A4_MIDI) / 12))

"""Small MIDI files, written as a sequencer would write them."""

import mido

TICKS = 480


def track(notes=(), words=(), kind="lyrics", name="", tempos=(), channel=0, charset="utf-8"):
    """Notes are (beat, beats, number); words are (beat, text), or texts for the notes in turn."""
    events = [(0, mido.MetaMessage("track_name", name=name))]
    for beat, tempo in tempos:
        events.append((beat, mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(tempo))))
    for index, word in enumerate(words):
        beat, text = word if isinstance(word, tuple) else (notes[index][0], word)
        if text is not None:
            events.append(
                (beat, mido.MetaMessage(kind, text=text.encode(charset).decode("latin-1")))
            )
    for beat, beats, number in notes:
        for at, velocity in ((beat, 100), (beat + beats, 0)):
            message = mido.Message("note_on", note=number, velocity=velocity, channel=channel)
            events.append((at, message))
    result, now = mido.MidiTrack(), 0
    for beat, message in sorted(events, key=lambda event: event[0]):
        result.append(message.copy(time=round(beat * TICKS) - now))
        now = round(beat * TICKS)
    return result


def crotchets(*numbers, first=1):
    return [(first + index, 1, number) for index, number in enumerate(numbers) if number]


def write(path, *tracks, division=TICKS):
    mido.MidiFile(tracks=list(tracks), ticks_per_beat=division).save(path)
    return path

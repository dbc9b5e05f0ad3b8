"""Choosing the parts of a MIDI file to sing, and giving each its words."""

import logging
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.notes import midi_to_hz
from glovetalk_ros.performer.lyrics import Lyrics, fit_lyrics, read_lyrics
from glovetalk_ros.performer.notation import HIGHEST_NOTE, LOWEST_NOTE, RANGE
from glovetalk_ros.performer.phonemes import is_vowel
from glovetalk_ros.performer.scores.lyric_events import chains_of, nearest, sung_times_s
from glovetalk_ros.performer.scores.midi_file import Event, MidiFile, MidiNote, MidiPart
from glovetalk_ros.performer.song import REST_S
from glovetalk_ros.performer.words import Note, Notes, Phrase, Word
from glovetalk_ros.support.errors import GloveTalkError

MAX_PARTS = 16

_ON_THE_NOTE_S = 0.06
_VOCAL_NAME = re.compile("(?i)melod|vocal|voice|vox|sing|sopran|lyric")

log = logging.getLogger(__name__)


def choose_parts(
    file: MidiFile, choices: list[str], lyrics: str | None, sounds: Sounds | None = None
) -> list[MidiPart]:
    """By label or name. With no choice, the parts that have the words, or else the likeliest."""
    if choices:
        chosen = [part for choice in choices for part in _named(file, choice)]
    else:
        times = {track: sung_times_s(events) for track, events in file.lyrics.items()}
        chosen = [
            max(file.parts, key=lambda part: (_fit(part, times_s), part.track == track))
            for track, times_s in times.items()
            if times_s
        ]
    if not chosen:
        count = sum(read_lyrics(lyrics, sounds).note_counts) if lyrics else 0
        chosen = [
            max(file.parts, key=lambda p: (bool(_VOCAL_NAME.search(p.name)), len(p.keys) == count))
        ]
    parts = list({part.label: part for part in chosen}.values())
    if len(parts) > MAX_PARTS:
        raise GloveTalkError(f"a choir has up to {MAX_PARTS} parts, not {len(parts)}")
    return parts


def _named(file: MidiFile, choice: str) -> list[MidiPart]:
    wanted = choice.strip().casefold()
    found = [
        part
        for part in file.parts
        if wanted in ("all", part.label, str(part.track), part.name.casefold())
    ]
    if not found:
        listed = ", ".join(f"{part.label} {part.name}".strip() for part in file.parts[:MAX_PARTS])
        raise GloveTalkError(f"no track {choice!r} has notes; choose from: {listed}, all")
    return found


def _fit(part: MidiPart, times_s: list[float]) -> float:
    """From 0 to 1: how nearly a part has a note for each of these times, and no others."""
    offsets_s = (part.keys[nearest(part.keys, each)].start_s - each for each in times_s)
    met = sum(abs(offset_s) < _ON_THE_NOTE_S for offset_s in offsets_s)
    return met / len(times_s) * math.sqrt(min(met / len(part.keys), 1.0))


def song_of(
    file: MidiFile,
    part: MidiPart,
    text: str | None,
    semitones: int = 0,
    sounds: Sounds | None = None,
) -> Phrase:
    """The part's notes at the file's own times, with `text` or else the file's lyrics."""
    if text is None:
        chains, first = chains_of(_events_for(file, part), part.keys)
        lyrics, keys = fit_lyrics(chains, sounds), part.keys[first:]
        if first:
            log.warning("track %s: %d notes before the first word are left out", part.label, first)
    else:
        lyrics, keys = _typed(text, part, sounds), part.keys
    syllables = iter(_shared_out([_note(key, semitones, part) for key in keys], lyrics.note_counts))
    words = []
    for word in (word for phrase in lyrics.phrases for word in phrase.words):
        notes = tuple(next(syllables) for _ in range(word.syllable_count))
        words += _closed_at_a_rest(replace(word, notes=notes))
    return Phrase(words)


def _events_for(file: MidiFile, part: MidiPart) -> list[Event]:
    """A part with no words of its own borrows those that suit it best."""
    sung = {track: events for track, events in file.lyrics.items() if sung_times_s(events)}
    if not sung:
        raise GloveTalkError('the file has no lyrics; give them with --lyrics "la la la"')
    return sung.get(part.track) or max(sung.values(), key=lambda e: _fit(part, sung_times_s(e)))


def _typed(text: str, part: MidiPart, sounds: Sounds | None) -> Lyrics:
    lyrics = read_lyrics(text, sounds)
    spare = len(part.keys) - sum(lyrics.note_counts)
    if spare < 0:
        raise GloveTalkError(
            f"the lyrics need {sum(lyrics.note_counts)} notes, and track {part.label} has "
            f"{len(part.keys)}"
        )
    if lyrics.note_counts == [1]:
        return Lyrics(lyrics.phrases * len(part.keys), [1] * len(part.keys))
    if spare:
        log.warning("track %s: the last syllable is held over %d more notes", part.label, spare)
        lyrics.note_counts[-1] += spare
    return lyrics


def _note(key: MidiNote, semitones: int, part: MidiPart) -> Note:
    if not LOWEST_NOTE <= key.number + semitones <= HIGHEST_NOTE:
        raise GloveTalkError(
            f"track {part.label} has a note at {key.start_s:.1f} s that is outside {RANGE}; "
            "move the song with --transpose"
        )
    level = math.sqrt(key.velocity / 127)
    return Note(midi_to_hz(key.number + semitones), key.start_s, key.end_s, max(level, 0.2))


def _shared_out(notes: list[Note], counts: list[int]) -> Iterator[Notes]:
    """Syllables that have no note of their own take equal parts of a neighbour's."""
    owners = [index for index, count in enumerate(counts) if count]
    at = 0
    for start, owner, end in zip([0, *owners[1:]], owners, [*owners[1:], len(counts)], strict=True):
        own, at = notes[at : at + counts[owner]], at + counts[owner]
        last, parts = own[-1], end - start
        step_s = (last.end_s - last.start_s) / parts
        for index in range(parts):
            start_s = last.start_s + index * step_s
            yield (*own[:-1] * (not index), replace(last, start_s=start_s, end_s=start_s + step_s))


def _closed_at_a_rest(word: Word) -> list[Word]:
    """A word ends at a rest, and notes that follow it with no words are sung on its last vowel."""
    held = word.notes[-1]
    rests = [i for i in range(1, len(held)) if held[i].start_s - held[i - 1].end_s > 2 * REST_S]
    if not rests:
        return [word]
    vowel = next((each for each in reversed(word.phonemes) if is_vowel(each)), word.phonemes[-1])
    closed = replace(word, notes=(*word.notes[:-1], held[: rests[0]]))
    return [closed, Word("", (vowel,), (held[rests[0] :],), sounds=word.sounds)]

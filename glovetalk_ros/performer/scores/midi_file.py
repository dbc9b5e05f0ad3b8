"""The notes and the lyric events of a Standard MIDI File, timed in seconds."""

import io
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import mido

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import read_limited

MAX_FILE_BYTES = 2_000_000

_DRUMS = 9
_DEFAULT_BEAT_US = 500_000


class MidiNote(NamedTuple):
    """One note, as it was played."""

    start_s: float
    end_s: float
    number: int
    velocity: int


class Event(NamedTuple):
    time_s: float
    text: str


@dataclass(frozen=True)
class MidiPart:
    """One line of music: a track, or one channel of a track that has several."""

    label: str  # "2", or "2:5" for channel 5 of track 2
    track: int
    name: str
    keys: list[MidiNote]  # in order, and never two at once


@dataclass(frozen=True)
class MidiFile:
    parts: list[MidiPart]
    lyrics: dict[int, list[Event]]  # by track


def read_midi(path: Path) -> MidiFile:
    content = read_limited(path, MAX_FILE_BYTES)
    try:
        file = mido.MidiFile(file=io.BytesIO(content), clip=True)
    except (OSError, EOFError, ValueError, LookupError, mido.KeySignatureError) as error:
        cause = str(error) or "it is cut short"
        raise GloveTalkError(f"{path} is not a MIDI file that can be read: {cause}") from error
    if not file.ticks_per_beat % 256 and file.ticks_per_beat <= 0:
        raise GloveTalkError(f"{path} is damaged: its ticks have no length")
    tracks = [list(_with_ticks(track)) for track in file.tracks]
    seconds = _clock(file.ticks_per_beat, tracks)
    parts = []
    for index, track in enumerate(tracks):
        name = _decoded([file.tracks[index].name])[0].strip()
        channels = _keys(track, seconds)
        for channel, keys in sorted(channels.items()):
            label = f"{index}:{channel + 1}" if len(channels) > 1 else str(index)
            parts.append(MidiPart(label, index, name, _melody(keys)))
    if not parts:
        raise GloveTalkError(f"{path} has no notes to sing")
    return MidiFile(parts, _lyrics(tracks, seconds))


Track = list[tuple[int, Any]]
Clock = Callable[[int], float]


def _with_ticks(track: Any) -> Track:
    tick = 0
    return [(tick := tick + message.time, message) for message in track]


def _clock(division: int, tracks: list[Track]) -> Clock:
    if division < 0:  # SMPTE: minus the frames in a second, and the ticks in a frame
        frames, ticks = divmod(division, 256)
        ticks_per_s = (29.97 if frames == -29 else -frames) * ticks
        return lambda tick: tick / ticks_per_s
    changes = {0: _DEFAULT_BEAT_US} | {
        tick: each.tempo for track in tracks for tick, each in track if each.type == "set_tempo"
    }
    starts, starts_s = sorted(changes), [0.0]

    def seconds(tick: int) -> float:
        index = min(bisect(starts, tick), len(starts_s)) - 1
        return starts_s[index] + (tick - starts[index]) * changes[starts[index]] / 1e6 / division

    for start in starts[1:]:
        starts_s.append(seconds(start))
    return seconds


def _keys(track: Track, seconds: Clock) -> dict[int, list[MidiNote]]:
    keys: dict[int, list[MidiNote]] = defaultdict(list)
    down: dict[tuple[int, int], list[int]] = defaultdict(list)
    for tick, message in track:
        if message.type not in ("note_on", "note_off") or message.channel == _DRUMS:
            continue
        played, held = keys[message.channel], down[message.channel, message.note]
        if message.type == "note_on" and message.velocity:
            held.append(len(played))
            played.append(
                MidiNote(seconds(tick), seconds(track[-1][0]), message.note, message.velocity)
            )
        elif held:
            index = held.pop(0)
            played[index] = played[index]._replace(end_s=seconds(tick))
    sounding = {c: [key for key in each if key.end_s > key.start_s] for c, each in keys.items()}
    return {channel: each for channel, each in sounding.items() if each}


def _melody(keys: list[MidiNote], together_s: float = 0.02) -> list[MidiNote]:
    """The top note of each chord, ended by the next."""
    melody = keys[:1]
    for key in keys[1:]:
        last = melody[-1]
        if key.start_s - last.start_s < together_s:
            melody[-1] = max(last, key, key=lambda each: each.number)
        else:
            melody[-1:] = [last._replace(end_s=min(last.end_s, key.start_s)), key]
    return melody


def _lyrics(tracks: list[Track], seconds: Clock) -> dict[int, list[Event]]:
    """Lyric events; or else the text events of a karaoke file, less its @ headers."""
    for kind in ("lyrics", "text"):
        found = {}
        for index, track in enumerate(tracks):
            events = [(tick, each.text) for tick, each in track if each.type == kind]
            events = [(tick, text) for tick, text in events if not text.startswith("@")]
            ticks = {tick for tick, text in events if text.strip()}
            # Text at the start alone is a title or a credit.
            if len(ticks) > (kind == "text"):
                texts = _decoded([text for _, text in events])
                found[index] = [
                    Event(seconds(tick), text)
                    for (tick, _), text in zip(events, texts, strict=True)
                ]
        if found:
            longest = max(found, key=lambda index: len(found[index]))
            return found if kind == "lyrics" else {longest: found[longest]}
    return {}


def _decoded(texts: list[str]) -> list[str]:
    """The format names no encoding, and mido gives each byte as a character."""
    try:
        return [text.encode("latin-1").decode("utf-8") for text in texts]
    except UnicodeDecodeError:
        return [text.encode("latin-1").decode("cp1252", errors="replace") for text in texts]

"""`glovetalk sing`: the performer sings a MIDI or karaoke file."""

import argparse
import logging
from dataclasses import replace
from pathlib import Path

from glovetalk_ros.cli.sound_options import add_sound_options, deliver, make_mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Gestures
from glovetalk_ros.performer import perform_phrases, style_of
from glovetalk_ros.performer.scores.midi_file import read_midi
from glovetalk_ros.performer.scores.parts import choose_parts, song_of
from glovetalk_ros.performer.words import Phrase
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice.timbre import load_voice

_PLAYED_LEAD_IN_S = 0.4  # room for any consonants
_LEARNED_SWELL_S = 0.014  # a learned voice's vowels take this much longer to be heard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.mid", help="a MIDI or karaoke file")
    parser.add_argument(
        "--lyrics", metavar="TEXT", help="a syllable for each note; _ holds one over another note"
    )
    parser.add_argument(
        "--track",
        action="append",
        default=[],
        help="a number or a name; several, or all, make a choir (default: those with the lyrics)",
    )
    parser.add_argument("--list", action="store_true", help="show the tracks, and sing nothing")
    parser.add_argument("--transpose", type=int, default=0, metavar="SEMITONES")
    parser.add_argument(
        "--lead-in", type=float, metavar="SECONDS", help="time before the file's zero (default: 0)"
    )
    add_sound_options(parser)


def run(arguments: argparse.Namespace) -> None:
    file = read_midi(arguments.file)
    if arguments.list:
        for part in file.parts:
            words = ", with lyrics" * (part.track in file.lyrics)
            print(f"{part.label:>5}  {len(part.keys)} notes{words}  {part.name!r}")
        return
    lead_in_s = arguments.lead_in
    if lead_in_s is None:
        lead_in_s = 0.0 if arguments.output or arguments.bag else _PLAYED_LEAD_IN_S
    if not 0 <= lead_in_s <= 60:
        raise GloveTalkError(f"the lead-in is from 0 to 60 seconds, not {lead_in_s:g}")
    choices = [choice for each in arguments.track for choice in each.split(",")]
    mapper = make_mapper(arguments)
    sounds = mapper.mapping.sounds
    parts = choose_parts(file, choices, arguments.lyrics, sounds)
    songs = [song_of(file, part, arguments.lyrics, arguments.transpose, sounds) for part in parts]
    lead_in_s -= _LEARNED_SWELL_S * ("learned" in load_voice(arguments.voice))
    deliver([_in_time(song, mapper.mapping, lead_in_s) for song in songs], mapper, arguments)


def _in_time(song: Phrase, mapping: SpeechMapping, lead_in_s: float) -> Gestures:
    """Gestures whose first row is `lead_in_s` before the file's time zero."""
    beat_s = song.words[0].notes[0][0].start_s + lead_in_s
    performance = perform_phrases(
        [replace(song, rest_s=max(beat_s, 0.0))], mapping, style_of(mapping.sounds)
    )
    early_s = performance.notes[0].start_s - beat_s
    if performance.segments[0].start_s < early_s - 0.03:
        logging.getLogger(__name__).warning(
            "the first word's consonants come before time zero; --lead-in 0.3 keeps them"
        )
    return performance.gestures.after(round(early_s * RATE_HZ))

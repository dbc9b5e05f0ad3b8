"""`glovetalk say`: the performer speaks through the mapper and the synthesizer, without ROS."""

import argparse
import logging
from pathlib import Path

from glovetalk_ros.cli.sound_options import (
    add_sound_options,
    deliver,
    file_rate,
    make_mapper,
    sound_of,
)
from glovetalk_ros.languages import language_names
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer import perform
from glovetalk_ros.performer.readers import reader_of
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import read_limited
from glovetalk_ros.voice.timbre import tune_of
from glovetalk_ros.voice.wav_folder import write_numbered_wavs

MAX_FILE_BYTES = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", help="words, [HH AY1] for phonemes, la@C4 to sing")
    source.add_argument("--file", type=Path, metavar="LINES.txt", help="say each line (UTF-8)")
    parser.add_argument("--out-dir", type=Path, metavar="DIR", help="for 0001.wav, 0002.wav, ...")
    parser.add_argument("--force", action="store_true", help="replace the numbered files there")
    parser.add_argument("--pace", type=float, default=1.0, metavar="X", help="2 is twice as fast")
    add_sound_options(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.file:
        _say_lines(arguments)
    elif arguments.out_dir:
        raise GloveTalkError("--out-dir goes with --file; for one text, use -o OUT.wav")
    else:
        mapper = make_mapper(arguments)
        tune = tune_of(arguments.voice)
        gestures = perform(arguments.text, mapper.mapping, arguments.pace, tune).gestures
        _warn_if_foreign(arguments.text, mapper.mapping.sounds)
        deliver([gestures], mapper, arguments)


def _warn_if_foreign(text: str, sounds: Sounds) -> None:
    words = [word.text for phrase in read_text(text, sounds) for word in phrase.words]
    unknown = [word for word in words if word.isalpha() and not reader_of(sounds).variants(word)]
    if 2 * len(unknown) > len(words) or (len(unknown) > 1 and 3 * len(unknown) > len(words)):
        logging.getLogger(__name__).warning(
            "much of this is not in the English dictionary, so its sounds are guessed; "
            "--language chooses among %s",
            ", ".join(language_names()),
        )


def _say_lines(arguments: argparse.Namespace) -> None:
    if not arguments.out_dir or arguments.output or arguments.bag:
        raise GloveTalkError("--file needs --out-dir DIR, and takes neither -o nor --bag")
    mapper, rate = make_mapper(arguments), file_rate(arguments)
    lines = _read_lines(arguments.file, mapper.mapping.sounds)
    tune = tune_of(arguments.voice)
    performances = (perform(line, mapper.mapping, arguments.pace, tune) for line in lines)
    sounds = (sound_of(mapper.play(each.gestures), arguments.voice, rate) for each in performances)
    write_numbered_wavs(arguments.out_dir, rate, sounds, arguments.force)


def _read_lines(path: Path, sounds: Sounds) -> list[str]:
    """The lines that are not blank, all checked before the first is spoken."""
    try:
        lines = read_limited(path, MAX_FILE_BYTES).decode("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise GloveTalkError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    spoken = {number: line for number, line in enumerate(lines, 1) if line.strip()}
    for number, line in spoken.items():
        try:
            read_text(line, sounds)
        except GloveTalkError as error:
            raise GloveTalkError(f"{path}, line {number}: {error}") from error
    if not spoken:
        raise GloveTalkError(f"{path} has no lines to say")
    return list(spoken.values())

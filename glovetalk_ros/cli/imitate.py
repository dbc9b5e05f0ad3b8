"""`glovetalk imitate`: gestures that say a recording with its own timing, tune and loudness."""

import argparse
from pathlib import Path

from glovetalk_ros.cli.sound_options import add_sound_options, deliver, make_mapper
from glovetalk_ros.hearing.imitation import imitate
from glovetalk_ros.hearing.sound_file import read_speech
from glovetalk_ros.support.errors import GloveTalkError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recording", type=Path, metavar="IN.wav", help="up to two minutes")
    parser.add_argument("--text", required=True, help="what is said in it")
    add_sound_options(parser)


def run(arguments: argparse.Namespace) -> None:
    path, mapper = arguments.recording, make_mapper(arguments)
    if not path.is_file():
        raise GloveTalkError(f"there is no file {path}")
    if arguments.output and arguments.output.exists() and arguments.output.samefile(path):
        raise GloveTalkError(f"-o would replace the recording {path}; choose another name")
    try:
        samples = read_speech(path)
    except GloveTalkError as error:
        raise GloveTalkError(f"{path}: {error}") from error
    deliver([imitate(samples, arguments.text, mapper.mapping)], mapper, arguments)

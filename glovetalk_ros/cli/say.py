"""`glovetalk say`: the performer speaks through the mapper and the synthesizer, without ROS."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from glovetalk_ros.support.errors import GloveTalkError

if TYPE_CHECKING:
    from glovetalk_ros.model.sensors import Array
    from glovetalk_ros.voice.kernel import Samples
    from glovetalk_ros.voice.synthesizer import Synthesizer

MAX_FILE_BYTES = 10_000_000
_CHUNK_FRAMES = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", help="words, [HH AY1] for phonemes, la@C4 to sing")
    source.add_argument("--file", type=Path, metavar="LINES.txt", help="say each line (UTF-8)")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.wav", help="instead of playing")
    parser.add_argument("--out-dir", type=Path, metavar="DIR", help="for 0001.wav, 0002.wav, ...")
    parser.add_argument("--bag", type=Path, metavar="DIR", help="also save the gestures as a take")
    parser.add_argument("--pace", type=float, default=1.0, metavar="X", help="2 is twice as fast")
    parser.add_argument("--profile", default="builtin", help="a name or a path")
    parser.add_argument("--voice", default="default", help="a voice's name, or a YAML file")
    parser.add_argument("--quantize", action="store_true", help="six-bit controls")
    parser.add_argument("--sample-rate", type=int, default=48000, metavar="HZ")


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.mapping.mapper import Mapper
    from glovetalk_ros.mapping.settings import Settings
    from glovetalk_ros.performer import perform
    from glovetalk_ros.profiles import load_mapping
    from glovetalk_ros.voice.synthesizer import Synthesizer
    from glovetalk_ros.voice.timbre import load_voice
    from glovetalk_ros.voice.wav_file import write_wav

    jobs = _jobs(arguments)
    settings, voice = Settings(quantize=arguments.quantize), load_voice(arguments.voice)
    mapper = Mapper(load_mapping(arguments.profile), settings)
    for text, path in jobs:
        synthesizer = Synthesizer(arguments.sample_rate, voice)
        gestures = perform(text, mapper.mapping, arguments.pace).gestures
        frames = mapper.play(gestures)
        if path:  # first, since a bag would stand in the way of a second try
            write_wav(path, synthesizer.sample_rate, _chunks(synthesizer, frames))
        if arguments.bag:
            from glovetalk_ros.recordings.performance import write_performance

            write_performance(
                arguments.bag, gestures, frames, arguments.profile, settings, arguments.voice
            )
        elif not path:
            _play(synthesizer, frames)


def _jobs(arguments: argparse.Namespace) -> list[tuple[str, Path | None]]:
    if not arguments.file:
        if arguments.out_dir:
            raise GloveTalkError("--out-dir goes with --file; for one text, use -o OUT.wav")
        return [(arguments.text, arguments.output)]
    if not arguments.out_dir or arguments.output or arguments.bag:
        raise GloveTalkError("--file needs --out-dir DIR, and takes neither -o nor --bag")
    lines = enumerate(_read_lines(arguments.file), 1)
    return [(line, arguments.out_dir / f"{number:04}.wav") for number, line in lines]


def _read_lines(path: Path) -> list[str]:
    """The lines that are not blank, all checked before the first is spoken."""
    from glovetalk_ros.performer.text import read_text
    from glovetalk_ros.support.files import read_limited

    try:
        lines = read_limited(path, MAX_FILE_BYTES).decode("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise GloveTalkError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    spoken = {number: line for number, line in enumerate(lines, 1) if line.strip()}
    for number, line in spoken.items():
        try:
            read_text(line)
        except GloveTalkError as error:
            raise GloveTalkError(f"{path}, line {number}: {error}") from error
    if not spoken:
        raise GloveTalkError(f"{path} has no lines to say")
    return list(spoken.values())


def _chunks(synthesizer: "Synthesizer", frames: "Array") -> Iterator["Samples"]:
    for start in range(0, len(frames), _CHUNK_FRAMES):
        yield synthesizer.render(frames[start : start + _CHUNK_FRAMES])


def _play(synthesizer: "Synthesizer", frames: "Array") -> None:
    advice = "To write a file instead, add -o OUT.wav; glovetalk doctor checks the sound devices."
    try:
        import sounddevice
    except OSError as error:
        raise GloveTalkError(f"cannot play: {error}. {advice}") from error
    try:
        with sounddevice.OutputStream(synthesizer.sample_rate, channels=1) as stream:
            for chunk in _chunks(synthesizer, frames):
                for start in range(0, len(chunk), 4096):  # short writes, so that Ctrl-C is prompt
                    stream.write(chunk[start : start + 4096])
    except sounddevice.PortAudioError as error:
        raise GloveTalkError(f"cannot play: {error}. {advice}") from error

"""What the commands that perform something share: how it sounds, and where the sound goes."""

import argparse
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from glovetalk_ros.cli.language_option import add_language
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.sensors import Array, Gestures
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.sound_device import PREFERRED_RATE_HZ, NoSoundDeviceError, SoundDevice
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.timbre import load_voice
from glovetalk_ros.voice.wav_file import write_wav

_CHUNK_FRAMES = 1000


def add_sound_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.wav", help="instead of playing")
    parser.add_argument("--bag", type=Path, metavar="DIR", help="also save the gestures as a take")
    parser.add_argument("--profile", default="builtin", help="a name or a path")
    add_language(parser)
    parser.add_argument("--voice", default="default", help="a voice's name, or a YAML file")
    parser.add_argument("--quantize", action="store_true", help="six-bit controls")
    parser.add_argument(
        "--sample-rate", type=int, metavar="HZ", help="48000, unless the sound device lacks it"
    )


def make_mapper(arguments: argparse.Namespace) -> Mapper:
    semitones = load_voice(arguments.voice)["transpose_semitones"]
    settings = Settings(quantize=arguments.quantize, voice_semitones=semitones)
    return Mapper(load_mapping(arguments.profile, arguments.language), settings)


def file_rate(arguments: argparse.Namespace) -> int:
    return PREFERRED_RATE_HZ if arguments.sample_rate is None else int(arguments.sample_rate)


def sound_of(frames: Array, voice: str, sample_rate: int) -> Iterator[Samples]:
    synthesizer = Synthesizer(sample_rate, voice)
    starts = range(0, len(frames), _CHUNK_FRAMES)
    return (synthesizer.render(frames[start : start + _CHUNK_FRAMES]) for start in starts)


def _choir_of(parts: list[Array], voice: str, sample_rate: int) -> Iterator[Samples]:
    """Their average, which cannot clip. A part that ends early stays on its last, silent frame."""
    longest = max(map(len, parts))
    padded = [np.pad(frames, ((0, longest - len(frames)), (0, 0)), "edge") for frames in parts]
    sounds = [sound_of(frames, voice, sample_rate) for frames in padded]
    return (np.mean(blocks, axis=0) for blocks in zip(*sounds, strict=True))


def deliver(parts: list[Gestures], mapper: Mapper, arguments: argparse.Namespace) -> None:
    """Write the take and the WAV, both or neither. With neither asked for, play the sound."""
    if arguments.bag and len(parts) > 1:
        raise GloveTalkError("a take holds one voice; choose one with --track, or leave out --bag")
    frames = [mapper.play(gestures) for gestures in parts]
    if arguments.bag:
        from glovetalk_ros.recordings.performance import write_performance

        played = (arguments.profile, mapper.settings, arguments.voice, arguments.language)
        write_performance(arguments.bag, parts[0], frames[0], *played)
    if arguments.output:
        try:
            rate = file_rate(arguments)
            write_wav(arguments.output, rate, _choir_of(frames, arguments.voice, rate))
        except BaseException:
            if arguments.bag:
                shutil.rmtree(arguments.bag, ignore_errors=True)
            raise
    elif not arguments.bag:
        _play(frames, arguments)


def _play(frames: list[Array], arguments: argparse.Namespace) -> None:
    device = SoundDevice()
    try:
        rate = device.best_rate() if arguments.sample_rate is None else arguments.sample_rate
        device.play(rate, _choir_of(frames, arguments.voice, rate))
    except NoSoundDeviceError as error:
        raise GloveTalkError(
            f"cannot play: {error}. To write a file instead, add -o OUT.wav; "
            "glovetalk doctor checks the sound devices."
        ) from error

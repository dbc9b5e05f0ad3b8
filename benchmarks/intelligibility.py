"""Word errors of two recognizers on the performer's speech, beside espeak-ng's."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import players, recognizers
from benchmarks.recognizers import RATE_HZ, WAV2VEC2, WHISPER
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render

Speaker = Callable[[str], np.ndarray]
SETS = {
    "reporting": recognizers.REPORTING_LINES,
    "choosing": recognizers.CHOOSING_LINES,
    "tuning": recognizers.TUNING_LINES,
}


def espeak(text: str) -> np.ndarray:
    with tempfile.NamedTemporaryFile(suffix=".wav") as wav:
        command = ["espeak-ng", "-v", "en-us", "-w", wav.name, "--stdin"]
        subprocess.run(command, input=text, text=True, check=True)
        return recognizers.read_wav(Path(wav.name))


def glovetalk(profile: str = "builtin", quantize: bool = False, sloppy: bool = False) -> Speaker:
    mapper = Mapper(load_mapping(profile), Settings(quantize=quantize))
    generator, noise_m = np.random.default_rng(0), players.tracker_noise_m() if sloppy else 0

    def speak(text: str) -> np.ndarray:
        gestures = perform(text, mapper.mapping).gestures
        if sloppy:
            gestures = players.sloppy(gestures, noise_m, generator)
        return recognizers.at_listening_rate(render(mapper.play(gestures)), 48000)

    return speak


def espeak_after_silence(text: str) -> np.ndarray:
    """espeak-ng starts on its first sample, and recognizers then miss its first word."""
    return np.pad(espeak(text), (RATE_HZ // 4, 0))


SPEAKERS = {
    "espeak-ng": lambda: espeak_after_silence,
    "glovetalk": glovetalk,
    "sloppy": partial(glovetalk, sloppy=True),
    "six-bit": partial(glovetalk, quantize=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speakers", nargs="*", default=SPEAKERS, help=", ".join(SPEAKERS))
    parser.add_argument("--set", choices=SETS, default="reporting")
    parser.add_argument("--sentences", type=Path, help="a file of lines to use instead of a set")
    parser.add_argument("--profile", action="append", default=[], help="also score this profile")
    parser.add_argument("--wavs", action="append", default=[], type=Path, help="0001.wav, ...")
    parser.add_argument("--errors", action="store_true", help="print each misheard sentence")
    arguments = parser.parse_args()
    lines = (arguments.sentences or recognizers.SENTENCES).read_text().splitlines()
    lines = lines if arguments.sentences else lines[SETS[arguments.set]]

    speakers = {name: SPEAKERS[name]() for name in arguments.speakers}
    speakers |= {name: glovetalk(name) for name in arguments.profile}
    speech = {name: [speak(line) for line in lines] for name, speak in speakers.items()}
    for folder in arguments.wavs:
        paths = [folder / f"{number:04}.wav" for number in range(1, len(lines) + 1)]
        speech[str(folder)] = [recognizers.read_wav(path) for path in paths]

    peer_s = np.array([len(espeak(line)) for line in lines]) / RATE_HZ
    print(f"{len(lines)} sentences; word errors in per cent; length as a ratio to espeak-ng's")
    print(f"{'':24}{'whisper-base':>14}{'wav2vec2':>10}{'length':>8}{'longest':>9}")
    for name, clips in speech.items():
        heard = [[recognizers.transcribe(by, clip) for clip in clips] for by in (WHISPER, WAV2VEC2)]
        whisper, wav2vec2 = (recognizers.word_errors_percent(lines, each) for each in heard)
        lengths_s = np.array([len(clip) for clip in clips]) / RATE_HZ
        print(
            f"{name[-24:]:24}{whisper:14.1f}{wav2vec2:10.1f}"
            f"{lengths_s.sum() / peer_s.sum():8.2f}{np.max(lengths_s / peer_s):9.2f}",
            flush=True,
        )
        for texts in zip(lines, *heard, strict=True) if arguments.errors else ():
            if len(set(map(recognizers.plain, texts))) > 1:
                print(*(f"    {recognizers.plain(text)}" for text in texts), "", sep="\n")


if __name__ == "__main__":
    main()

"""Word errors of two recognizers on each simulated player's speech, beside espeak-ng's."""

import argparse
from pathlib import Path

import numpy as np

from benchmarks import recognizers
from benchmarks.recognizers import RATE_HZ, WAV2VEC2, WHISPER
from benchmarks.sentences import HARVARD, sentences
from benchmarks.speakers import NAMES, speaker


def report(name: str, lines: list[str], clips: list[np.ndarray], errors: bool = False) -> None:
    heard = [[recognizers.transcribe(by, clip) for clip in clips] for by in (WAV2VEC2, WHISPER)]
    wav2vec2, whisper = (recognizers.word_errors_percent(lines, each) for each in heard)
    words = sum(len(line.split()) for line in lines)
    per_minute = 60 * words * RATE_HZ / sum(len(np.trim_zeros(clip)) for clip in clips)
    print(f"{name[-24:]:24}{wav2vec2:10.1f}{whisper:14.1f}{per_minute:16.0f}", flush=True)
    for texts in zip(lines, *heard, strict=True) if errors else ():
        if len(set(map(recognizers.plain, texts))) > 1:
            print(*(f"    {recognizers.plain(text)}" for text in texts), "", sep="\n")


def print_heading(lines: list[str]) -> None:
    print(f"{len(lines)} sentences; word errors in per cent; the voice was fitted with wav2vec2")
    print(f"{'':24}{'wav2vec2':>10}{'whisper-base':>14}{'words a minute':>16}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speakers", nargs="*", help=f"by default all: {', '.join(NAMES)}")
    parser.add_argument("--sentences", default="own", help=f"own, {', '.join(HARVARD)} or a file")
    parser.add_argument("--count", type=int, help="use only the first so many")
    parser.add_argument("--profile", default="builtin")
    parser.add_argument("--voice", default="default")
    parser.add_argument("--wavs", action="append", default=[], type=Path, help="0001.wav, ...")
    parser.add_argument("--errors", action="store_true", help="print each misheard sentence")
    arguments = parser.parse_args()
    if unknown := set(arguments.speakers).difference(NAMES):
        parser.error(f"no speaker is named {min(unknown)}")
    lines = sentences(arguments.sentences)[: arguments.count]

    print_heading(lines)
    for name in arguments.speakers or (() if arguments.wavs else NAMES):
        speak = speaker(name, arguments.profile, arguments.voice)
        report(name, lines, [speak(line) for line in lines], arguments.errors)
    for folder in arguments.wavs:
        paths = [folder / f"{number:04}.wav" for number in range(1, len(lines) + 1)]
        report(str(folder), lines, [recognizers.read_wav(path) for path in paths], arguments.errors)


if __name__ == "__main__":
    main()

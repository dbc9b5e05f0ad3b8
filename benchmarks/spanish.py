"""Word errors of multilingual Whisper on Spanish made by gestures, beside espeak-ng's."""

import argparse
import re
from pathlib import Path

import jiwer
from num2words import num2words

from benchmarks import recognizers
from benchmarks.recognizers import RATE_HZ, WHISPER
from benchmarks.speakers import speaker

SENTENCES = Path(__file__).with_name("spanish_sentences.txt")
SPEAKERS = ("performer", "espeak-ng")
_NO_ACCENTS = str.maketrans("áéíóúü", "aeiouu")


def plain(text: str) -> str:
    """Lower-case words with numbers written out, and no accents but the eñe's."""
    text = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]), lang='es')} ", text.lower())
    return " ".join(re.findall(r"[^\W\d_]+", text.translate(_NO_ACCENTS)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speakers", nargs="*", default=SPEAKERS, help="also keys-steady, and so on")
    parser.add_argument("--sentences", type=Path, default=SENTENCES, help="a file of lines")
    parser.add_argument("--count", type=int, help="use only the first so many")
    parser.add_argument("--voice", default="default")
    parser.add_argument("--errors", action="store_true", help="print each misheard sentence")
    arguments = parser.parse_args()
    lines = arguments.sentences.read_text(encoding="utf-8").splitlines()[: arguments.count]
    said = [plain(line) for line in lines]
    words = sum(len(line.split()) for line in said)

    print(f"{len(lines)} sentences, {words} words; word errors in per cent")
    print(f"{'':24}{'whisper-base':>14}{'words a minute':>16}")
    for name in arguments.speakers:
        clips = list(map(speaker(name, voice=arguments.voice, language="es"), lines))
        heard = [plain(recognizers.transcribe(WHISPER, clip, "es")) for clip in clips]
        per_minute = 60 * words * RATE_HZ / sum(map(len, clips))
        print(f"{name:24}{100 * jiwer.wer(said, heard):14.1f}{per_minute:16.0f}", flush=True)
        for meant, got in zip(said, heard, strict=True):
            if arguments.errors and meant != got:
                print(f"    {meant}\n    {got}\n")


if __name__ == "__main__":
    main()

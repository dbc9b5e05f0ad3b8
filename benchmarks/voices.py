"""Voices side by side: predicted quality, likeness to the speaker, word errors and speed.

It needs the extras `listen` and `teach`.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import intelligibility
from benchmarks.recognizers import RATE_HZ, at_listening_rate, read_wav
from benchmarks.sentences import sentences
from benchmarks.speakers import speaker
from benchmarks.voice_judges import quality, speaker_print
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.timbre import tune_of
from tools.teacher_speech import load_teacher, speak

TEACHERS = {"natural": "john", "natural-woman": "ljspeech"}
PLAYING_RATE_HZ = 48000


def in_pairs(clips: list[np.ndarray]) -> list[np.ndarray]:
    return [np.concatenate(clips[at : at + 2]) for at in range(0, len(clips), 2)]


def recorded_sentences(folder: Path, count: int) -> list[np.ndarray]:
    """From all through the folder, those that last about as long as a sentence."""
    clips = map(read_wav, sorted(folder.glob("*.wav")))
    kept = [clip for clip in clips if 2 <= len(clip) / RATE_HZ <= 6]
    return kept[:: max(len(kept) // count, 1)][:count]


def timed(make: Callable, inputs: list, rate_hz: int) -> tuple[list[np.ndarray], float]:
    """The clips, and how many times faster than real time they were made."""
    make(inputs[0])
    began_s = time.thread_time()
    clips = [make(each) for each in inputs]
    spent_s = time.thread_time() - began_s
    heard = [at_listening_rate(clip, rate_hz) for clip in clips]
    return heard, sum(map(len, heard)) / RATE_HZ / spent_s


def delay_ms(voice: str) -> float:
    """From the frame that starts a vowel until the sound reaches a tenth of its peak."""
    vowel = np.tile([-11, 700, -6, 1100, -10, 2650, -15, -32, 1, 120.0], (30, 1))
    heights = np.abs(Synthesizer(PLAYING_RATE_HZ, voice).render(vowel))
    return 1000 * float(np.argmax(heights > heights.max() / 10)) / PLAYING_RATE_HZ


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=["default", *TEACHERS])
    parser.add_argument("--sentences", default="own", help="as for benchmarks.intelligibility")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--speaker", type=Path, help="a folder of WAVs to compare with as well")
    parser.add_argument("--players", nargs="*", default=["performer"], help="for word errors")
    arguments = parser.parse_args()
    lines = sentences(arguments.sentences)[: arguments.count]

    speech, speeds = {}, {}
    for name in [TEACHERS[voice] for voice in arguments.voices if voice in TEACHERS] or ["john"]:
        teacher = load_teacher(name)
        speech[name], speeds[name] = timed(
            partial(speak, teacher), lines, teacher.config.sample_rate
        )
    piper_speed = max(speeds.values())
    if arguments.speaker:
        speech["speaker"] = recorded_sentences(arguments.speaker, len(lines))
    prints = {name: speaker_print(clips) for name, clips in speech.items()}
    mapper = Mapper(load_mapping("builtin"))
    for voice in arguments.voices:
        performances = (perform(line, mapper.mapping, tune=tune_of(voice)) for line in lines)
        frames = [mapper.play(each.gestures) for each in performances]
        render = Synthesizer(PLAYING_RATE_HZ, voice).render
        speech[voice], speeds[voice] = timed(render, frames, PLAYING_RATE_HZ)

    likes = "".join(f"{'like ' + name:>15}" for name in prints)
    print(f"{'':16}{'quality':>8}{'x real time':>13}{'x Piper':>9}{likes}")
    for name, clips in speech.items():
        own, speed = speaker_print(clips), speeds.get(name, np.nan)
        likes = "".join(f"{own @ other:15.3f}" for other in prints.values())
        figures = f"{quality(in_pairs(clips)):8.2f}{speed:13.0f}{speed / piper_speed:9.1f}"
        print(f"{name[-16:]:16}{figures}{likes}", flush=True)
    print("Delay in ms:", *(f"{voice} {delay_ms(voice):.1f}" for voice in arguments.voices))
    for player in arguments.players:
        print(f"\n{player}: ", end="")
        intelligibility.print_heading(lines)
        for voice in arguments.voices:
            intelligibility.report(voice, lines, list(map(speaker(player, voice=voice), lines)))


if __name__ == "__main__":
    main()

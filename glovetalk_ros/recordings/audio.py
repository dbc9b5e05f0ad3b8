"""A take as sound."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from glovetalk_ros.recordings.take_frames import Frame, TakeFrames
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.wav_file import write_wav

_FADE_S = 0.05
_MAX_WAV_SAMPLES = 2**31 - 2**20


def blocks(
    take_frames: TakeFrames, frames: Iterable[tuple[float, Frame]], synthesizer: Synthesizer
) -> Iterator[Samples]:
    """The sound, a second at a time. Each frame acts from its own moment, as it does live."""
    rate = synthesizer.sample_rate
    block = np.empty(rate, np.float32)
    block_start = filled = 0
    voice = None
    fading = (take_frames.end_s, math.nan)
    for time_s, frame in chain(frames, [fading]):
        end = round((time_s - take_frames.start_s) * rate) - block_start
        while end >= rate:
            synthesizer.fill(block[filled:])
            yield block
            block = np.empty(rate, np.float32)
            block_start, filled, end = block_start + rate, 0, end - rate
        synthesizer.fill(block[filled:end])
        filled = end
        if voice is not take_frames.voice:
            voice = take_frames.voice
            synthesizer.set_voice(voice)
        synthesizer.set_frame(frame)
    yield block[:filled]
    # A take that stops in the middle of a sound must not end in a click.
    tail = np.empty(round(_FADE_S * rate), np.float32)
    synthesizer.fill(tail)
    if tail.any():
        yield tail


def write_audio(take_frames: TakeFrames, path: Path, sample_rate: int) -> float:
    """Write a 16-bit mono WAV, and return its length in seconds."""
    synthesizer = Synthesizer(sample_rate)
    if (take_frames.end_s - take_frames.start_s) * sample_rate > _MAX_WAV_SAMPLES:
        raise GloveTalkError(
            "a WAV file holds only 4 GB; render parts, with --start and --duration"
        )

    def frames() -> Iterator[tuple[float, Frame]]:
        yield from take_frames.frames("Rendering")
        if take_frames.fault:
            raise GloveTalkError(take_frames.fault)

    return write_wav(path, sample_rate, blocks(take_frames, frames(), synthesizer)) / sample_rate

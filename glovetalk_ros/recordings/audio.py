"""A take as sound."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile

from glovetalk_ros.errors import GloveTalkError
from glovetalk_ros.files import atomic_path
from glovetalk_ros.recordings.playthrough import Frame, Playthrough
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.synthesizer import Synthesizer

_FADE_S = 0.05
_MAX_WAV_SAMPLES = 2**31 - 2**20


def blocks(
    playthrough: Playthrough, frames: Iterable[tuple[float, Frame]], synthesizer: Synthesizer
) -> Iterator[Samples]:
    """The sound, a second at a time. Each frame acts from its own moment, as it does live."""
    rate = synthesizer.sample_rate
    block = np.empty(rate, np.float32)
    block_start = filled = 0
    voice = None
    fading = (playthrough.end_s, math.nan)
    for time_s, frame in chain(frames, [fading]):
        end = round((time_s - playthrough.start_s) * rate) - block_start
        while end >= rate:
            synthesizer.fill(block[filled:])
            yield block
            block = np.empty(rate, np.float32)
            block_start, filled, end = block_start + rate, 0, end - rate
        synthesizer.fill(block[filled:end])
        filled = end
        if voice is not playthrough.voice:
            voice = playthrough.voice
            synthesizer.set_voice(voice)
        synthesizer.set_frame(frame)
    yield block[:filled]
    # A take that stops in the middle of a sound must not end in a click.
    tail = np.empty(round(_FADE_S * rate), np.float32)
    synthesizer.fill(tail)
    if tail.any():
        yield tail


def write_audio(playthrough: Playthrough, path: Path, sample_rate: int) -> None:
    """Write 16-bit mono WAV, or its 64-bit form where WAV's 4 GiB would not do."""
    if path.suffix.lower() != ".wav":
        raise GloveTalkError(f"cannot write {path}: the name must end in .wav")
    synthesizer = Synthesizer(sample_rate)
    sample_count = (playthrough.end_s - playthrough.start_s) * sample_rate
    container = "WAV" if sample_count < _MAX_WAV_SAMPLES else "RF64"
    with atomic_path(path) as scratch:
        try:
            with soundfile.SoundFile(
                scratch, "w", sample_rate, 1, "PCM_16", format=container
            ) as file:
                for block in blocks(playthrough, playthrough.frames("Rendering"), synthesizer):
                    file.write(block)
        except (soundfile.SoundFileError, AssertionError) as error:  # it asserts on a short write
            raise GloveTalkError(f"cannot write {path}; is the disk full? {error}") from error

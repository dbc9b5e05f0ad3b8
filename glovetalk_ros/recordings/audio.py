"""A take as sound."""

import math
import wave
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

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
    """Write a 16-bit mono WAV."""
    if path.suffix.lower() != ".wav":
        raise GloveTalkError(f"cannot write {path}: the name must end in .wav")
    synthesizer = Synthesizer(sample_rate)
    if (playthrough.end_s - playthrough.start_s) * sample_rate > _MAX_WAV_SAMPLES:
        raise GloveTalkError(
            "a WAV file holds only 4 GB; render parts, with --start and --duration"
        )
    with atomic_path(path) as scratch, scratch.open("wb") as file, wave.open(file, "wb") as wav:
        wav.setparams((1, 2, sample_rate, 0, "NONE", ""))
        for block in blocks(playthrough, playthrough.frames("Rendering"), synthesizer):
            wav.writeframesraw(np.rint(block * 32767).astype(np.int16).tobytes())

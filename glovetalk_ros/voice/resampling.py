"""From the synthesizer's rate to that of a sound device which has no other."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.resonators import CEILING

# Half of a windowed sinc. Its width, at the lower of the two rates, is also the delay.
_HALF_WIDTH = 16
_STEPS = 256
_OFFSETS = np.arange(_HALF_WIDTH * _STEPS + 2) / _STEPS
_CUTOFF = 0.87  # of the Nyquist frequency
_WINDOW = np.kaiser(2 * len(_OFFSETS) - 1, 7.0)[len(_OFFSETS) - 1 :]
_SINC = _CUTOFF * np.sinc(_CUTOFF * _OFFSETS) * _WINDOW


@compiled
def reach(step: float) -> float:
    """How far to each side `sample_at` reads, with `step` samples in for each sample out."""
    return _HALF_WIDTH * max(step, 1.0)


@compiled
def sample_at(ring: Samples, position: float, step: float) -> float:
    """The sound between two samples of a ring, less whatever would alias."""
    width, total = reach(step), 0.0
    for index in range(math.ceil(position - width), math.ceil(position + width)):
        place = abs(index - position) * _HALF_WIDTH * _STEPS / width
        below = int(place)
        weight = _SINC[below] + (place - below) * (_SINC[below + 1] - _SINC[below])
        total += weight * ring[index % len(ring)]
    return min(max(total * _HALF_WIDTH / width, -CEILING), CEILING)


@compiled
def _fill(source: Samples, position: float, step: float, out: Samples) -> None:
    for index in range(len(out)):
        out[index] = sample_at(source, position + index * step, step)


def resampled(blocks: Iterable[Samples], from_hz: int, to_hz: int) -> Iterator[Samples]:
    if from_hz == to_hz:
        yield from blocks
        return
    step = from_hz / to_hz
    margin = math.ceil(reach(step))
    kept, position = np.zeros(2 * margin, np.float32), float(margin)
    for block in blocks:
        kept = np.concatenate([kept, block])
        out = np.empty(max(int((len(kept) - margin - position) / step), 0), np.float32)
        _fill(kept, position, step, out)
        position += len(out) * step
        used = int(position) - margin
        kept, position = kept[used:], position - used
        yield out

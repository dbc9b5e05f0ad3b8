"""What a recognizer finds wrong with some speech, and which samples are to blame."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.signal import fftconvolve, resample_poly

from benchmarks import recognizers

FEATURE_RATE_HZ = 50
# wav2vec2's middle layers tell phonemes apart, and know little of who is speaking.
_PHONETIC_LAYERS = (4, 7, 10)
_LIKENESS_WEIGHT = 5.0


class Verdict(NamedTuple):
    surprise: float  # the CTC loss of the right words
    unlikeness: float  # the mean cosine distance from the teacher's features
    at_samples: np.ndarray  # the gradient of both together
    teacher_times_s: np.ndarray | None  # the teacher's moment for each of our features


def judge(
    samples: np.ndarray,
    sample_rate: int,
    text: str,
    teacher: Path | None,
    generator: np.random.Generator,
) -> Verdict:
    """Listen in a random small room with faint noise, so that no fine detail can be leant on."""
    room = _room(generator)
    heard = fftconvolve(recognizers.at_listening_rate(samples, sample_rate), room)
    heard += generator.normal(0, heard.std() * 10 ** (-generator.uniform(40, 80) / 20), len(heard))
    wave = torch.tensor(heard, dtype=torch.float32, requires_grad=True)
    output = recognizers.hear(wave)
    (surprise,) = recognizers.ctc_losses(output.logits, [text])

    distances, times_s = torch.zeros(1), None
    if teacher:
        table = 1 - _features(output) @ _teacher_features(teacher).T
        ours, theirs = _cheapest_path(table.detach().numpy())
        repeats = np.bincount(ours)
        distances = table[ours, theirs] / torch.tensor(repeats[ours])
        times_s = np.bincount(ours, theirs) / repeats / FEATURE_RATE_HZ
    (surprise + _LIKENESS_WEIGHT * distances.sum()).backward()

    # Both filters are linear, so the gradient goes back through their transposes.
    at_dry = fftconvolve(wave.grad.numpy(), room[::-1], mode="valid")
    ratio = sample_rate // recognizers.RATE_HZ
    at_samples = resample_poly(at_dry, ratio, 1)[: len(samples)] / ratio
    unlikeness = distances.sum().item() / output.logits.shape[1]
    return Verdict(surprise.item(), unlikeness, at_samples, times_s)


def _features(output) -> torch.Tensor:
    """Unit rows. Taking away each layer's mean takes away the speaker and the microphone."""
    layers = [output.hidden_states[index][0] for index in _PHONETIC_LAYERS]
    rows = [torch.nn.functional.normalize(layer - layer.mean(0), dim=1) for layer in layers]
    return torch.hstack(rows) / len(rows) ** 0.5


@cache
@torch.no_grad()
def _teacher_features(wav: Path) -> torch.Tensor:
    return _features(recognizers.hear(torch.tensor(recognizers.read_wav(wav))))


def _cheapest_path(costs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Dynamic time warping: the rows and columns on the best way from corner to corner."""
    totals = np.full(np.add(costs.shape, 1), np.inf)
    totals[0, 0] = 0
    for row, line in enumerate(costs, 1):
        arriving, running = np.minimum(totals[row - 1, 1:], totals[row - 1, :-1]), line.cumsum()
        totals[row, 1:] = running + np.minimum.accumulate(arriving + line - running)
    path = [costs.shape]
    while path[-1] != (1, 1):
        row, column = path[-1]
        path.append(
            min([(row - 1, column - 1), (row - 1, column), (row, column - 1)], key=totals.item)
        )
    rows, columns = np.transpose(path[::-1]) - 1
    return rows, columns


def _room(generator: np.random.Generator) -> np.ndarray:
    """Half of the time, no room at all."""
    decay = np.exp(-np.arange(800) / generator.uniform(60, 160))
    echoes = generator.normal(size=len(decay)) * decay
    room = echoes / np.linalg.norm(echoes) * max(generator.uniform(-0.3, 0.3), 0)
    room[0] = 1
    return room

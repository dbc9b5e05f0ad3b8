"""How surprised a recognizer is by the right words, and which samples are to blame."""

import numpy as np
import torch
from scipy.signal import fftconvolve, resample_poly

from benchmarks import recognizers


def surprise(
    samples: np.ndarray, sample_rate: int, text: str, generator: np.random.Generator
) -> tuple[float, np.ndarray]:
    """wav2vec2's CTC loss for `text`, and its gradient at each sample.

    The speech is heard in a random small room with faint noise, so that the fit cannot lean on
    details that no listener would get.
    """
    room = _room(generator)
    heard = fftconvolve(recognizers.at_listening_rate(samples, sample_rate), room)
    heard += generator.normal(0, heard.std() * 10 ** (-generator.uniform(30, 70) / 20), len(heard))
    wave = torch.tensor(heard, dtype=torch.float32, requires_grad=True)

    (loss,) = recognizers.ctc_losses(wave, [text])
    loss.backward()

    # Both filters are linear, so the gradient goes back through their transposes.
    at_dry = fftconvolve(wave.grad.numpy(), room[::-1], mode="valid")
    ratio = sample_rate // recognizers.RATE_HZ
    return loss.item(), resample_poly(at_dry, ratio, 1)[: len(samples)] / ratio


def _room(generator: np.random.Generator) -> np.ndarray:
    """Half of the time, no room at all."""
    decay = np.exp(-np.arange(1600) / generator.uniform(80, 300))
    echoes = generator.normal(size=len(decay)) * decay
    room = echoes / np.linalg.norm(echoes) * max(generator.uniform(-0.35, 0.35), 0)
    room[0] = 1
    return room

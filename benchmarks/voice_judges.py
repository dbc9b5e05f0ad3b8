"""Two models that judge a voice: one predicts listeners' scores, and one tells speakers apart."""

import sys
from functools import cache
from types import ModuleType

import numpy as np
import torch

from benchmarks.recognizers import RATE_HZ


@cache
def _distill_mos() -> torch.nn.Module:
    # Only its command line uses torchaudio, which loads beside no torch but its own release.
    sys.modules.setdefault("torchaudio", ModuleType("torchaudio"))
    import distillmos

    return distillmos.ConvTransformerSQAModel().eval()


@cache
def _resemblyzer():
    import resemblyzer

    return resemblyzer.VoiceEncoder("cpu", verbose=False)


@torch.inference_mode()
def quality(clips: list[np.ndarray]) -> float:
    """Distill-MOS's mean prediction, from 1 to 5."""
    return float(np.mean([_distill_mos()(torch.tensor(clip)[None]).item() for clip in clips]))


def speaker_print(clips: list[np.ndarray]) -> np.ndarray:
    """Resemblyzer's unit vector for a speaker. The product of two is their likeness."""
    from resemblyzer import preprocess_wav

    # It takes loudness for a trait of the speaker, so every clip is given the level that it likes.
    level = [clip * 10 ** (-30 / 20) / clip.std() for clip in clips]
    return _resemblyzer().embed_speaker([preprocess_wav(clip, RATE_HZ) for clip in level])

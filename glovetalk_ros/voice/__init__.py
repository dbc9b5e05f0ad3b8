"""The ten controls, the synthesizer and audio output."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def render(
    frames: ArrayLike, sample_rate: int = 48000, voice: str = "default"
) -> NDArray[np.float32]:
    """Turn (n, 10) frames at 100 Hz into samples.

    The columns are `alf f1 a1 f2 a2 f3 a3 ahf v f0`, in the units of `glovetalk/FormantFrame`.
    Values are held to their ranges, and a frame that is not finite fades to silence.
    """
    # Only those who make sound should pay for importing Numba.
    from glovetalk_ros.voice.synthesizer import Synthesizer

    return Synthesizer(sample_rate, voice).render(frames)

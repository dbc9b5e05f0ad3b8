"""The ten controls, the synthesizer and audio output."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glovetalk_ros.support.tables import Table, checked

_FADE_S = 0.008


def render(
    frames: ArrayLike, sample_rate: int = 48000, voice: str | Table = "default"
) -> NDArray[np.float32]:
    """Turn (n, 10) frames at 100 Hz into samples.

    The columns are `alf f1 a1 f2 a2 f3 a3 ahf v f0`, in the units of `glovetalk/FormantFrame`.
    Values are held to their ranges, and a frame that is not finite fades to silence.
    `voice` is a name, a path, or a dict of what differs from the default voice.
    """
    # Only those who make sound should pay for importing Numba.
    from glovetalk_ros.voice.synthesizer import Synthesizer
    from glovetalk_ros.voice.timbre import RANGES, load_voice

    if not isinstance(voice, str) and "learned" not in voice:
        voice = checked(voice, RANGES, "the voice", load_voice("default"))
    samples = Synthesizer(sample_rate, voice).render(frames)
    # Frames that end in the middle of a sound must not end in a click.
    ending = samples[-round(_FADE_S * sample_rate) :]
    ending *= np.cos(np.linspace(0, np.pi / 2, len(ending))) ** 2
    return samples

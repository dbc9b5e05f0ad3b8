"""Reading a recording of speech, at any rate and with any number of channels."""

from pathlib import Path

import numpy as np
from scipy.signal import resample_poly

from glovetalk_ros.hearing.spectra import SAMPLE_RATE
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.errors import GloveTalkError

SHORTEST_S, LONGEST_S = 0.2, 120.0
_RATES_HZ = (8000, 384_000)
_SILENT_PEAK = 1e-3


def read_speech(path: Path) -> Array:
    """The loudest channel at SAMPLE_RATE, since a mixture of two microphones has holes in it."""
    try:
        import soundfile
    except ModuleNotFoundError as error:
        raise MissingExtraError from error
    try:
        with soundfile.SoundFile(path) as file:
            rate, length_s = file.samplerate, file.frames / file.samplerate
            if not _RATES_HZ[0] <= rate <= _RATES_HZ[1]:
                raise GloveTalkError(f"its rate of {rate} Hz is not from 8 to 384 kHz")
            if not SHORTEST_S <= length_s <= LONGEST_S:
                raise GloveTalkError(
                    f"it lasts {length_s:.1f} s, not from {SHORTEST_S:g} to {LONGEST_S:g}"
                )
            channels = file.read(dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise GloveTalkError(f"it cannot be read as sound: {error.error_string}") from error
    if len(channels) < SHORTEST_S * rate or not np.isfinite(channels).all():
        raise GloveTalkError("its samples are damaged")
    return at_analysis_rate(channels[:, channels.std(axis=0).argmax()].astype(float), rate)


def at_analysis_rate(samples: Array, rate: int) -> Array:
    samples = samples - samples.mean()
    if (peak := np.abs(samples).max()) < _SILENT_PEAK:
        raise GloveTalkError("it is silent")
    return np.asarray(resample_poly(samples / max(peak, 1.0), SAMPLE_RATE, rate))


class MissingExtraError(GloveTalkError):
    def __init__(self) -> None:
        super().__init__('reading recordings needs the extra "learn": pip install ".[learn]"')

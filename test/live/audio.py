"""Listening to what the graph plays, while it is still being written."""

import struct
from pathlib import Path

import numpy as np

from test.live.waiting import PATIENCE_S, wait_for

SOUND_DB = -50.0
SILENCE_DB = -70.0
_WAV_HEADER_BYTES = 44


def level_db(samples):
    return float(10 * np.log10(np.mean(np.square(samples, dtype=float)) + 1e-20))


def pitch_hz(samples, sample_rate=48000):
    """The median pitch of the voiced part, as Praat measures it."""
    import parselmouth

    sound = parselmouth.Sound(np.asarray(samples, float), sample_rate)
    track = sound.to_pitch(pitch_floor=60, pitch_ceiling=1200).selected_array["frequency"]
    assert track.any(), "nothing is voiced"
    return float(np.median(track[track > 0]))


def sounding(samples, sample_rate=48000, threshold_db=SOUND_DB):
    """For each 10 ms, whether it is louder than the threshold."""
    size = sample_rate // 100
    blocks = np.reshape(samples[: len(samples) // size * size], (-1, size))
    return np.mean(np.square(blocks), axis=1) > 10 ** (threshold_db / 10)


class GrowingAudio:
    """A mono, sixteen-bit WAV. Times count from its first sample."""

    def __init__(self, path):
        self.path = Path(path)

    @property
    def sample_rate(self):
        with self.path.open("rb") as file:
            return struct.unpack_from("<I", file.read(_WAV_HEADER_BYTES), 24)[0]

    @property
    def now_s(self):
        size = self.path.stat().st_size if self.path.exists() else 0
        return (size - _WAV_HEADER_BYTES) // 2 / self.sample_rate if size > 100 else 0.0

    def samples(self, start_s=0.0, end_s=None):
        """Waits until `end_s` has been written, if it is given."""
        wait_for(lambda: self.now_s > (end_s or 0), f"{self.path} to reach {end_s or 0} s")
        start = round(max(start_s, 0) * self.sample_rate)
        count = -1 if end_s is None else round(end_s * self.sample_rate) - start
        return np.fromfile(self.path, "<i2", count, offset=_WAV_HEADER_BYTES + 2 * start) / 32768

    def next(self, duration_s):
        """What is played from now on."""
        start_s = self.now_s
        return self.samples(start_s, start_s + duration_s)

    def wait_for_sound(self, lasting_s=0.1, timeout_s=PATIENCE_S):
        """The first unbroken stretch of sound from now on."""
        return self._wait(lasting_s, timeout_s, "sound", SOUND_DB, True)

    def wait_for_silence(self, lasting_s=0.3, timeout_s=PATIENCE_S):
        return self._wait(lasting_s, timeout_s, "silence", SILENCE_DB, False)

    def falls_silent_within(self, limit_s):
        """Whether silence comes this soon and stays. The file lags, which only makes it harder."""
        start_s = self.now_s + limit_s
        return level_db(self.samples(start_s, start_s + 0.2)) < SILENCE_DB

    def _wait(self, lasting_s, timeout_s, what, threshold_db, loud):
        from_s, blocks = self.now_s, round(lasting_s * 100)

        def found():
            if self.now_s < from_s + lasting_s + 0.01:
                return None
            samples = self.samples(from_s)
            wanted = sounding(samples, self.sample_rate, threshold_db) == loud
            starts = np.flatnonzero(np.convolve(wanted, np.ones(blocks), "valid") == blocks)
            size = self.sample_rate // 100
            return [samples[start * size : (start + blocks) * size] for start in starts[:1]]

        return wait_for(found, f"{lasting_s} s of {what} in {self.path}", timeout_s)[0]

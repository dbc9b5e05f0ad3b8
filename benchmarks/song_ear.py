"""Praat's measure of a sung note: its pitch, and the moment at which its vowel begins."""

import numpy as np
import parselmouth
from parselmouth.praat import call

_VOWEL_BAND_HZ = (450, 3000)  # above a nasal's murmur, and below most of a hiss
_WITHIN_DB = 8.0


class Ear:
    def __init__(self, samples: np.ndarray, sample_rate: int) -> None:
        sound = parselmouth.Sound(np.asarray(samples, float), sample_rate)
        pitch = sound.to_pitch_cc(0.004, pitch_floor=90, pitch_ceiling=1200)
        band = call(sound, "Filter (pass Hann band)", *_VOWEL_BAND_HZ, 100).to_intensity(130, 0.002)
        self._times_s, self._hz = pitch.xs(), pitch.selected_array["frequency"]
        self._db = np.interp(self._times_s, band.xs(), band.values[0])

    def cents(self, start_s: float, end_s: float) -> np.ndarray:
        """The voiced pitches in this time, above A4."""
        hz = self._hz[self._between(start_s, end_s)]
        return 1200 * np.log2(hz[hz > 0] / 440)

    def cents_out(self, hz: float, start_s: float, end_s: float) -> float:
        """The median over the middle half of a note."""
        quarter_s = (end_s - start_s) / 4
        heard = np.median(self.cents(start_s + quarter_s, end_s - quarter_s))
        return float(heard - 1200 * np.log2(hz / 440))

    def vowel_late_s(self, beat_s: float) -> float:
        """Back from 100 ms after the beat, to where it is first voiced and nearly as loud."""
        loud_db = np.median(self._db[self._between(beat_s + 0.06, beat_s + 0.14)]) - _WITHIN_DB
        absent = ((self._db < loud_db) | (self._hz == 0)) & (self._times_s < beat_s + 0.1)
        return float(self._times_s[absent][-1] - beat_s)

    def _between(self, start_s: float, end_s: float) -> np.ndarray:
        return (self._times_s >= start_s) & (self._times_s <= end_s)

"""What the network learns from: frames of controls, beside the speaker's spectra."""

import math
from typing import NamedTuple

import numpy as np
from scipy.fft import dct
from scipy.ndimage import maximum_filter1d

from glovetalk_ros.hearing.spectra import power
from glovetalk_ros.hearing.viterbi import Indices
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.voice.bands import BANDS
from glovetalk_ros.voice.learned.inputs import inputs_at
from glovetalk_ros.voice_learning.listening import Spoken
from glovetalk_ros.voice_learning.renditions import QUIETEST_DB, Rendition

TO_CEPSTRA = dct(np.eye(BANDS, dtype=np.float32), norm="ortho")
FINEST = 50  # above this, the cepstra are mostly chance
NEPERS_PER_DB = math.log(10) / 20

_MOST_GAIN, _LEAST_VOWEL_GAIN = 6.0, 0.5
_DEPTH_NEPERS = 11.0
_SAMPLE_FRAMES = 10_000


class Batch(NamedTuple):
    inputs: Floats
    targets: Floats
    levels_db: Floats  # of the controls, at full pedal
    usable: np.ndarray
    phones: Indices


class FrameExamples:
    def __init__(self, speech: list[Spoken], renditions: list[Rendition]) -> None:
        names = sorted({p.name for _, runs in speech for run in runs for p in run.phones})
        self.phone_count = len(names) + 1
        self._said = np.concatenate(
            [
                np.column_stack([each.envelope, each.periodic, each.pitch_hz > 0])
                for each, _ in speech
            ],
            dtype=np.float32,
        )
        self._phones = np.concatenate([_phones_said(each, names) for each in speech])
        starts = np.cumsum([0, *(len(each.spectra.pitch_hz) for each in speech)])
        first_row = dict(zip(map(id, speech), starts, strict=False))
        self._rows = np.concatenate([each.rows + first_row[id(each.spoken)] for each in renditions])
        self.traits = np.concatenate([each.traits for each in renditions])
        self._levels_db = np.concatenate([each.levels_db for each in renditions])
        self._shifts, self._usable, shares = self._levelled(renditions)

        # A sound that is short or quiet matters nearly as much as any other.
        changes = np.flatnonzero(np.diff(self._phones[self._rows], prepend=-1, append=-1))
        lengths = np.repeat(np.diff(changes), np.diff(changes))
        shares *= self._usable * np.maximum(lengths, 5.0) ** -0.7
        self._bounds = np.cumsum(shares / shares.sum())[:-1]

        self.sample = self.draw(np.random.default_rng(0), _SAMPLE_FRAMES)
        spreads = (self.sample.targets[:, :BANDS] @ TO_CEPSTRA).std(axis=0)
        scales = np.maximum(spreads, spreads[40]) ** -0.6
        scales[FINEST:] /= 2
        # Scaled so that a spectrum's formants count as much as its slope.
        self.to_features = TO_CEPSTRA * scales / np.sqrt(np.mean((scales * spreads) ** 2))

    def draw(
        self, generator: np.random.Generator, count: int, offsets: tuple[int, ...] = (0,)
    ) -> Batch:
        """For each of `count` frames, those at `offsets` from it."""
        middles = np.searchsorted(self._bounds, generator.random(count))
        frames = np.add.outer(middles, offsets).ravel().clip(0, len(self._rows) - 1)
        rows = self._rows[frames]
        targets = self._said[rows]
        envelope = targets[:, :BANDS] + self._shifts[frames, None]
        targets[:, :BANDS] = np.maximum(envelope, envelope.max(axis=1)[:, None] - _DEPTH_NEPERS)
        inputs, usable = inputs_at(self.traits, frames), self._usable[frames]
        return Batch(inputs, targets, self._levels_db[frames], usable, self._phones[rows])

    def _levelled(self, renditions: list[Rendition]) -> tuple[Floats, np.ndarray, np.ndarray]:
        """What puts each spectrum against the controls' level, if it is of use, and how loud."""
        sonorous = np.concatenate([each.sonorous for each in renditions])
        recorded = np.concatenate([np.full(len(e.rows), e.recorded_gain) for e in renditions])
        # A vowel that the speaker creaked or whispered is not what a player means by one.
        unvoiced = maximum_filter1d(self._said[:, -1], 5)[self._rows] == 0
        usable = (self._levels_db > QUIETEST_DB) & ~(sonorous & unvoiced)
        said = np.sqrt(power(self._said[:, :BANDS]))[self._rows]
        asked = 10 ** (self._levels_db / 20)
        # Nor is one that the speaker let die away: that is the pedal's work.
        gain = np.clip(said / recorded / asked, _LEAST_VOWEL_GAIN * sonorous, _MOST_GAIN)
        loudness = np.clip((20 * np.log10(gain * asked) + 55) / 40, 0.15, 1) ** 0.75
        return np.log(gain / said).astype(np.float32), usable, loudness


def _phones_said(spoken: Spoken, names: list[str]) -> Indices:
    """The number of each recorded frame's phone, or 0 in a pause."""
    numbers = np.zeros(len(spoken.spectra.pitch_hz), int)
    for phone in (phone for run in spoken.runs for phone in run.phones):
        span = slice(round(phone.start_s * RATE_HZ), round(phone.end_s * RATE_HZ))
        numbers[span] = names.index(phone.name) + 1
    return numbers

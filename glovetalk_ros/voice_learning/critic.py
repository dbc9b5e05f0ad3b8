"""A network that names the speaker's own phones, and so tells how to make a sound clearer."""

import numpy as np
from scipy.special import softmax

from glovetalk_ros.networks.descent import Descent, eased
from glovetalk_ros.networks.rectified import Floats, activities, back_propagate, input_slopes
from glovetalk_ros.voice.bands import BANDS
from glovetalk_ros.voice_learning.examples import NEPERS_PER_DB, Batch, FrameExamples
from glovetalk_ros.voice_learning.renditions import QUIETEST_DB

OFFSETS = (-6, -3, 0, 3, 6)  # of the frames that it hears together

_NAMED = 3  # the middle ones
_FEATURES, _HIDDEN = 30, 256
_BATCH = 256
_RATE, _DECAY = 3e-3, 0.1
_DOUBT = 0.7  # noise on what it hears, so that no faint sign will satisfy it
_USUAL_DB = -10.0


class Critic:
    def __init__(self, examples: FrameExamples) -> None:
        self._examples = examples
        self._usual = examples.sample.targets[:, :BANDS].mean(axis=0)
        self._to_features = examples.to_features[:, :_FEATURES] / 1.3
        widths = (len(OFFSETS) * _FEATURES, _HIDDEN, _HIDDEN, _NAMED * examples.phone_count)
        self._descent = Descent.begin(widths, np.random.default_rng(0))

    def learn(self, steps: int) -> None:
        """Take the next of this many steps."""
        descent = self._descent
        generator = np.random.default_rng(descent.step)
        batch = self._examples.draw(generator, _BATCH, OFFSETS)
        rows, slopes = self._hear(batch.targets[:, :BANDS], batch, generator)
        gradients = back_propagate(descent.layers, rows, slopes)
        descent.descend(gradients, _RATE * eased(descent.step / steps), _DECAY)

    def slopes(self, envelopes: Floats, batch: Batch, generator: np.random.Generator) -> Floats:
        """Of its surprise at each group of frames, against the envelopes made for them."""
        slopes = input_slopes(self._descent.layers, *self._hear(envelopes, batch, generator))
        slopes = slopes.reshape(-1, _FEATURES) @ self._to_features.T
        return np.asarray(slopes * (batch.levels_db > QUIETEST_DB)[:, None])

    def _hear(
        self, envelopes: Floats, batch: Batch, generator: np.random.Generator
    ) -> tuple[list[Floats], Floats]:
        levels_db = batch.levels_db[:, None]
        heard = envelopes + NEPERS_PER_DB * (levels_db - _USUAL_DB) - self._usual
        features = heard @ self._to_features * (levels_db > QUIETEST_DB)
        features += _DOUBT * generator.standard_normal(features.shape, np.float32)
        rows = activities(self._descent.layers, features.reshape(-1, len(OFFSETS) * _FEATURES))
        slopes = softmax(rows[-1].reshape(-1, self._examples.phone_count), axis=1)
        slopes[np.arange(len(slopes)), batch.phones.reshape(-1, len(OFFSETS))[:, 1:-1].ravel()] -= 1
        return rows, slopes.reshape(rows[-1].shape) / _NAMED

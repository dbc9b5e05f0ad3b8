"""Fitting the network to the examples, and giving back the detail that fitting averages away."""

import numpy as np
from scipy.fft import dct

from glovetalk_ros.networks.rectified import Descent, Layers, activities, back_propagate, eased
from glovetalk_ros.voice.bands import BANDS
from glovetalk_ros.voice.learned.shape import WIDTHS
from glovetalk_ros.voice_learning.examples import Examples

_TO_CEPSTRA = dct(np.eye(BANDS, dtype=np.float32), norm="ortho")
_FINEST = 50  # above this, the cepstra are mostly chance
_BATCH = 256
_RATE, _DECAY = 2e-3, 0.15
_SOURCE_WEIGHT = 4.0
_SAMPLE_FRAMES = 10_000
_MOST_RESTORED = 1.8
_EXTRA_CONTRAST = 1.25


class Fitting:
    """The loss is on cepstra, scaled so that a spectrum's formants count as much as its slope."""

    def __init__(self, examples: Examples) -> None:
        self._examples = examples
        shares = np.clip((examples.levels_db.astype(float) + 55) / 40, 0.15, 1) ** 1.5
        self._bounds = np.cumsum(shares / shares.sum())[:-1]
        self._sample = self._draw(0, _SAMPLE_FRAMES)
        spreads = (self._sample.targets[:, :BANDS] @ _TO_CEPSTRA).std(axis=0)
        scales = np.maximum(spreads, spreads[40]) ** -0.6
        scales[_FINEST:] /= 2
        self._scaled_cepstra = _TO_CEPSTRA * scales / np.sqrt(np.mean((scales * spreads) ** 2))

    def begin(self) -> Descent:
        descent = Descent.begin(WIDTHS, np.random.default_rng(0))
        descent.layers[-1][-1] = self._sample.targets.mean(axis=0)
        return descent

    def step(self, descent: Descent, steps: int) -> None:
        inputs, targets, _ = self._draw(descent.step, _BATCH)
        rows = activities(descent.layers, inputs)
        errors = rows[-1] - targets
        cepstral = errors[:, :BANDS] @ self._scaled_cepstra
        # Distance, and not its square, so that a frame that is badly aligned pulls no harder.
        cepstral /= 2 * np.sqrt(np.mean(cepstral**2, axis=1, keepdims=True)) + 1e-6
        slopes = np.hstack([cepstral @ self._scaled_cepstra.T, _SOURCE_WEIGHT * errors[:, BANDS:]])
        gradients = back_propagate(descent.layers, rows, slopes / _BATCH)
        descent.descend(gradients, _RATE * eased(descent.step / steps), _DECAY)

    def finished(self, layers: Layers) -> Layers:
        """Stretch each cepstrum to the speaker's own spread, and keep the speaker's balance."""
        inputs, targets, levels_db = self._sample
        hidden, outputs = activities(layers, inputs)[-2:]
        said, made = (each[:, :BANDS] @ _TO_CEPSTRA for each in (targets, outputs))
        lost = said.std(axis=0) / (made.std(axis=0) + 1e-6)
        gains = _EXTRA_CONTRAST * np.minimum(lost, _MOST_RESTORED)
        gains[:2] = gains[_FINEST:] = 1
        last = layers[-1].copy()
        last[:, :BANDS] = last[:, :BANDS] @ _TO_CEPSTRA * gains @ _TO_CEPSTRA.T
        loud = levels_db > np.median(levels_db)
        said, made = targets[loud, :BANDS], activities([last], hidden[loud])[-1][:, :BANDS]
        last[-1, :BANDS] += np.log(np.exp(said).mean(axis=0) / np.exp(made).mean(axis=0))
        return [*layers[:-1], last]

    def _draw(self, seed: int, count: int) -> Examples:
        """Loud frames are drawn more often, since they are what is heard."""
        rows = np.searchsorted(self._bounds, np.random.default_rng(seed).random(count))
        return Examples(*(column[rows] for column in self._examples))

"""Fitting the network to the examples, and giving back the detail that fitting averages away."""

import numpy as np

from glovetalk_ros.hearing.spectra import power
from glovetalk_ros.networks.descent import Descent, eased
from glovetalk_ros.networks.rectified import Floats, Layers, activities, back_propagate
from glovetalk_ros.voice.bands import BAND_HZ, BANDS
from glovetalk_ros.voice.learned.shape import LAGS, TRAITS
from glovetalk_ros.voice_learning.critic import OFFSETS, Critic
from glovetalk_ros.voice_learning.examples import FINEST, TO_CEPSTRA, FrameExamples

_GROUPS = 64  # of frames, in a batch
_RATE, _DECAY = 1.5e-3, 0.15
_PEAKS_WEIGHT, _SOURCE_WEIGHT, _CRITIC_WEIGHT = 3.0, 0.1, 0.7
_SWAPPED_SHARE = 0.75
_MOST_RESTORED = 1.8
_LEVEL_AND_SLOPE_RESTORED = (1.15, 1.1)
# Beyond the speaker's own. It leaves the low bands alone, for they tell who is speaking.
_EXTRA_CONTRAST = np.repeat([1.0, 1.2, 1.4, 1.0], [8, 12, FINEST - 20, BANDS - FINEST])
_EXTRA_SHARE = np.interp(BAND_HZ, (600, 1400), (0, 1))


def fit_step(descent: Descent, steps: int, examples: FrameExamples, critic: Critic | None) -> None:
    """Take the next of this many steps."""
    generator = np.random.default_rng(descent.step)
    batch = examples.draw(generator, _GROUPS, OFFSETS)
    rows = activities(descent.layers, _with_other_pasts(batch.inputs, generator))
    made, said = rows[-1][:, :BANDS], batch.targets[:, :BANDS]
    features = (made - said) @ examples.to_features
    # Each band counts as much as it stands out, in what was said or in what was made.
    peaks = np.exp(0.7 * np.minimum(np.maximum(made, said) - said.max(axis=1, keepdims=True), 0))
    slopes = _SOURCE_WEIGHT * (rows[-1] - batch.targets)
    slopes[:, :BANDS] = _distance_slopes(features, np.ones_like(made)) @ examples.to_features.T
    slopes[:, :BANDS] += _PEAKS_WEIGHT * _distance_slopes(made - said, peaks)
    slopes *= batch.usable[:, None]
    if critic:
        slopes[:, :BANDS] += _CRITIC_WEIGHT * len(OFFSETS) * critic.slopes(made, batch, generator)
    gradients = back_propagate(descent.layers, rows, slopes)
    descent.descend(gradients, _RATE * eased(descent.step / steps), _DECAY)


def _with_other_pasts(inputs: Floats, generator: np.random.Generator) -> Floats:
    """Most frames are given another's further past, or the network would learn words by heart."""
    swapped = generator.random(len(inputs)) < _SWAPPED_SHARE
    lags_kept = np.where(swapped, generator.integers(4, len(LAGS), len(inputs)), len(LAGS))
    kept = np.arange(inputs.shape[1]) < TRAITS * lags_kept[:, None]
    return np.where(kept, inputs, np.roll(inputs, len(inputs) // 2, axis=0))


def _distance_slopes(errors: Floats, weights: Floats) -> Floats:
    """Distance, and not its square, so that a frame that is badly aligned pulls no harder."""
    weighted = errors * weights / weights.sum(axis=1, keepdims=True)
    return np.asarray(weighted / np.sqrt(np.sum(weighted * errors, axis=1, keepdims=True) + 1e-9))


def sharpened(layers: Layers, examples: FrameExamples) -> Layers:
    """Stretch each cepstrum to the speaker's own spread, and keep the speaker's balance."""
    sample = examples.sample
    hidden, outputs = activities(layers, sample.inputs)[-2:]
    said, made = sample.targets[:, :BANDS], outputs[:, :BANDS]
    lost = (said @ TO_CEPSTRA).std(axis=0) / ((made @ TO_CEPSTRA).std(axis=0) + 1e-6)
    gains = np.minimum(lost, _MOST_RESTORED)
    gains[:2], gains[FINEST:] = _LEVEL_AND_SLOPE_RESTORED, 1
    plain, extra = (TO_CEPSTRA * each @ TO_CEPSTRA.T for each in (gains, gains * _EXTRA_CONTRAST))
    last = layers[-1].copy()
    last[:, :BANDS] = last[:, :BANDS] @ (plain + _EXTRA_SHARE * (extra - plain))
    levels_db = sample.levels_db + 10 * np.log10(power(said))
    loud = levels_db > np.median(levels_db)
    made = activities([last], hidden[loud])[-1][:, :BANDS]
    last[-1, :BANDS] += np.log(np.exp(said[loud]).mean(axis=0) / np.exp(made).mean(axis=0))
    return [*layers[:-1], last]

"""Learning how a speaker's pitch rises and falls, for the performer to follow."""

import numpy as np

from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.networks.descent import Descent, eased
from glovetalk_ros.networks.rectified import Layers, activities, back_propagate
from glovetalk_ros.performer.learned_tune import SpokenPhrase, contexts_of, point_times_s
from glovetalk_ros.voice.learned.shape import TUNE_WIDTHS
from glovetalk_ros.voice_learning.listening import Spoken

_STEPS, _BATCH = 800, 256
_RATE, _DECAY = 5e-3, 0.1
_UNIT_SEMITONES = 3.0
_UNVOICED_WEIGHT = 0.2
_MOST_RESTORED = 1.7
_LOST_IN_THE_HAND = 1.1  # which smooths the quickest turns away


def learn_tune(speech: list[Spoken], neutral_hz: float) -> Layers:
    """The network gives semitones above `neutral_hz`, with as wide a spread as the speaker's."""
    phrases = []
    for spectra, runs in speech:
        semitones, begins = 12 * np.log2(spectra.tune_hz / neutral_hz), True
        for phones, mark in runs:
            rows = np.rint(point_times_s(phones) * RATE_HZ).astype(int).clip(0, len(semitones) - 1)
            contexts, begins = contexts_of(SpokenPhrase(phones, mark, begins)), mark != ","
            phrases.append((contexts, semitones[rows], spectra.pitch_hz[rows] > 0))
    contexts, said, voiced = map(np.concatenate, zip(*phrases, strict=True))
    weights = np.where(voiced, 1, _UNVOICED_WEIGHT).astype(np.float32)

    generator = np.random.default_rng(0)
    descent = Descent.begin(TUNE_WIDTHS, generator)
    while descent.step < _STEPS:
        drawn = generator.integers(len(contexts), size=_BATCH)
        active = activities(descent.layers, contexts[drawn])
        slopes = np.sign(active[-1] - said[drawn] / _UNIT_SEMITONES, dtype=np.float32)
        gradients = back_propagate(descent.layers, active, slopes * weights[drawn])
        descent.descend(gradients, _RATE * eased(descent.step / _STEPS), _DECAY)

    made, said = activities(descent.layers, contexts)[-1][voiced], said[voiced]
    spreads = [np.abs(each - np.median(each)).mean() for each in (said, made)]
    gain = min(spreads[0] / (spreads[1] + 1e-6), _MOST_RESTORED * _UNIT_SEMITONES)
    gain *= _LOST_IN_THE_HAND
    descent.layers[-1] *= gain
    descent.layers[-1][-1] += np.median(said) - gain * np.median(made)
    return descent.layers

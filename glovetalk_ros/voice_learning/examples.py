"""What the network learns from: the real mapper's controls, beside the speaker's spectra."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from glovetalk_ros.hearing.spectra import Spectra, power
from glovetalk_ros.hearing.viterbi import Indices
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import A1, F0, FORMANTS, LEVELS, OFF_DB, V
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.performer.timed import Run
from glovetalk_ros.voice.learned.inputs import inputs_of
from glovetalk_ros.voice_learning import players

# People play slowly, so each has a third of the sentences, and gives every other frame.
_PEOPLE = (players.with_glove, players.at_keys, players.as_song)
_LAG_S = 0.01  # the time that a frame takes to be heard
_TUNE_ABOVE_NEUTRAL_SEMITONES = 1.0
_QUIETEST_DB = -50.0
_MOST_GAIN, _LEAST_VOWEL_GAIN = 6.0, 0.5
_DEPTH_NEPERS = 11.0


class Spoken(NamedTuple):
    spectra: Spectra
    runs: list[Run]


class Examples(NamedTuple):
    inputs: Floats
    targets: Floats
    levels_db: Floats  # of the targets, at full pedal


def examples_of(spoken: Spoken, number: int, mapper: Mapper, pitch_hz: float) -> list[Examples]:
    """The sentence, played in three ways. `pitch_hz` is the speaker's median."""
    generator, examples = np.random.default_rng(number), []
    for player in (players.as_spoken, players.as_performer, _PEOPLE[number % len(_PEOPLE)]):
        gestures, runs = player(spoken.runs, mapper.mapping, generator)
        frames = mapper.play(gestures)
        rows = _rows_said(len(frames), runs, spoken)
        frames[:, F0] *= 2 ** (semitones_for(pitch_hz, mapper) / 12)
        if player is players.as_spoken:
            frames[:, F0] = gaussian_filter1d(spoken.spectra.tune_hz, 3)[rows]
        inputs, targets, levels_db = _paired(frames, rows, spoken.spectra, pitch_hz, generator)
        kept = slice(None, None, 2 if player in _PEOPLE else 1)
        examples.append(Examples(inputs[kept], targets[kept], levels_db[kept]))
    return examples


def semitones_for(pitch_hz: float, mapper: Mapper) -> int:
    """The transposition that puts the performer's tune around a speaker's median."""
    semitones = 12 * np.log2(pitch_hz / mapper.mapping.reach.neutral_pitch_hz)
    return int(np.clip(np.rint(semitones - _TUNE_ABOVE_NEUTRAL_SEMITONES), -24, 24))


def _rows_said(count: int, played: list[Run], spoken: Spoken) -> Indices:
    """For each frame that was played, the frame of the recording at the same point of its phone."""
    played_s, said_s = (
        np.ravel([(p.start_s, p.release_s, p.end_s) for phones, _ in runs for p in phones])
        for runs in (played, spoken.runs)
    )
    played_s, said_s = (np.r_[each[0] - 1, each, each[-1] + 1] for each in (played_s, said_s))
    times_s = np.interp(np.arange(count) / RATE_HZ - _LAG_S, played_s, said_s)
    rows: Indices = np.rint(times_s * RATE_HZ).astype(int)
    return np.minimum(np.maximum(rows, 0), len(spoken.spectra.pitch_hz) - 1)


def _paired(
    frames: Array, rows: Indices, spectra: Spectra, pitch_hz: float, generator: np.random.Generator
) -> Examples:
    softer_db = 18 * generator.random() ** 3
    inputs, levels_db = inputs_of(_jittered(frames, softer_db, generator), pitch_hz)
    sonorous = (frames[:, V] > 0.9) & (frames[:, A1] > frames[:, LEVELS].max(axis=1) - 12)
    sonorous &= frames[:, A1] > -25
    # A vowel that the speaker creaked or whispered is not what a player means by one.
    unvoiced = maximum_filter1d(spectra.pitch_hz, 5)[rows] == 0
    kept = (levels_db > _QUIETEST_DB) & ~(sonorous & unvoiced)
    rows, envelope = rows[kept], spectra.envelope[rows[kept]]
    asked, said = 10 ** ((levels_db[kept] + softer_db) / 20), np.sqrt(power(envelope))
    scale = np.sqrt(np.sum(said**2) / (np.sum(asked**2) + 1e-30))
    # Nor is one that the speaker let die away: that is the pedal's work.
    gain = np.clip(said / scale / asked, _LEAST_VOWEL_GAIN * sonorous[kept], _MOST_GAIN)
    envelope = envelope + np.log(gain / said)[:, None]
    envelope = np.maximum(envelope, envelope.max(axis=1, keepdims=True) - _DEPTH_NEPERS)
    targets = np.column_stack([envelope, spectra.periodic[rows], spectra.pitch_hz[rows] > 0])
    return Examples(inputs[kept], targets.astype(np.float32), 20 * np.log10(gain * asked))


def _jittered(frames: Array, softer_db: float, generator: np.random.Generator) -> Array:
    """As another table of sounds, and a lighter foot, would have made them."""
    wander = gaussian_filter1d(generator.normal(size=frames.shape), 6, axis=0)
    wander /= wander.std()
    frames, levels = frames.copy(), frames[:, LEVELS]
    frames[:, FORMANTS] *= np.exp(0.02 * wander[:, FORMANTS])
    moved = np.maximum(levels + 1.5 * wander[:, LEVELS] - softer_db, OFF_DB)
    frames[:, LEVELS] = np.where(levels > OFF_DB, moved, OFF_DB)
    return frames

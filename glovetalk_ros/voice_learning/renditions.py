"""The real mapper's controls for what the speaker said, each frame beside one of the recording."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from glovetalk_ros.hearing.spectra import Spectra, power
from glovetalk_ros.hearing.viterbi import Indices
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import A1, F0, FORMANTS, LEVELS, OFF_DB, V
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.networks.rectified import Floats
from glovetalk_ros.performer.timed import Run
from glovetalk_ros.voice.learned.inputs import LEVEL, traits_of
from glovetalk_ros.voice_learning import players
from glovetalk_ros.voice_learning.listening import Spoken

QUIETEST_DB = -50.0

_FLUENT = (players.as_spoken, players.as_performer, players.as_performer)
_LAG_S = 0.01  # the time that a frame takes to be heard
_TUNE_ABOVE_NEUTRAL_SEMITONES = 1.0


@dataclass(frozen=True)
class Rendition:
    spoken: Spoken
    traits: Floats
    levels_db: Floats  # of the controls, at full pedal
    sonorous: np.ndarray
    rows: Indices  # of the recording
    recorded_gain: float  # how much louder than the controls the recording is


def renditions_of(spoken: Spoken, number: int, mapper: Mapper, pitch_hz: float) -> list[Rendition]:
    """The sentence, played in several ways. `pitch_hz` is the speaker's median."""
    generator, renditions = np.random.default_rng(number), []
    third = players.with_glove if number % 3 else players.as_song
    for player in (*_FLUENT, players.at_keys, third):
        gestures, runs = player(spoken.runs, mapper.mapping, generator)
        frames = mapper.play(gestures)
        rows = _rows_said(len(frames), runs, spoken)
        frames[:, F0] *= 2 ** (semitones_for(pitch_hz, mapper) / 12)
        if player in _FLUENT:
            tune_hz = gaussian_filter1d(spoken.spectra.tune_hz[rows], 3)
            frames[:, F0] = tune_hz * generator.lognormal(0, 0.03)
        softer_db = 18 * generator.random() ** 3
        traits = traits_of(_jittered(frames, softer_db, generator), pitch_hz)
        sounding = traits[:, LEVEL] > QUIETEST_DB
        levels_db = (traits[:, LEVEL] + np.float32(softer_db) * sounding).astype(np.float32)
        gain = _recorded_gain(spoken.spectra, rows[sounding], levels_db[sounding])
        renditions.append(Rendition(spoken, traits, levels_db, _sonorous(frames), rows, gain))
    return renditions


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


def _sonorous(frames: Array) -> np.ndarray:
    loud = frames[:, A1] > np.maximum(frames[:, LEVELS].max(axis=1) - 12, -25)
    return np.asarray(loud & (frames[:, V] > 0.9))


def _recorded_gain(spectra: Spectra, rows: Indices, levels_db: Floats) -> float:
    said, asked = power(spectra.envelope[rows]).sum(), np.sum(10 ** (levels_db / 10))
    return float(np.sqrt((said + 1e-12) / (asked + 1e-12)))


def _jittered(frames: Array, softer_db: float, generator: np.random.Generator) -> Array:
    """As another table of sounds, and a lighter foot, would have made them."""
    wander = gaussian_filter1d(generator.normal(size=frames.shape), 6, axis=0)
    wander /= wander.std()
    frames, levels = frames.copy(), frames[:, LEVELS]
    frames[:, FORMANTS] *= np.exp(0.02 * wander[:, FORMANTS])
    moved = np.maximum(levels + 1.5 * wander[:, LEVELS] - softer_db, OFF_DB)
    frames[:, LEVELS] = np.where(levels > OFF_DB, moved, OFF_DB)
    return frames

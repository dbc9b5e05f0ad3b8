"""Gestures that say a recording again, with its speaker's timing, tune and loudness."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from glovetalk_ros.hearing.alignment import align, fewest_frames
from glovetalk_ros.hearing.spectra import SAMPLE_RATE, Spectra, analyse
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Array, Gestures
from glovetalk_ros.performer import built_in_style
from glovetalk_ros.performer.movement import HEIGHT_LIMITS, PEDAL_CROSSING_S
from glovetalk_ros.performer.phones import time_phones
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.performer.timed import Run, timed_gestures
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice import render

_LEAD_ROWS = 30  # in which the hands get ready, even if the recording starts on its first sound
_SHARING_SOUNDS = 2.0  # the deviation of the window over which the pace is taken
_FADING_S = 0.04  # the performer lets a last sound die away before its time is up
_LOUDNESS_RANGE_DB = 9.0  # either way from the usual, so that no word is lost
_SHARE_BELOW_FULL = 0.95  # of the time, so that one shout does not make the rest faint


def imitate(samples: Array, text: str, mapping: SpeechMapping) -> Gestures:
    """`samples` are at the rate of `hearing.spectra`, and the gestures' time zero is theirs.

    The speaker's usual pitch becomes the profile's neutral one, so the voice sets the register.
    """
    phrases = read_text(text)
    if any(word.notes for phrase in phrases for word in phrase.words):
        raise GloveTalkError("the recording gives the tune, so its text takes no notes")
    lead = np.zeros(_LEAD_ROWS * SAMPLE_RATE // RATE_HZ)
    spectra = analyse(np.concatenate([lead, samples]))
    if not spectra.pitch_hz.any():
        raise GloveTalkError("there is no voice in the recording")
    if len(spectra.pitch_hz) - _LEAD_ROWS < fewest_frames(phrases):
        raise GloveTalkError("the recording is too short to hold all of the text")
    (alignment,) = align([(spectra, phrases)])
    runs = [_playable(run) for run in alignment.runs]
    gestures = timed_gestures(runs, mapping)
    gestures.position_m[:, 2] = _heights_m(spectra, len(gestures), mapping)
    pedal = _pedal(gestures, runs, spectra, mapping)
    return replace(gestures, pedal=pedal).after(_LEAD_ROWS)


def _playable(run: Run) -> Run:
    """A tongue can slur a sound that fingers cannot, so neighbours share out their time.

    The speaker sets the pace from moment to moment, and the performer each sound's part in it.
    """
    ruled = [replace(phone) for phone in run.phones]
    time_phones(ruled, built_in_style(), 1.0, 0.0)
    ruled_s = np.array([0.0, *(phone.end_s for phone in ruled)])
    heard_s = np.array([run.phones[0].start_s, *(phone.end_s for phone in run.phones)])
    lags_s = heard_s - np.interp(ruled_s, ruled_s[[0, -1]], heard_s[[0, -1]])
    # Mirrored about its ends, so that the run begins and ends when the speaker's did.
    mirrored_s = np.concatenate([-lags_s[:0:-1], lags_s[:-1]])
    smooth_s = gaussian_filter1d(mirrored_s, _SHARING_SOUNDS, mode="wrap")[len(ruled) :]
    edges_s = np.maximum.accumulate(heard_s - lags_s + np.append(smooth_s, 0.0)).tolist()
    for phone, start_s, end_s in zip(ruled, edges_s, edges_s[1:], strict=False):
        held = (phone.release_s - phone.start_s) / (phone.end_s - phone.start_s)
        phone.start_s, phone.release_s, phone.end_s = (
            start_s,
            start_s + held * (end_s - start_s),
            end_s,
        )
    ruled[-1].end_s += _FADING_S
    return Run(ruled, run.mark)


def _heights_m(spectra: Spectra, count: int, mapping: SpeechMapping) -> Array:
    """The tune, smoothed wherever an arm could not follow it."""
    octaves = np.log2(spectra.tune_hz / np.median(spectra.pitch_hz[spectra.pitch_hz > 0]))
    octaves = np.interp(np.arange(count), np.arange(len(octaves)), octaves)
    heights_m = gaussian_filter1d(mapping.reach.octave_m * octaves, 1, mode="nearest")
    while True:
        speeds = np.diff(heights_m, append=heights_m[-1]) * RATE_HZ
        accelerations = np.diff(speeds, prepend=speeds[0]) * RATE_HZ
        beyond = np.abs(speeds) > HEIGHT_LIMITS.speed_m_s
        beyond |= np.abs(accelerations) > HEIGHT_LIMITS.acceleration_m_s2
        if not beyond.any():
            return np.asarray(mapping.reach.neutral_m[2] + heights_m)
        smoother_m = gaussian_filter1d(heights_m, 1, mode="nearest")
        heights_m = np.where(maximum_filter1d(beyond, 7), smoother_m, heights_m)


def _pedal(gestures: Gestures, runs: list[Run], spectra: Spectra, mapping: SpeechMapping) -> Array:
    """The performer's pedal, moved so that each vowel is as loud, among the others, as it was."""
    vowels = [phone for phones, _ in runs for phone in phones if phone.vowel]
    if not vowels:
        return gestures.pedal
    ours = analyse(render(Mapper(mapping).play(gestures), SAMPLE_RATE).astype(float))
    spans = [slice(int(each.start_s * RATE_HZ), int(each.end_s * RATE_HZ) + 1) for each in vowels]
    said_db, made_db = spectra.level_db, ours.level_db
    gains_db = np.array([said_db[span].max() - made_db[span].max() for span in spans])
    gains_db = np.clip(gains_db - np.median(gains_db), -_LOUDNESS_RANGE_DB, _LOUDNESS_RANGE_DB)
    middles = [(span.start + span.stop) / 2 for span in spans]
    gains = 10 ** (np.interp(np.arange(len(gestures)), middles, gains_db) / 20)
    travel = gains * mapping.reach.travel(gestures.pedal)
    travel /= np.quantile(travel[travel > 0], _SHARE_BELOW_FULL)
    return mapping.reach.depression(_within_reach_of_a_foot(np.minimum(travel, 1.0)))


def _within_reach_of_a_foot(travel: Array) -> Array:
    """Never further down than asked, and never faster than the pedal can be crossed."""
    slope = np.arange(len(travel)) / RATE_HZ / PEDAL_CROSSING_S
    rising = np.minimum.accumulate(travel - slope) + slope
    return np.asarray(np.minimum.accumulate((rising + slope)[::-1])[::-1] - slope).clip(0, 1)

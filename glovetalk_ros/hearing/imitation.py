"""Gestures that say a recording again, with its speaker's timing, tune and loudness."""

from dataclasses import replace
from itertools import islice, pairwise

import numpy as np
from scipy.ndimage import gaussian_filter1d

from glovetalk_ros.hearing.alignment import align, fewest_frames
from glovetalk_ros.hearing.spectra import SAMPLE_RATE, Spectra, analyse
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Array, Gestures
from glovetalk_ros.performer import style_of
from glovetalk_ros.performer.following import UNVOICED_WEIGHT, followed
from glovetalk_ros.performer.movement import HEIGHT_LIMITS, PEDAL_CROSSING_S
from glovetalk_ros.performer.phones import Phone, time_phones
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.performer.timed import Run, timed_gestures
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.tables import Table
from glovetalk_ros.voice import render

_LEAD_ROWS = 30  # in which the hands get ready, even if the recording starts on its first sound
_SHARING_SOUNDS = 1.2  # the deviation of the window over which the pace is taken
# A sound lasts for this share of the performer's own length, and a short one for all of it.
_LEAST_SHARE, _SHORT_S = 0.5, 0.08
_LEAST_PAUSE_S = 0.1
_MOST_OVERRUN_S = 0.05  # of the least that a run's sounds need, over the time that it has
_PITCH_LAG_ROWS = 1  # of the voice behind the hand
_FADING_S = 0.04  # the performer lets a last sound die away before its time is up
_LOUDNESS_RANGE_DB = 9.0  # either way from the usual, so that no word is lost
_SHARE_BELOW_FULL = 0.95  # of the time, so that one shout does not make the rest faint


def imitate(samples: Array, text: str, mapping: SpeechMapping) -> Gestures:
    """`samples` are at the rate of `hearing.spectra`, and the gestures' time zero is theirs.

    The speaker's usual pitch becomes the profile's neutral one, so the voice sets the register.
    """
    phrases = read_text(text, mapping.sounds)
    if any(word.notes for phrase in phrases for word in phrase.words):
        raise GloveTalkError("the recording gives the tune, so its text takes no notes")
    lead = np.zeros(_LEAD_ROWS * SAMPLE_RATE // RATE_HZ)
    spectra = analyse(np.concatenate([lead, samples]))
    if not spectra.pitch_hz.any():
        raise GloveTalkError("there is no voice in the recording")
    if len(spectra.pitch_hz) - _LEAD_ROWS < fewest_frames(phrases):
        raise GloveTalkError("the recording is too short to hold all of the text")
    (alignment,) = align([(spectra, phrases)], mapping=mapping)
    runs = _playable(alignment.runs, style_of(mapping.sounds))
    gestures = timed_gestures(runs, mapping)
    gestures.position_m[:, 2] = _heights_m(spectra, len(gestures), mapping)
    pedal = _pedal(gestures, runs, spectra, mapping)
    return replace(gestures, pedal=pedal).after(_LEAD_ROWS)


def _playable(runs: list[Run], style: Table) -> list[Run]:
    """A tongue can slur a sound that fingers cannot, so such a sound borrows from those near it."""
    ruled = [Run([replace(phone) for phone in phones], mark) for phones, mark in runs]
    wanted_s, least_s = [], []
    for heard, (phones, _) in zip(runs, ruled, strict=True):
        time_phones(phones, style, 1.0, 0.0)
        edges_s = _shared_out(heard.phones, phones)
        lengths_s = np.array([phone.length_s for phone in phones])
        needed_s = np.clip(_SHORT_S, _LEAST_SHARE * lengths_s, lengths_s)
        needed_s *= min((np.ptp(edges_s) + _MOST_OVERRUN_S) / needed_s.sum(), 1.0)
        wanted_s += edges_s.tolist()
        least_s += [_LEAST_PAUSE_S, *needed_s]
    earliest_s = np.cumsum([_LEAD_ROWS / RATE_HZ, *least_s[1:]])
    spare_s = wanted_s - earliest_s
    # Halfway between pushing every later sound on and pulling every earlier one back.
    spare_s = (np.maximum.accumulate(spare_s) + np.minimum.accumulate(spare_s[::-1])[::-1]) / 2
    times_s = iter((earliest_s + np.maximum(spare_s, 0.0)).tolist())
    for phones, _ in ruled:
        spans = pairwise(islice(times_s, len(phones) + 1))
        phones[:] = [phone.moved(*span) for phone, span in zip(phones, spans, strict=True)]
    return ruled


def _shared_out(heard: list[Phone], ruled: list[Phone]) -> Array:
    """The sounds' edges. The speaker sets the pace, and the performer each sound's part in it."""
    ruled_s = np.array([0.0, *(phone.end_s for phone in ruled)])
    heard_s = np.array([heard[0].start_s, *(phone.end_s for phone in heard)])
    lags_s = heard_s - np.interp(ruled_s, ruled_s[[0, -1]], heard_s[[0, -1]])
    # Mirrored about its ends, so that the run begins and ends when the speaker's did.
    mirrored_s = np.concatenate([-lags_s[:0:-1], lags_s[:-1]])
    smooth_s = gaussian_filter1d(mirrored_s, _SHARING_SOUNDS, mode="wrap")[len(ruled) :]
    return np.asarray(heard_s - lags_s + np.append(smooth_s, _FADING_S))


def _heights_m(spectra: Spectra, count: int, mapping: SpeechMapping) -> Array:
    octaves = np.log2(spectra.tune_hz / np.median(spectra.pitch_hz[spectra.pitch_hz > 0]))
    rows = np.arange(count) + _PITCH_LAG_ROWS, np.arange(len(octaves))
    tune_m = mapping.reach.octave_m * np.interp(*rows, octaves)
    weights = np.interp(*rows, np.where(spectra.pitch_hz > 0, 1.0, UNVOICED_WEIGHT))
    return np.asarray(mapping.reach.neutral_m[2] + followed(tune_m, weights, *HEIGHT_LIMITS))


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

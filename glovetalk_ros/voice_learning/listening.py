"""From a folder of recordings to timed speech, naming each recording that cannot be used."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from glovetalk_ros.hearing.alignment import ROUNDS, align, fewest_frames
from glovetalk_ros.hearing.sound_file import MissingExtraError, read_speech
from glovetalk_ros.hearing.spectra import Spectra, analyse
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.performer.timed import Run
from glovetalk_ros.performer.words import Phrase
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice_learning.corpus import WAVS, Entry

LEAST_SPEECH_S = 15.0
MOST_RECORDED_S = 40 * 60.0

_LEAST_VOICED_FRAMES = 10
# Against the speaker's median: all through a recording, and in its worst stretch.
_MISFIT_RATIO, _WORST_MISFIT_RATIO = 2.0, 2.5
_MOST_MISFIT = 7.0
_LEAST_USUAL = (2.0, 3.2)  # a few recordings fit themselves better than any speaker does

SetAside = Callable[[str, str], None]  # takes a recording's name and the reason


class Spoken(NamedTuple):
    spectra: Spectra
    runs: list[Run]


def listen_to(
    entries: list[Entry], set_aside: SetAside, advance: Callable[[float], None]
) -> list[Spoken]:
    """`advance` is given the share of this work that has just been done."""
    heard: dict[Entry, tuple[Spectra, list[Phrase]]] = {}
    recorded_s = 0.0
    for index, entry in enumerate(entries):
        if recorded_s > MOST_RECORDED_S:
            rest = f"{entry.name} and the {len(entries) - index - 1} after it"
            set_aside(rest, f"{MOST_RECORDED_S / 60:g} minutes are enough")
            break
        try:
            heard[entry] = _hear(entry)
            recorded_s += len(heard[entry][0].pitch_hz) / RATE_HZ
        except MissingExtraError:
            raise
        except GloveTalkError as error:
            set_aside(entry.name, str(error))
        advance(0.6 / len(entries))
    _check_enough(recorded_s)
    found = align(list(heard.values()), on_round=lambda: advance(0.4 / ROUNDS))
    medians = np.median([(each.misfit, each.worst_misfit) for each in found], axis=0)
    usual, usual_worst = np.maximum(medians, _LEAST_USUAL)
    speech = []
    for (entry, (spectra, _)), each in zip(heard.items(), found, strict=True):
        if each.misfit > min(_MISFIT_RATIO * usual, _MOST_MISFIT):
            set_aside(entry.name, "it does not seem to say its text")
        elif each.worst_misfit > _WORST_MISFIT_RATIO * usual_worst:
            set_aside(entry.name, "a part of it does not seem to say its text")
        else:
            speech.append(Spoken(spectra, each.runs))
    _check_enough(speech_s(speech))
    return speech


def speech_s(speech: list[Spoken]) -> float:
    """Its length, less the pauses."""
    return sum(run.phones[-1].end_s - run.phones[0].start_s for each in speech for run in each.runs)


def _hear(entry: Entry) -> tuple[Spectra, list[Phrase]]:
    if not entry.path:
        raise GloveTalkError(f"{WAVS}/ has no such recording")
    phrases = read_text(entry.text)
    spectra = analyse(read_speech(entry.path))
    if np.count_nonzero(spectra.pitch_hz) < _LEAST_VOICED_FRAMES:
        raise GloveTalkError("there is no voice in it")
    if len(spectra.pitch_hz) < fewest_frames(phrases):
        raise GloveTalkError("it is too short for its text")
    return spectra, phrases


def _check_enough(length_s: float) -> None:
    if length_s < LEAST_SPEECH_S:
        raise GloveTalkError(
            f"only {length_s:.0f} s of speech can be used. A voice needs {LEAST_SPEECH_S:g} s at "
            "the very least, and a good one needs ten minutes"
        )

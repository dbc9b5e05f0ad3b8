"""When each sound of a text is said in a recording of it.

Each phone is three states of a hidden Markov model. The states start from our own voices saying
the same words, whose timing is known, and then move toward the speaker.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, groupby, islice

import numpy as np
from scipy.fft import dct
from scipy.ndimage import uniform_filter1d

from glovetalk_ros.hearing.spectra import SAMPLE_RATE, Spectra, analyse
from glovetalk_ros.hearing.viterbi import Indices, best_path
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.performer import style_of
from glovetalk_ros.performer.phones import STOP_CONTACTS, Phone, phones_of, time_phones
from glovetalk_ros.performer.timed import Run, timed_gestures
from glovetalk_ros.performer.words import Phrase
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render
from glovetalk_ros.voice.bands import BAND_HZ, BAND_WIDTH_HZ

PARTS = 3
ROUNDS = 7

_PAUSE = ("", 0)
_SHORTEST_PAUSE_S = 0.15
_HEARD_BANDS = BAND_HZ < 7000
_CEPSTRA = 14
_RANGE_NEPERS = 5.0
_SPEECH_WITHIN_DB = 30.0
_SEED_VOICES = ("default", "natural-woman", "natural", "woman")
_QUIET_SHARE, _DEAD_DB = 0.05, -110.0
_NOISE_BELOW_DB, _NOISE_MARGIN = 12.0, 3.0
_SEED_SENTENCES = 60
_SEED_WEIGHT, _SPREAD_WEIGHT = 8.0, 300.0  # in frames of the speaker's
_UNFORESEEN_VARIANCE = 0.05
_STRETCH_FRAMES = 60

StateName = tuple[str, int]


@dataclass(frozen=True)
class Alignment:
    runs: list[Run]  # the timed phones, parted wherever the speaker paused
    # How much better other sounds would fit: all through, and in the worst 0.6 s.
    misfit: float
    worst_misfit: float


def fewest_frames(phrases: list[Phrase]) -> int:
    """A recording of these phrases that has fewer frames cannot be aligned."""
    return PARTS * sum(len(phones_of(phrase)) for phrase in phrases) + 2


def align(
    recordings: Sequence[tuple[Spectra, list[Phrase]]],
    on_round: Callable[[], object] = lambda: None,
    mapping: SpeechMapping | None = None,
) -> list[Alignment]:
    """Time the phrases of each recording. They are one speaker's, and the more the better.

    `mapping` has the sounds that the phrases were read for, if not the built-in ones.
    """
    texts = [_Text(phrases) for _, phrases in recordings]
    features = [_features(spectra) for spectra, _ in recordings]
    seed = _seed(texts, mapping or load_mapping("builtin"))
    heard = _Sums()
    for (spectra, _), rows in zip(recordings, features, strict=True):
        quiet = rows[_quietest(spectra.level_db)]
        heard.add(quiet, [_PAUSE] * len(quiet))
    for _ in range(ROUNDS):
        model, heard = _Model(seed, heard), _Sums()
        found = [model.follow(rows, text) for rows, text in zip(features, texts, strict=True)]
        usual = np.median([misfits.mean() for _, misfits in found])
        for rows, text, (path, misfits) in zip(features, texts, found, strict=True):
            if misfits.mean() <= 2 * usual:  # a wrong transcript must not teach
                heard.add(rows, [text.states[index] for index in path])
        on_round()
    return [text.timed(*each) for text, each in zip(texts, found, strict=True)]


class _Text:
    """The states in the order of the text, with a pause that may be skipped around each word."""

    def __init__(self, phrases: list[Phrase]) -> None:
        self.runs = [Run(phones_of(phrase), phrase.mark) for phrase in phrases]
        self.states: list[StateName] = []
        self.first_states = []
        for phone in (phone for run in self.runs for phone in run.phones):
            self.states += [_PAUSE] * phone.first
            self.first_states.append(len(self.states))
            self.states += [(phone.sound, part) for part in range(PARTS)]
        self.states.append(_PAUSE)

    def timed(self, path: Indices, misfits: Array) -> Alignment:
        entered_s = (
            np.maximum(np.searchsorted(path, np.arange(len(self.states))) - 0.5, 0) / RATE_HZ
        )
        firsts, runs = iter(self.first_states), list[Run]()
        for written in self.runs:
            for phone, first in zip(written.phones, firsts, strict=False):
                start_s, opened_s, _, end_s = map(float, entered_s[first : first + PARTS + 1])
                release_s = opened_s if phone.name in STOP_CONTACTS else end_s
                ended_s = runs[-1].phones[-1].end_s if runs else -np.inf
                if start_s - ended_s >= _SHORTEST_PAUSE_S:
                    runs.append(Run([], ","))
                elif phone.name in STOP_CONTACTS:  # a short silence is part of a closure
                    start_s = ended_s
                else:
                    before = runs[-1].phones[-1]
                    start_s = before.end_s = (start_s + ended_s) / 2
                    if before.name not in STOP_CONTACTS:
                        before.release_s = start_s
                timed = replace(phone, start_s=start_s, release_s=release_s, end_s=end_s)
                runs[-1] = Run([*runs[-1].phones, timed], ",")
            runs[-1] = Run(runs[-1].phones, written.mark)
        said = np.array([state != _PAUSE for state in self.states])[path]
        worst = uniform_filter1d(misfits, _STRETCH_FRAMES, mode="constant").max()
        return Alignment(runs, float(misfits.sum() / said.sum()), float(worst))


def _seed(texts: list[_Text], mapping: SpeechMapping) -> "_Sums":
    """What several voices have in common is likely to hold for the speaker too."""
    seed, voices = _Sums(), cycle(_SEED_VOICES)
    voices_each = min(math.ceil(_SEED_SENTENCES / len(texts)), len(_SEED_VOICES))
    for number, text in enumerate(texts):
        if number < _SEED_SENTENCES or not set(text.states) <= set(seed.counts):
            frames, chosen, states = _played(text, mapping)
            for voice in islice(voices, voices_each):
                rows = _features(analyse(render(frames, SAMPLE_RATE, voice).astype(float)))
                seed.add(rows[chosen], states)
    return seed


def _played(text: _Text, mapping: SpeechMapping) -> tuple[Array, list[int], list[StateName]]:
    """The performer's frames, and some of their rows, each with its state."""
    runs, start_s = [], 0.2
    for phones, mark in text.runs:
        phones = [replace(phone) for phone in phones]
        time_phones(phones, style_of(mapping.sounds), 1.0, start_s)
        runs.append(Run(phones, mark))
        start_s = phones[-1].end_s + 0.3
    chosen, states = [0], [_PAUSE]
    for phone in (phone for run in runs for phone in run.phones):
        for part, span in enumerate(_parts(phone)):
            chosen += span
            states += [(phone.sound, part)] * len(span)
    return Mapper(mapping).play(timed_gestures(runs, mapping)), chosen, states


def _parts(phone: Phone) -> Iterable[range]:
    """The frames of a stop's closure, burst and aspiration, or the thirds of another sound."""
    edges_s = np.linspace(phone.start_s, phone.end_s, PARTS + 1)
    if phone.name in STOP_CONTACTS:
        edges_s[1:3] = (
            phone.release_s,
            min(phone.release_s + 0.02, (phone.release_s + edges_s[3]) / 2),
        )
    edges = np.rint(edges_s * RATE_HZ + 0.5).astype(int)
    return (range(edges[part], max(edges[part + 1], edges[part] + 1)) for part in range(PARTS))


def _features(spectra: Spectra) -> Array:
    """Cepstra and voicing with their slopes, less what is constant in a speaker or a microphone."""
    powers = np.exp(2 * spectra.envelope[:, _HEARD_BANDS].astype(float))
    powers = _less_noise(powers, spectra.level_db)
    levels = powers @ BAND_WIDTH_HZ[_HEARD_BANDS]
    speech = levels >= np.quantile(levels, 0.98) * 10 ** (-_SPEECH_WITHIN_DB / 10)
    floored = 0.5 * np.log(
        powers / (powers[speech].mean(axis=0) + 1e-20) + np.exp(-2 * _RANGE_NEPERS)
    )
    rows = np.column_stack([dct(floored, norm="ortho")[:, :_CEPSTRA], spectra.periodic[:, 0]])
    rows = (rows - rows[speech].mean(axis=0)) / (rows[speech].std(axis=0) + 1e-6)
    slopes = np.gradient(rows, axis=0)
    return np.hstack([rows, 2 * slopes, 3 * np.gradient(slopes, axis=0)])


def _quietest(level_db: Array) -> Indices:
    return np.flatnonzero(level_db <= np.quantile(level_db, _QUIET_SHARE))


def _less_noise(powers: Array, level_db: Array) -> Array:
    """The quietest frames show the room's own noise, except for those of digital silence."""
    live = (level_db > _DEAD_DB) & (level_db < level_db.max() - _NOISE_BELOW_DB)
    noise = powers[live][_quietest(level_db[live])].mean(axis=0) if live.any() else 0.0
    return np.maximum(powers - _NOISE_MARGIN * noise, 0.0)


class _Sums:
    def __init__(self) -> None:
        self.counts: dict[StateName, int] = defaultdict(int)
        self.totals: dict[StateName, Array | float] = defaultdict(float)
        self.squares: Array | float = 0.0

    def add(self, rows: Array, states: list[StateName]) -> None:
        self.squares += rows.T @ rows
        at = 0
        for state, run in groupby(states):
            count = len(list(run))
            self.counts[state] += count
            self.totals[state] += rows[at : at + count].sum(axis=0)
            at += count

    def scatter(self) -> Array:
        """Of the rows about their states' means."""
        between = sum(np.outer(total, total) / self.counts[s] for s, total in self.totals.items())
        return np.asarray(self.squares - between)


class _Model:
    """A Gaussian for each state. They share a covariance, so that little speech is enough."""

    def __init__(self, seed: _Sums, heard: _Sums) -> None:
        self._columns = {state: column for column, state in enumerate(seed.counts)}
        means = np.array(
            [
                (_SEED_WEIGHT * seed.totals[state] / count + heard.totals.get(state, 0.0))
                / (_SEED_WEIGHT + heard.counts.get(state, 0))
                for state, count in seed.counts.items()
            ]
        )
        # The speaker is taken to vary as our voices do, and a little more, until they are heard.
        spread = seed.scatter() / sum(seed.counts.values())
        spread += _UNFORESEEN_VARIANCE * np.eye(len(spread))
        if len(heard.counts) > 1:
            frames = sum(heard.counts.values())
            spread = (_SPREAD_WEIGHT * spread + heard.scatter()) / (_SPREAD_WEIGHT + frames)
        self._weights = np.linalg.solve(spread, means.T)
        self._biases = -0.5 * np.sum(self._weights * means.T, axis=0)

    def follow(self, rows: Array, text: _Text) -> tuple[Indices, Array]:
        """Each frame's place among the text's states, and how much better another state fits."""
        scores = rows @ self._weights + self._biases
        columns = np.array([self._columns[state] for state in text.states])
        path = best_path(scores, columns, self._columns[_PAUSE])
        return path, scores.max(axis=1) - scores[np.arange(len(path)), columns[path]]

"""Which of a player's shapes are mistaken for each other, by cross-validation."""

import itertools
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.model.sensors import CONSONANTS
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.training.designs import DESIGNS, Design
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.profile import Profile

_FOLDS = 5
# Two shapes are close when their gap is under this share of the usual gap between two shapes.
_CLOSE_SHARE = 0.25


class Confusion(NamedTuple):
    meant: str
    heard: str
    rows: int
    out_of: int  # the rows of `meant`


@dataclass(frozen=True)
class ConfusionReport:
    tested: int  # rows that were held out
    confusions: list[Confusion]  # the commonest first
    close: list[tuple[str, str]]  # pairs that were not confused, but are much alike
    untested: list[str]  # sounds with a single repetition, which cannot be held out
    suggested: list[str]  # sounds with no examples, played by suggested shapes
    missing: list[str]  # sounds that the profile cannot make
    strays: list[int]  # indices of the examples that were set aside
    stray_sounds: list[str]

    @property
    def wrong(self) -> int:
        return sum(confusion.rows for confusion in self.confusions)

    def lines(self, named: Callable[[str], str] = str) -> list[str]:
        """The report in sentences. `named` gives a shape's sound in the language in use."""
        lines = []
        if self.tested:
            lines.append(
                f"Cross-validation: {self.wrong} of {self.tested} held-out examples"
                f" ({self.wrong / self.tested:.1%}) gave the wrong sound."
            )
        lines += [
            confusion_line(Confusion(named(one), named(two), *counts))
            for one, two, *counts in self.confusions
        ]
        if self.confusions:
            lines.append(
                "Make those shapes less alike, and capture them again, before you practise."
            )
        notes = {
            "Much alike, though not confused yet": [
                " and ".join(map(named, pair)) for pair in self.close
            ],
            "Examples that look nothing like their sound were set aside for": self.stray_sounds,
            "Not tested, with only one repetition": self.untested,
            "No examples, so played by suggested shapes": self.suggested,
            "No examples, so this profile cannot say": self.missing,
        }
        return lines + [
            f"{note}: {', '.join(map(named, names))}." for note, names in notes.items() if names
        ]


def confusion_line(confusion: Confusion) -> str:
    meant, heard, rows, out_of = confusion
    return f"  {meant} was heard as {heard} in {rows} of {out_of}."


def count_confusions(meant: NDArray[np.str_], heard: NDArray[np.str_]) -> list[Confusion]:
    totals, pairs = (
        Counter(meant.tolist()),
        Counter(zip(meant.tolist(), heard.tolist(), strict=True)),
    )
    found = [Confusion(one, two, n, totals[one]) for (one, two), n in pairs.items() if one != two]
    return sorted(found, key=lambda confusion: -confusion.rows / confusion.out_of)


def confusion_report(profile: Profile) -> ConfusionReport:
    """Hold out whole repetitions in turn, and ask which sound's unit is nearest to each row."""
    design, suggested = DESIGNS[profile.design], list(profile.suggested_sounds)
    everything = design.usable(profile.training_examples())
    strays = everything.strays()
    examples = everything.rows(~strays)
    folds = _folds(examples)
    heard = examples.sounds.astype(object)
    for fold in np.unique(folds[folds >= 0]):
        held_out = folds == fold
        heard[held_out] = _nearest_sounds(design, examples.rows(~held_out), examples.rows(held_out))
    confusions = count_confusions(examples.sounds[folds >= 0], heard[folds >= 0])
    confused = {frozenset(confusion[:2]) for confusion in confusions}
    return ConfusionReport(
        tested=int(np.sum(folds >= 0)),
        confusions=confusions,
        close=[pair for pair in _close_pairs(design, examples) if set(pair) not in confused],
        untested=[s for s in examples.rows(folds < 0).sound_names if s not in suggested],
        suggested=suggested,
        missing=[sound for sound in CONSONANTS if sound not in examples.sounds],
        strays=np.flatnonzero(strays[: len(profile.examples)]).tolist(),
        stray_sounds=[s for s in everything.rows(strays).sound_names if s not in suggested],
    )


def _folds(examples: Examples) -> NDArray[np.int64]:
    """Each row's fold, or -1. Neighbouring repetitions are alike, so they are held out together."""
    folds = np.full(len(examples), -1, np.int64)
    for sound in examples.sound_names:
        rows = examples.sounds == sound
        numbers, order = np.unique(examples.repetitions[rows], return_inverse=True)
        if len(numbers) > 1:
            folds[rows] = order * min(_FOLDS, len(numbers)) // len(numbers)
    return folds


def _nearest_sounds(design: Design, known: Examples, held_out: Examples) -> NDArray[np.str_]:
    space = design.make_space(known)
    centres = design.centres(known, space)
    sounds = np.repeat(list(centres), [len(units) for units in centres.values()])
    distances = squared_distances(space(held_out.angles), np.vstack(list(centres.values())))
    return np.array(sounds[distances.argmin(axis=1)])


def _close_pairs(design: Design, examples: Examples) -> list[tuple[str, str]]:
    space = design.make_space(examples)
    places = {sound: space(shape) for sound, shape in examples.shapes().items()}
    gaps = {
        (one, two): np.linalg.norm(places[one] - places[two])
        for one, two in itertools.combinations(places, 2)
    }
    usual = np.median(list(gaps.values()))
    return [pair for pair, gap in gaps.items() if gap <= _CLOSE_SHARE * usual]

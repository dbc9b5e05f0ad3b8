"""Wrong sounds on real people's hands, for each design and for stock classifiers."""

import string
from dataclasses import replace

import numpy as np
from sklearn.base import ClassifierMixin
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.svm import SVC

from benchmarks.outside_data import outside
from glovetalk_ros.devices import landmarks
from glovetalk_ros.model.sensors import CONSONANTS, VOWEL
from glovetalk_ros.profiles import load_profile
from glovetalk_ros.profiles.examples_csv import read_sheet
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.evaluation import predict
from glovetalk_ros.training.examples import Examples

WEARERS = (1, 2, 3, 4, 6)
DRIFTED = 2  # whose test rows are as if the glove had been put on again
PICTURE_SHAPE = np.array([16 / 9, 1, 16 / 9])

Splits = list[tuple[Examples, Examples]]


def wearer(number: int) -> tuple[Examples, Examples]:
    """Their training and test rows."""
    paths = (outside("hands") / f"wearer{number}-{part}.csv" for part in ("train", "test"))
    training, test = (read_sheet(path).examples for path in paths)
    return training, test


def latest_three(examples: Examples) -> Examples:
    rows = [np.flatnonzero(examples.sounds == name)[-3:] for name in examples.sound_names]
    return examples.rows(np.concatenate(rows))


def finger_spelling(consonant_letters: list[str]) -> tuple[Examples, Examples]:
    """The first 60% of each letter's frames, and the rest. B, the flat hand, is the vowel."""
    with np.load(outside("hand_landmarks.npz")) as data:
        angles_rad, letters = (
            landmarks.joint_angles(data["landmarks"] * PICTURE_SHAPE),
            data["letter"],
        )
    rows = np.array([np.flatnonzero(letters == letter) for letter in ("B", *consonant_letters)])
    training, test = (
        Examples(
            landmarks.JOINTS,
            angles_rad[part.ravel()],
            np.repeat((VOWEL, *CONSONANTS), part.shape[1]),
            part.ravel(),
        )
        for part in np.hsplit(rows, [round(0.6 * rows.shape[1])])
    )
    return training, test


def wrong_rows(splits: Splits, design: str) -> int:
    """Through the whole mapper, where a blend of two sounds may be nearest to a third."""
    start, wrong = replace(load_profile("builtin"), design=design, suggests_shapes=False), 0
    for training, test in splits:
        mapping = replace(start, examples=training).trained().mapping
        wrong += int(np.sum(predict(mapping, test) != test.sounds))
    return wrong


def peers() -> dict[str, ClassifierMixin]:
    """scikit-learn's classifiers, with their default settings. None has to glide."""
    return {
        "class means": NearestCentroid(),
        "1-neighbour": KNeighborsClassifier(1),
        "extra trees": ExtraTreesClassifier(random_state=0),
        "forest": RandomForestClassifier(random_state=0),
        "SVM": SVC(),
        "shrunk LDA": LinearDiscriminantAnalysis(solver="lsqr", shrinkage="auto"),
    }


def peers_wrong_rows(splits: Splits, peer: ClassifierMixin) -> int:
    """On the sensors that `auto` reads."""
    wrong = 0
    for training, test in splits:
        training = DESIGNS["auto"].usable(training)
        heard = peer.fit(training.angles, training.sounds).predict(
            test.only(training.joints).angles
        )
        wrong += int(np.sum(heard != test.sounds))
    return wrong


def main() -> None:
    wearers = {number: wearer(number) for number in WEARERS}
    letters = [letter for letter in string.ascii_uppercase if letter not in "BJZ"]
    generator = np.random.default_rng(0)
    tasks = {
        "CyberGlove, five wearers": list(wearers.values()),
        "  the one who drifted": [wearers[DRIFTED]],
        "  three examples a shape": [(latest_three(one), two) for one, two in wearers.values()],
        "webcam, first 15 letters": [finger_spelling(letters[:14])],
        "webcam, 5 random sets": [
            finger_spelling(list(generator.permutation(letters)[:14])) for _ in range(5)
        ],
    }
    print(f"{'Rows with the wrong sound':<26} rows", *(f"{n:>11}" for n in (*DESIGNS, *peers())))
    for name, splits in tasks.items():
        rows = sum(len(test) for _, test in splits)
        wrong = [wrong_rows(splits, design) for design in DESIGNS]
        wrong += [peers_wrong_rows(splits, peer) for peer in peers().values()]
        print(f"{name:<26}{rows:5}", *(f"{count:5}{count / rows:6.1%}" for count in wrong))


if __name__ == "__main__":
    main()

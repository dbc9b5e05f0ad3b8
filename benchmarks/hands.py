"""Wrong sounds on real people's hands, for each design."""

import string
from dataclasses import replace

import numpy as np

from benchmarks.outside_data import outside
from glovetalk_ros.devices import landmarks
from glovetalk_ros.model.sensors import CONSONANTS, PAPER_JOINTS, VOWEL
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.profiles import load_profile
from glovetalk_ros.profiles.examples_csv import read_sheet
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.evaluation import predict
from glovetalk_ros.training.examples import Examples

WEARERS = (1, 3, 4, 6)
PICTURE_SHAPE = np.array([16 / 9, 1, 16 / 9])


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


def wrong_share(splits: list[tuple[Examples, Examples]], design: str) -> float:
    start, wrong = replace(load_profile("builtin"), design=design, suggests_shapes=False), []
    for training, test in splits:
        mapping = replace(start, examples=training).trained().mapping
        wrong += list(predict(mapping, test) != test.sounds)
    return float(np.mean(wrong))


def nearest_mean_wrong_share(splits: list[tuple[Examples, Examples]]) -> float:
    """The peer: the nearest class mean on the paper's ten joints, with no blending of sounds."""
    wrong = []
    for training, test in splits:
        training, test = training.only(PAPER_JOINTS), test.only(PAPER_JOINTS)
        span, means = np.ptp(training.angles, axis=0), np.array(list(training.shapes().values()))
        nearest = squared_distances(test.angles / span, means / span).argmin(axis=1)
        wrong += list(np.take(training.sound_names, nearest) != test.sounds)
    return float(np.mean(wrong))


def main() -> None:
    wearers = [wearer(number) for number in WEARERS]
    letters = [letter for letter in string.ascii_uppercase if letter not in "BJZ"]
    generator = np.random.default_rng(0)
    tasks = {
        "CyberGlove, four wearers": wearers,
        "the same, three examples a shape": [(latest_three(one), two) for one, two in wearers],
        "webcam, the first 15 letters": [finger_spelling(letters[:14])],
        "webcam, 5 random sets of 15": [
            finger_spelling(list(generator.permutation(letters)[:14])) for _ in range(5)
        ],
    }
    print(
        f"{'Test rows with the wrong sound':<36}",
        *(f"{design:>7}" for design in (*DESIGNS, "means")),
    )
    for name, splits in tasks.items():
        shares = [wrong_share(splits, design) for design in DESIGNS]
        print(f"{name:<36}", *(f"{s:7.1%}" for s in (*shares, nearest_mean_wrong_share(splits))))


if __name__ == "__main__":
    main()

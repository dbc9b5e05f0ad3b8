"""`glovetalk train` and `evaluate` on the paper's 3,300 examples and on ten times as many.

The floor is a process that only reads the same file with NumPy.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.profiles.examples_csv import csv_lines
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import built_in_shapes

FLOOR = (
    "import numpy, sys; numpy.loadtxt(sys.argv[1], delimiter=',', skiprows=1, usecols=range(1, 24))"
)


def write_examples(path: Path, count: int) -> None:
    shapes = built_in_shapes()
    sounds = np.resize([sound for sound in shapes if sound != "NG"], count)
    angles_rad = np.random.default_rng(0).normal([shapes[sound] for sound in sounds], 0.12)
    examples = Examples(JOINTS, angles_rad.round(4), sounds, np.arange(count))
    path.write_text("\n".join(csv_lines(examples)))


def best_time_s(*arguments: object) -> float:
    times_s = []
    for _ in range(3):
        started_s = time.perf_counter()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
        times_s.append(time.perf_counter() - started_s)
    return min(times_s)


def main() -> None:
    with tempfile.TemporaryDirectory() as directory:
        examples, profile = Path(directory, "examples.csv"), Path(directory, "profile.json")
        for count in (3_300, 33_000):
            write_examples(examples, count)
            floor_s = best_time_s("-c", FLOOR, examples)
            print(f"{count} examples; the floor takes {floor_s:.2f} s")
            for command in (*(f"train --design {design}" for design in DESIGNS), "evaluate"):
                words = (*command.split(), "--examples", examples, "--profile", profile)
                taken_s = best_time_s("-m", "glovetalk_ros", *words)
                print(f"  {command:<22}{taken_s:6.2f} s{taken_s / floor_s:6.1f} times the floor")


if __name__ == "__main__":
    main()

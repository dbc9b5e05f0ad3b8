"""A take as CSV: one row for each frame."""

import csv
from pathlib import Path
from typing import Any

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.samples import GloveSample, InputSample
from glovetalk_ros.model.sensors import CONTACTS, JOINTS
from glovetalk_ros.recordings.take_frames import TakeFrames
from glovetalk_ros.transport.topics import INPUTS, PITCH

_COLUMNS = {
    "glove": JOINTS,
    "tracker": ("x", "y", "z"),
    "contacts": tuple(f"contact_{name}" for name in CONTACTS),
    "pedal": ("pedal",),
    PITCH: (PITCH,),
}


def write_csv(take_frames: TakeFrames, path: Path) -> None:
    """Write the controls, the state and each recorded input. A stale input's cells are empty."""
    order = list(_COLUMNS)
    topics = sorted(
        take_frames.take.topics & INPUTS.keys(),
        key=lambda topic: (INPUTS[topic].assist, order.index(INPUTS[topic].source)),
    )
    header = ["time_s", *CONTROLS, "gate", "sound", "muted_reason"]
    for each in map(INPUTS.__getitem__, topics):
        header += [f"assist_{name}" if each.assist else name for name in _COLUMNS[each.source]]
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(header)
        held: list[list[str]] = []  # until it is known that no later frame has the same time
        for time_s, frame in take_frames.frames("Writing CSV"):
            row = [f"{time_s:.6f}", *_numbers(frame)]
            if state := take_frames.state:
                row += [*_numbers([state.gate]), _text(state.sound), _text(state.muted_reason)]
            else:
                row += [""] * 3
            for topic in topics:
                row += _cells(INPUTS[topic].source, take_frames.input_at(topic, time_s))
            rows.writerows(each for each in held if each[0] != row[0])
            held = [row]
        rows.writerows(held)


def _cells(source: str, sample: InputSample | None) -> list[str]:
    if sample is None:
        return [""] * len(_COLUMNS[source])
    if isinstance(sample, GloveSample):
        angles = dict(zip(sample.names, _numbers(sample.angles_rad), strict=False))
        return [angles.get(joint, "") for joint in JOINTS]
    return _numbers(sample.numbers[: len(_COLUMNS[source])])


def _numbers(values: Any) -> list[str]:
    return [f"{value:.7g}" for value in values]


def _text(text: str) -> str:
    # A spreadsheet would run it as a formula.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text

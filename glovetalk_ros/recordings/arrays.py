"""A take as arrays, for a program to analyse."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, Array
from glovetalk_ros.recordings.sounds import sound_of
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.recordings.take_frames import RenderChoices, TakeFrames


@dataclass(frozen=True)
class TakeArrays:
    """One row for each frame. An input that was missing or stale is NaN, or not pressed."""

    times_s: Array
    frames: Array
    sounds: list[str]
    joints_rad: Array
    position_m: Array
    contacts: Any
    pedal: Array


def load_take(path: str | Path, namespace: str | None = None, **choices: Any) -> TakeArrays:
    """The choices are `profile`, `recorded_frames`, `start_s` and `duration_s`, as for `render`."""
    rows, sounds = [], []
    with open_take(Path(path), namespace) as take:
        take_frames = TakeFrames(take, RenderChoices(**choices))
        for time_s, frame in take_frames.frames("Reading"):
            rows.append(np.array([time_s, *frame, *take_frames.gesture_at(time_s)]))
            sounds.append(sound_of(take_frames, frame))
    ends = np.cumsum([1, len(CONTROLS), len(JOINTS), 3, len(CONTACTS), 1])
    table = np.reshape(rows, (len(rows), ends[-1]))
    times_s, frames, joints_rad, position_m, contacts, pedal = np.hsplit(table, ends[:-1])
    return TakeArrays(
        times_s[:, 0], frames, sounds, joints_rad, position_m, contacts == 1, pedal[:, 0]
    )

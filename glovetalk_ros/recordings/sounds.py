"""The sounds of a take as intervals of time."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain

import numpy as np

from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.controls import F0, LEVELS, OFF_DB, to_unit
from glovetalk_ros.model.sensors import CONSONANTS, STALE_AFTER_S, Array
from glovetalk_ros.recordings.take_frames import Frame, TakeFrames


def sound_of(take_frames: TakeFrames, frame: Frame) -> str:
    """The mapper's name for the present sound, or the nearest one for a take of bare frames."""
    if take_frames.state:
        return str(take_frames.state.sound)
    controls = np.array(frame[:F0])
    if not controls[list(LEVELS)].max() > OFF_DB:
        return ""
    names, table = _steady_sounds()
    return names[int(np.square(table - _spectral_shape(controls)).sum(axis=1).argmin())]


def intervals(
    changes: Iterable[tuple[float, str]], start_s: float, end_s: float
) -> Iterator[tuple[float, float, str]]:
    """Join (time, sound) into (start, end, sound), with silence wherever frames stopped coming."""
    sound, last_s = "", start_s
    for time_s, heard in chain(changes, [(end_s, None)]):
        if sound and time_s - last_s > STALE_AFTER_S:
            yield start_s, last_s + STALE_AFTER_S, sound
            start_s, sound = last_s + STALE_AFTER_S, ""
        if heard != sound:
            if time_s > start_s:
                yield start_s, time_s, sound
            start_s, sound = time_s, heard or ""
        last_s = time_s


@cache
def _steady_sounds() -> tuple[list[str], Array]:
    sounds = Sounds.load()
    table = {name: np.append(sounds.vowel(name), 1.0) for name in sounds.vowels}
    table |= {name: sounds.consonant(name) for name in CONSONANTS}
    return list(table), np.array([_spectral_shape(controls) for controls in table.values()])


def _spectral_shape(controls: Array) -> Array:
    """Levels count from the loudest, since the pedal moves them all."""
    unit = to_unit(controls)
    unit[list(LEVELS)] -= unit[list(LEVELS)].max()
    return unit

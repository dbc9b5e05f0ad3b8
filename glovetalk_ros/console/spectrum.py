"""The spectrogram's columns, worked out from the ten controls and the voice.

No topic carries the audio, and a second synthesizer would cost the voice CPU. Each branch is
drawn as a resonance, striped by the harmonics as far as it is voiced.
"""

import base64
from collections import deque

import numpy as np

from glovetalk_ros.sensors import Array
from glovetalk_ros.tables import Table
from glovetalk_ros.voice.controls import AHF, F0, FORMANTS, LEVELS, OFF_DB, V

TOP_HZ = 6000.0
ROWS = 192
ROW_HZ = (np.arange(ROWS) + 0.5) * TOP_HZ / ROWS

_BRANCH_LEVELS = [*LEVELS, AHF, AHF]
_VOICED_FROM = np.array([0, 1 / 12, 1 / 6, 1 / 3, 1 / 2, 2 / 3, 2 / 3])
_SHOWN_DB = (-72.0, -22.0)
_KEPT_COLUMNS = 12
_SILENT_COLUMNS = 25


def spectrum_db(frame: Array, voice: Table) -> Array:
    """The power per hertz at each of `ROW_HZ`."""
    branches = list(voice["branches"].values())
    voiced = np.clip(3 * (frame[V] - _VOICED_FROM), 0, 1)
    powers = 10 ** (frame[_BRANCH_LEVELS] / 10) - 10 ** (OFF_DB / 10)
    centres_hz = np.array([branch.get("hz", 0.0) for branch in branches], float)
    centres_hz[1:4] = frame[list(FORMANTS)]
    offsets_hz = ROW_HZ - centres_hz[:, None] * voice["formant_scale"]

    def resonances(source: str, shares: Array) -> Array:
        widths_hz = np.array([branch[f"{source}_width_hz"] for branch in branches])
        gains = 10 ** (np.array([branch.get(f"{source}_db", 0) for branch in branches]) / 10)
        # Neighbours' skirts partly cancel, so they fall faster than a lone resonance's.
        shapes = (1 + (1.5 * offsets_hz / widths_hz[:, None]) ** 2) ** -1.5
        power: Array = (powers * shares * gains / widths_hz) @ shapes
        return power

    pitch_hz = frame[F0] * 2 ** (voice["transpose_semitones"] / 12)
    harmonics = 0.2 + 2 * np.cos(np.pi * ROW_HZ / pitch_hz) ** 4
    power = resonances("voiced", voiced) * harmonics + resonances("noise", 1 - voiced)
    levels: Array = 10 * np.log10(np.maximum(power, 1e-12))
    return levels


class Spectrogram:
    """The newest few columns, so that a tab which skips a message still misses none."""

    def __init__(self) -> None:
        self._columns: deque[str] = deque(maxlen=_KEPT_COLUMNS)
        self._count = 0
        self._silent_count = _SILENT_COLUMNS

    def add(self, frame: Array, voice: Table) -> None:
        """Scroll by one column, unless it has been silent for a while."""
        self._silent_count = self._silent_count + 1 if frame[list(LEVELS)].max() <= OFF_DB else 0
        if self._silent_count <= _SILENT_COLUMNS:
            shades = np.interp(spectrum_db(frame, voice), _SHOWN_DB, (0, 255)).astype(np.uint8)
            self._columns.append(base64.b64encode(shades.tobytes()).decode())
            self._count += 1

    def describe(self) -> dict[str, object]:
        return {"columns": list(self._columns), "count": self._count}

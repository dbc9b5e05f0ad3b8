"""The spectrogram's columns. No topic carries the audio, so the frames are synthesized again."""

import base64
from collections import deque

import numpy as np

from glovetalk_ros.model.controls import LEVELS, OFF_DB, SILENT_FRAME
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.tables import Table
from glovetalk_ros.voice.synthesizer import Synthesizer

_SAMPLE_RATE = 16000
_WINDOW = np.hanning(512)
ROW_HZ = np.fft.rfftfreq(len(_WINDOW), 1 / _SAMPLE_RATE)[1:193]  # up to 6 kHz

_FRAMES_PER_COLUMN = 4  # enough to fill the window
_SHOWN_DB = (-75.0, -25.0)
_KEPT_COLUMNS = 12
_SILENT_COLUMNS = 25


class Spectrogram:
    """The newest few columns, so that a tab which skips a message still misses none."""

    def __init__(self) -> None:
        self._columns: deque[str] = deque(maxlen=_KEPT_COLUMNS)
        self._count = 0
        self._silent_count = _SILENT_COLUMNS
        self._synthesizer = Synthesizer(_SAMPLE_RATE)
        self._synthesizer.render([SILENT_FRAME])  # loads the kernel before any key waits

    def add(self, frame: Array, voice: Table) -> None:
        """Scroll by one column, unless it has been silent for a while."""
        self._silent_count = self._silent_count + 1 if frame[list(LEVELS)].max() <= OFF_DB else 0
        if self._silent_count <= _SILENT_COLUMNS:
            self._synthesizer.set_voice(voice)
            samples = self._synthesizer.render([frame] * _FRAMES_PER_COLUMN)[-len(_WINDOW) :]
            spectrum = np.fft.rfft(samples * _WINDOW)[1 : 1 + len(ROW_HZ)]
            levels_db = 20 * np.log10(np.abs(spectrum) * 2 / _WINDOW.sum() + 1e-9)
            shades = np.interp(levels_db, _SHOWN_DB, (0, 255)).astype(np.uint8)
            self._columns.append(base64.b64encode(shades.tobytes()).decode())
            self._count += 1

    def describe(self) -> dict[str, object]:
        return {"columns": list(self._columns), "count": self._count}

"""The spectrogram's columns, from the samples that the synthesizer plays."""

import base64
from collections import deque

import numpy as np

from glovetalk_ros.model.audio import AudioBlock

_WINDOW_S = 0.032
_COLUMN_S = 0.02
ROW_HZ = np.arange(1, 193) / _WINDOW_S  # up to 6 kHz

_SHOWN_DB = (-75.0, -25.0)
_KEPT_COLUMNS = 12
_SILENT_COLUMNS = 25


class Spectrogram:
    """The newest few columns, so that a tab which skips a message still misses none."""

    def __init__(self) -> None:
        self._columns: deque[str] = deque(maxlen=_KEPT_COLUMNS)
        self._count = 0
        self._silent_count = _SILENT_COLUMNS
        self._pcm = b""
        self._window = np.empty(0)

    def add(self, block: AudioBlock) -> None:
        """Scroll by the block's length, unless it has been silent for a while."""
        length = round(_WINDOW_S * block.sample_rate_hz)
        if length != len(self._window):
            self._window = np.hanning(length) / np.hanning(length).sum() / 2**14
        self._pcm += block.pcm
        while len(self._pcm) >= 2 * length:
            samples = np.frombuffer(self._pcm, np.int16, length)
            self._pcm = self._pcm[2 * round(_COLUMN_S * block.sample_rate_hz) :]
            self._silent_count = 0 if samples.any() else self._silent_count + 1
            if self._silent_count <= _SILENT_COLUMNS:
                spectrum = np.fft.rfft(samples * self._window)[1 : 1 + len(ROW_HZ)]
                levels_db = 20 * np.log10(np.abs(spectrum) + 1e-9)
                shades = np.interp(levels_db, _SHOWN_DB, (0, 255)).astype(np.uint8)
                self._columns.append(base64.b64encode(shades.tobytes()).decode())
                self._count += 1

    def describe(self) -> dict[str, object]:
        return {"columns": list(self._columns), "count": self._count}

"""A take of any length, reduced to the columns of a picture."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, RATE_HZ
from glovetalk_ros.recordings.audio import blocks
from glovetalk_ros.recordings.sounds import sound_of
from glovetalk_ros.recordings.take_frames import Frame, TakeFrames
from glovetalk_ros.transport.topics import ASSIST, TOPICS
from glovetalk_ros.voice.synthesizer import Synthesizer

MAX_COLUMNS = 2000
SAMPLE_RATE = 16_000
# Short enough to show formants rather than harmonics.
_WINDOW = np.hanning(128)
_HOP = 40
_FFT_SIZE = 256


class Overview:
    """Each column holds its first frame and gesture, any contact, and its mean spectrum."""

    def __init__(self, take_frames: TakeFrames) -> None:
        self._take_frames = take_frames
        self._length_s = take_frames.end_s - take_frames.start_s
        count = min(MAX_COLUMNS, max(1, round(self._length_s * RATE_HZ)))
        self.times_s = np.linspace(take_frames.start_s, take_frames.end_s, count, endpoint=False)
        self.frames = np.full((count, len(CONTROLS)), np.nan)
        self.joints_rad = np.full((count, len(JOINTS)), np.nan)
        self.position_m = np.full((count, 3), np.nan)
        self.pedal = np.full(count, np.nan)
        self.contacts = np.zeros((count, len(CONTACTS)), bool)
        self.sounds: list[tuple[float, str]] = []
        self.spectra_db = self._listen()

    def _listen(self) -> Any:
        count = min(MAX_COLUMNS, max(1, int(self._length_s * SAMPLE_RATE / _HOP)))
        power = np.zeros((count, _FFT_SIZE // 2 + 1))
        windows = np.zeros(count)
        left, done = np.zeros(len(_WINDOW) // 2), 0
        for block in blocks(self._take_frames, self._noted_frames(), Synthesizer(SAMPLE_RATE)):
            left = np.append(left, block)
            starts = np.arange(0, len(left) - len(_WINDOW), _HOP)
            pieces = left[starts[:, None] + np.arange(len(_WINDOW))] * _WINDOW
            shares = (done + starts) / SAMPLE_RATE / self._length_s
            columns = np.minimum(shares * count + 1e-6, count - 1).astype(int)
            np.add.at(power, columns, np.abs(np.fft.rfft(pieces, _FFT_SIZE)) ** 2)
            np.add.at(windows, columns, 1)
            left, done = left[len(starts) * _HOP :], done + len(starts) * _HOP
        return 10 * np.log10(power / np.maximum(windows, 1)[:, None] + 1e-12)

    def _noted_frames(self) -> Iterator[tuple[float, Frame]]:
        count, last = len(self.times_s), -1
        for time_s, frame in self._take_frames.frames("Drawing"):
            share = (time_s - self._take_frames.start_s) / self._length_s
            column = min(round(share * count), count - 1)
            if column > last:
                # Frames jitter, so one may have to stand for the column before it too.
                self._note(slice(max(last + 1, column - 2), column + 1), time_s, frame)
                last = column
            for topic in (TOPICS["contacts"], ASSIST + TOPICS["contacts"]):
                if contacts := self._take_frames.input_at(topic, time_s):
                    self.contacts[column] |= np.array(contacts.numbers, bool)
            yield time_s, frame

    def _note(self, columns: slice, time_s: float, frame: Frame) -> None:
        self.frames[columns] = frame
        self.sounds.append((time_s, sound_of(self._take_frames, frame)))
        gesture = np.array(self._take_frames.gesture_at(time_s))
        self.joints_rad[columns], self.pedal[columns] = gesture[: len(JOINTS)], gesture[-1]
        self.position_m[columns] = gesture[len(JOINTS) : len(JOINTS) + 3]

"""Sixteen-bit mono WAV files: one written whole, and one that is valid while it grows."""

import wave
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import atomic_path, make_folder, private
from glovetalk_ros.support.numbering import first_unused
from glovetalk_ros.voice.kernel import Samples

MAX_SAMPLES = 2**30  # half of the 4 GB that a WAV can hold: six hours at 48 kHz


def write_wav(path: Path, sample_rate: int, blocks: Iterable[Samples]) -> int:
    """Replace `path` only once every block has been written. Return the number of samples."""
    with replacing_wav(path) as file:
        return fill_wav(file, sample_rate, blocks)


@contextmanager
def replacing_wav(path: Path) -> Iterator[BinaryIO]:
    """An open file, which takes the place of `path` if the block succeeds."""
    if path.suffix.lower() != ".wav":
        raise GloveTalkError(f"cannot write {path}: the name must end in .wav")
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        yield file


def fill_wav(file: BinaryIO, sample_rate: int, blocks: Iterable[Samples]) -> int:
    with _begin(file, sample_rate) as wav:
        for block in blocks:
            wav.writeframesraw(pcm(block))
        return wav.getnframes()


def _begin(file: BinaryIO, sample_rate: int) -> wave.Wave_write:
    wav = wave.Wave_write(file)
    wav.setparams((1, 2, sample_rate, 0, "NONE", ""))
    return wav


def pcm(samples: Samples) -> bytes:
    return np.rint(samples * 32767).astype(np.int16).tobytes()


class GrowingWav:
    """It takes a numbered name rather than touch a file that exists."""

    def __init__(self, path: Path, sample_rate: int) -> None:
        self._asked_path, self._sample_rate = path, sample_rate
        self.problem = ""
        try:
            self._open()
        except OSError as error:
            raise GloveTalkError(f"cannot write {path}: {error.strerror}") from error

    def write(self, samples: Samples) -> None:
        """Append. After a failure, such as a full disk, it keeps what it has and sets `problem`."""
        if self.problem:
            return
        try:
            if self._wave.getnframes() > MAX_SAMPLES:
                self.close()
                self._open()
            self._append(pcm(samples))
        except OSError as error:
            self.problem = f"stopped writing {self.path}: {error.strerror}"

    def close(self) -> None:
        with suppress(OSError), self._file:
            self._wave.close()

    def _open(self) -> None:
        self.path = first_unused(self._asked_path)
        make_folder(self.path.parent)
        self._file = open(self.path, "wb", opener=private)  # noqa: SIM115
        self._wave = _begin(self._file, self._sample_rate)
        self._append(b"")

    def _append(self, data: bytes) -> None:
        self._wave.writeframes(data)  # it corrects the header too
        self._file.flush()

"""A folder of numbered WAV files, which never holds those of two runs."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import make_folder
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.wav_file import fill_wav, replacing_wav


def write_numbered_wavs(
    folder: Path, sample_rate: int, sounds: Iterable[Iterable[Samples]], force: bool
) -> None:
    """Write 0001.wav, 0002.wav, ... once all the sounds are made. `force` removes earlier ones."""
    earlier = sorted(p for p in folder.glob("*") if re.fullmatch(r"\d{4,}\.wav", p.name, re.I))
    if earlier and not force:
        raise GloveTalkError(
            f"{folder} holds numbered files already, such as {earlier[0].name}; "
            "--force replaces them all"
        )
    try:
        make_folder(folder)
        # They wait in one nameless file, of which even a killed command leaves nothing.
        with tempfile.TemporaryFile(dir=folder) as waiting:
            ends = []
            for blocks in sounds:
                fill_wav(waiting, sample_rate, blocks)
                ends.append(waiting.tell())
            paths = [folder / f"{number + 1:04}.wav" for number in range(len(ends))]
            for path in set(earlier).difference(paths):
                path.unlink()
            waiting.seek(0)
            for path, end in zip(paths, ends, strict=True):
                with replacing_wav(path) as file:
                    file.write(waiting.read(end - waiting.tell()))
    except OSError as error:
        raise GloveTalkError(f"cannot write in {folder}: {error.strerror}") from error

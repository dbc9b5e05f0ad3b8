"""The sentences that someone has read aloud in the console, kept as a folder to learn from."""

import wave
from pathlib import Path

import numpy as np

from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.numbering import first_unused
from glovetalk_ros.voice_learning.corpus import METADATA, WAVS, read_corpus

LONGEST_S = 30

_STRETCH_S = 0.03
_QUIETEST_DB = -40.0
_CLEAR_ABOVE_NOISE_DB = 25.0
_SHORTEST_SPEECH_S = 0.5
_MOST_CLIPPED = 0.0005


def sentences() -> list[str]:
    return (files.CONFIG_DIR / "reading.txt").read_text(encoding="utf-8").splitlines()


def fault_in(pcm: bytes, sample_rate: int) -> str:
    """What is wrong with the level or the noise of a recording, or nothing."""
    samples, length = np.frombuffer(pcm, "<i2") / 32768, round(_STRETCH_S * sample_rate)
    if len(samples) < _SHORTEST_SPEECH_S * sample_rate:
        return "That was too short. Press Record, read the sentence, then press Done."
    stretches = samples[: len(samples) // length * length].reshape(-1, length)
    levels_db = 10 * np.log10(stretches.var(axis=1) + 1e-12)
    noise_db, speech_db = np.quantile(levels_db, [0.05, 0.95])
    if np.mean(np.abs(samples) > 0.99) > _MOST_CLIPPED:
        return "That was too loud. Move back from the microphone, or turn it down."
    if speech_db < _QUIETEST_DB:
        return "That was too quiet. Move closer to the microphone, or turn it up."
    if speech_db - noise_db < _CLEAR_ABOVE_NOISE_DB:
        return "There was too much noise. Find a quieter place, and pause before you read."
    if np.sum(levels_db > speech_db - 20) * _STRETCH_S < _SHORTEST_SPEECH_S:
        return "There was too little speech in that. Read the whole sentence."
    return ""


class ReadingAloud:
    """No recording is written over: a sentence that is read again gets a new file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def recorded(self) -> dict[str, Path]:
        """The recording in use for each text."""
        if not (self.folder / METADATA).exists():
            return {}
        return {entry.text: entry.path for entry in read_corpus(self.folder) if entry.path}

    def keep(self, number: int, pcm: bytes, sample_rate: int) -> None:
        """Take 16-bit samples of the sentence with this index."""
        if fault := fault_in(pcm, sample_rate):
            raise GloveTalkError(fault)
        with files.locked(self.folder / METADATA):
            recorded = self.recorded()
            path = first_unused(self.folder / WAVS / f"{number + 1:04}.wav")
            with files.atomic_path(path) as scratch, wave.open(str(scratch), "wb") as wav:
                wav.setparams((1, 2, sample_rate, 0, "NONE", ""))
                wav.writeframes(pcm)
            recorded[sentences()[number]] = path
            lines = [f"{each.stem}|{text}\n" for text, each in recorded.items()]
            files.write_text(self.folder / METADATA, "".join(lines))

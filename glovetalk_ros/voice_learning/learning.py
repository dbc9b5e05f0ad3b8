"""The whole of learning a voice, with a checkpoint from which an interrupted run carries on."""

import hashlib
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.networks.rectified import Descent
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support import files
from glovetalk_ros.voice.learned.store import LearnedVoice, checkpoint_path, save_voice
from glovetalk_ros.voice_learning.corpus import read_corpus
from glovetalk_ros.voice_learning.examples import Examples, examples_of, semitones_for
from glovetalk_ros.voice_learning.fitting import Fitting
from glovetalk_ros.voice_learning.listening import SetAside, listen_to, speech_s

_STEPS_PER_SPEECH_S = 6
_CHECKPOINT_EVERY_S = 10.0
_LISTENING_SHARE, _PLAYING_SHARE, _FITTING_SHARE = 0.3, 0.1, 0.6


def learn_voice(
    folder: Path,
    path: Path,
    set_aside: SetAside,
    advance: Callable[[float], None],
    credit: str = "",
) -> LearnedVoice:
    """Write the voice to `path`. `advance` is given each share of the work as it is done."""
    entries = read_corpus(folder)
    files.make_folder(path.parent)
    speech = listen_to(entries, set_aside, lambda share: advance(_LISTENING_SHARE * share))
    pitches_hz = np.concatenate([each.spectra.pitch_hz for each in speech])
    pitch_hz = float(np.median(pitches_hz[pitches_hz > 0]))
    mapper, played = Mapper(load_mapping("builtin")), []
    for number, spoken in enumerate(speech):
        played += examples_of(spoken, number, mapper, pitch_hz)
        advance(_PLAYING_SHARE / len(speech))
    examples = Examples(*map(np.concatenate, zip(*played, strict=True)))
    del played

    fitting, steps = Fitting(examples), round(_STEPS_PER_SPEECH_S * speech_s(speech))
    checkpoint = _Checkpoint(checkpoint_path(path), examples)
    descent = checkpoint.load() or fitting.begin()
    advance(_FITTING_SHARE * descent.step / steps)
    saved_s = time.monotonic()
    try:
        while descent.step < steps:
            fitting.step(descent, steps)
            advance(_FITTING_SHARE / steps)
            if time.monotonic() - saved_s > _CHECKPOINT_EVERY_S:
                checkpoint.save(descent)
                saved_s = time.monotonic()
    finally:
        checkpoint.save(descent)

    layers, semitones = fitting.finished(descent.layers), semitones_for(pitch_hz, mapper)
    voice = LearnedVoice(layers, semitones, pitch_hz, speech_s(speech), credit)
    save_voice(path, voice)
    checkpoint.path.unlink(missing_ok=True)
    return voice


class _Checkpoint:
    """It serves only a run with the very same examples."""

    def __init__(self, path: Path, examples: Examples) -> None:
        self.path = path
        self._digest = hashlib.sha256(examples.inputs.data).hexdigest()

    def save(self, descent: Descent) -> None:
        arrays = [*descent.layers, *descent.means, *descent.squares]
        with files.atomic_path(self.path) as scratch, scratch.open("wb") as file:
            np.savez(file, *arrays, version=1, digest=self._digest, step=descent.step)

    def load(self) -> Descent | None:
        with (
            suppress(OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile),
            np.load(self.path, allow_pickle=False) as saved,
        ):
            if saved["version"] == 1 and saved["digest"] == self._digest:
                arrays = [saved[key] for key in saved if key.startswith("arr_")]
                n = len(arrays) // 3
                return Descent(arrays[:n], arrays[n : 2 * n], arrays[2 * n :], int(saved["step"]))
        return None

"""The whole of learning a voice, with a checkpoint from which an interrupted run carries on."""

import hashlib
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.networks.descent import Descent
from glovetalk_ros.networks.rectified import Layers
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support import files
from glovetalk_ros.voice.bands import BANDS
from glovetalk_ros.voice.learned import store
from glovetalk_ros.voice.learned.shape import WIDTHS
from glovetalk_ros.voice.learned.store import LearnedVoice
from glovetalk_ros.voice_learning.corpus import read_corpus
from glovetalk_ros.voice_learning.critic import Critic
from glovetalk_ros.voice_learning.examples import FrameExamples
from glovetalk_ros.voice_learning.fitting import fit_step, sharpened
from glovetalk_ros.voice_learning.listening import SetAside, Spoken, listen_to, speech_s
from glovetalk_ros.voice_learning.matching import matched
from glovetalk_ros.voice_learning.renditions import renditions_of, semitones_for
from glovetalk_ros.voice_learning.tunes import learn_tune

Advance = Callable[[float], None]  # is given each share of the work as it is done

_STEPS_PER_SPEECH_S = 12
_ROUGH_STEPS_PER_SPEECH_S, _CRITIC_STEPS_PER_SPEECH_S = 1.2, 2
_START = store.SHIPPED_DIR / f"natural{store.SUFFIX}"
_USUAL_NEPERS = -7.0
_CHECKPOINT_EVERY_S = 10.0
_LISTENING, _PLAYING, _ROUGH, _MATCHING, _CRITIC, _FITTING = 0.2, 0.06, 0.05, 0.06, 0.06, 0.57


def learn_voice(
    folder: Path,
    path: Path,
    set_aside: SetAside,
    advance: Advance,
    credit: str = "",
    afresh: bool = False,
) -> LearnedVoice:
    """Write the voice to `path`.

    Unless `afresh`, it starts from a shipped voice, which knows sounds that the recordings lack.
    """
    entries = read_corpus(folder)
    files.make_folder(path.parent)
    speech = listen_to(entries, set_aside, lambda share: advance(_LISTENING * share))
    pitches_hz = np.concatenate([each.spectra.pitch_hz for each in speech])
    pitch_hz, length_s = float(np.median(pitches_hz[pitches_hz > 0])), speech_s(speech)
    start = _untaught() if afresh else store.read_voice(_START).layers
    mapper = Mapper(load_mapping("builtin"))
    examples, rough = _prepared(speech, start, mapper, pitch_hz, advance)

    critic, steps = Critic(examples), round(_CRITIC_STEPS_PER_SPEECH_S * length_s)
    for _ in range(steps):
        critic.learn(steps)
        advance(_CRITIC / steps)

    checkpoint = _Checkpoint(store.checkpoint_path(path), [examples.traits, *start])
    descent = checkpoint.load() or Descent.starting_at(rough)
    steps, saved_s = round(_STEPS_PER_SPEECH_S * length_s), time.monotonic()
    advance(_FITTING * descent.step / steps)
    try:
        while descent.step < steps:
            fit_step(descent, steps, examples, critic)
            advance(_FITTING / steps)
            if time.monotonic() - saved_s > _CHECKPOINT_EVERY_S:
                checkpoint.save(descent)
                saved_s = time.monotonic()
    finally:
        checkpoint.save(descent)

    layers, semitones = sharpened(descent.layers, examples), semitones_for(pitch_hz, mapper)
    tune = learn_tune(speech, mapper.mapping.reach.neutral_pitch_hz * 2 ** (semitones / 12))
    voice = LearnedVoice(layers, tune, semitones, pitch_hz, length_s, credit)
    store.save_voice(path, voice)
    checkpoint.path.unlink(missing_ok=True)
    return voice


def _untaught() -> Layers:
    layers = Descent.begin(WIDTHS, np.random.default_rng(0)).layers
    layers[-1][-1, :BANDS] = _USUAL_NEPERS
    return layers


def _prepared(
    speech: list[Spoken], start: Layers, mapper: Mapper, pitch_hz: float, advance: Advance
) -> tuple[FrameExamples, Layers]:
    """The examples, and the roughly fitted network that matched their frames."""
    renditions = []
    for number, spoken in enumerate(speech):
        renditions += renditions_of(spoken, number, mapper, pitch_hz)
        advance(_PLAYING / len(speech))
    examples, rough = FrameExamples(speech, renditions), Descent.starting_at(start)
    steps = round(_ROUGH_STEPS_PER_SPEECH_S * speech_s(speech))
    while rough.step < steps:
        fit_step(rough, steps, examples, critic=None)
        advance(_ROUGH / steps)
    for index, rendition in enumerate(renditions):
        renditions[index] = matched(rendition, rough.layers)
        advance(_MATCHING / len(renditions))
    return FrameExamples(speech, renditions), rough.layers


class _Checkpoint:
    """It serves only a run that was given the very same arrays."""

    def __init__(self, path: Path, given: list[np.ndarray]) -> None:
        self.path = path
        self._digest = hashlib.sha256(b"".join(each.data for each in given)).hexdigest()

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

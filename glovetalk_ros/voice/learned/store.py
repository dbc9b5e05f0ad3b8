"""Learned voices on disk: arrays of numbers and a little JSON, in NumPy's zip format."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from glovetalk_ros.networks.rectified import Layers
from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.tables import Table, checked
from glovetalk_ros.voice.learned.shape import TUNE_WIDTHS, WIDTHS

SUFFIX = ".npz"
MAX_BYTES = 16 * 1024 * 1024
SHIPPED_DIR = files.CONFIG_DIR / "voices"

_VERSION = 1
_NUMBERS: Table = {"transpose_semitones": (-24, 24), "pitch_hz": (40, 700), "speech_s": (0, 1e6)}
_NAME = re.compile(r"[^\W_][\w-]{0,39}")
_DAMAGE = (ValueError, LookupError, TypeError, OSError, EOFError, RuntimeError, MemoryError)


@dataclass(frozen=True, eq=False)
class LearnedVoice:
    layers: Layers
    tune: Layers
    transpose_semitones: float
    pitch_hz: float  # the speaker's median
    speech_s: float  # how much it was learned from
    credit: str = ""
    digest: str = ""  # of its file


def own_dir() -> Path:
    return files.data_dir() / "voices"


def learned_paths() -> dict[str, Path]:
    """The user's own voices, then the shipped ones."""
    found = [
        sorted(each.glob(f"*{SUFFIX}"), key=lambda path: path.stem)
        for each in (own_dir(), SHIPPED_DIR)
    ]
    return {path.stem: path for paths in found for path in paths}


def own_path(name: str) -> Path:
    """Where the user's voice of this name is, or would be."""
    if not _NAME.fullmatch(name):
        raise GloveTalkError(
            f"a voice's name is up to 40 letters, digits, - and _, and {name[:50]!r} is not"
        )
    name = name.lower()
    if name in {path.stem for path in SHIPPED_DIR.iterdir()}:
        raise GloveTalkError(f"{name} is a voice that comes with Glove-Talk; choose another name")
    return own_dir() / f"{name}{SUFFIX}"


def checkpoint_path(path: Path) -> Path:
    """Where a voice is kept while it is being learned."""
    return path.with_suffix(".unfinished")


def save_voice(path: Path, voice: LearnedVoice) -> None:
    about = {"version": _VERSION, "credit": voice.credit}
    about |= {key: getattr(voice, key) for key in _NUMBERS}
    arrays = {"about": np.array(json.dumps(about))}
    for name, layers in (("layer", voice.layers), ("tune", voice.tune)):
        arrays |= {f"{name}{n}": layer.astype(np.float16) for n, layer in enumerate(layers)}
    with files.atomic_path(path) as scratch, scratch.open("wb") as file:
        np.savez(file, **arrays)  # type: ignore[arg-type]


def read_voice(path: Path) -> LearnedVoice:
    try:
        return _decoded(files.read_limited(path, MAX_BYTES))
    except (*_DAMAGE, zipfile.BadZipFile, zlib.error) as error:
        raise GloveTalkError(f"{path} cannot be used as a voice: {error}") from error


@lru_cache(maxsize=4)
def _decoded(content: bytes) -> LearnedVoice:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > MAX_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_BYTES:,} bytes")
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        about = json.loads(str(arrays["about"]))
        if about["version"] != _VERSION:
            raise ValueError(f"it has version {about['version']}; this release reads {_VERSION}")
        layers, tune = _layers(arrays, "layer", WIDTHS), _layers(arrays, "tune", TUNE_WIDTHS)
    numbers = checked({key: about[key] for key in _NUMBERS}, _NUMBERS, "the learned voice")
    digest = hashlib.sha256(content).hexdigest()[:16]
    return LearnedVoice(layers, tune, **numbers, credit=str(about["credit"]), digest=digest)


def _layers(arrays: Mapping[str, np.ndarray], name: str, widths: tuple[int, ...]) -> Layers:
    layers = [arrays[f"{name}{n}"].astype(np.float32) for n in range(len(widths) - 1)]
    if [layer.shape for layer in layers] != [(a + 1, b) for a, b in pairwise(widths)]:
        raise ValueError("its network has the wrong shape")
    if not all(np.abs(layer).max() <= 1000 for layer in layers):
        raise ValueError("some of its weights are out of range")
    return layers

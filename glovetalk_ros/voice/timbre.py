"""A voice: the constants of the synthesizer that the ten controls leave open."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from glovetalk_ros.networks.rectified import Layers
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import config_names, find_config, read_yaml
from glovetalk_ros.support.tables import Table, checked
from glovetalk_ros.voice.learned.store import SUFFIX, LearnedVoice, learned_paths, read_voice

_WIDTHS = {"voiced_width_hz": (30, 3000), "noise_width_hz": (30, 3000)}
_MOVING = {**_WIDTHS, "width_per_hz": (0, 0.3)}
_HIGH = {"hz": (2800, 7500), **_WIDTHS, "voiced_db": (-60, 6), "noise_db": (-60, 6)}
RANGES: Table = {
    "version": (1, 1),
    "transpose_semitones": (-24, 24),
    "formant_scale": (0.7, 1.4),
    "breath": (0, 1),
    "gain_db": (-30, 12),
    "nasal_widening": (0, 3),
    "branches": {
        "fn": {"hz": (150, 350), **_WIDTHS},
        **dict.fromkeys(("f1", "f2", "f3"), _MOVING),
        **dict.fromkeys(("f4", "f5", "f6"), _HIGH),
    },
}


def voice_names() -> list[str]:
    """The learned voices, the user's own first, and then the formant voices."""
    return [*learned_paths(), *config_names("voices")]


def load_voice(name: str) -> Table:
    """Read a voice by its name or its path. A learned one has `learned`, which names its file."""
    if name == "default":
        return checked(_default_table(), RANGES, "the default voice")
    if not name.lower().endswith((SUFFIX, ".yaml", ".yml")):
        name = choose("voice", name, voice_names())
    if name.lower().endswith(SUFFIX) or name in learned_paths():
        name = name if name in learned_paths() else str(Path(name).expanduser().absolute())
        voice = read_voice(_learned_path(name))
        return load_voice("default") | {
            "transpose_semitones": voice.transpose_semitones,
            "learned": {"name": name, "digest": voice.digest},
        }
    path = find_config("voice", "voices", name)
    return checked(read_yaml(path), RANGES, str(path), _default_table())


def learned_of(table: Table) -> LearnedVoice | None:
    """The learned voice that a table names, as it is now, if it is still there."""
    if "learned" in table:
        with suppress(GloveTalkError):
            return read_voice(_learned_path(table["learned"]["name"]))
    return None


def tune_of(voice: str | Table) -> Layers | None:
    """The speaker's own tune for the performer, if the voice is a learned one."""
    learned = learned_of(load_voice(voice) if isinstance(voice, str) else voice)
    return learned.tune if learned else None


def notice_for(table: Table) -> str:
    """Why a stored voice does not sound as it did, or nothing if it does."""
    if "learned" not in table:
        return ""
    name, voice = table["learned"]["name"], learned_of(table)
    if not voice:
        return f"the learned voice {name!r} is gone, so the formant voice plays in its place"
    if voice.digest != table["learned"]["digest"]:
        return f"the voice {name!r} has been learned again since, and plays as it is now"
    return ""


def _learned_path(name: str) -> Path:
    if name.lower().endswith(SUFFIX):
        return Path(name)
    paths = learned_paths()
    return paths[choose("learned voice", name, paths)]


@cache
def _default_table() -> Table:
    return read_yaml(find_config("voice", "voices", "default"))


def voice_json(name: str) -> str:
    """The whole voice as text, so that a recording does not depend on today's config."""
    return json.dumps({"name": name, "voice": load_voice(name)})


def voice_from_json(text: str) -> Table:
    """The inverse of `voice_json`."""
    try:
        table = json.loads(text)["voice"]
        learned = {}
        if isinstance(table, dict) and "learned" in table:
            named = table.pop("learned")
            learned["learned"] = {key: str(named[key]) for key in ("name", "digest")}
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise GloveTalkError(f"the stored voice is damaged: {error!r}") from error
    return checked(table, RANGES, "the stored voice") | learned

"""A voice: the constants of the synthesizer that the ten controls leave open."""

import json
from functools import cache

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import find_config, read_yaml
from glovetalk_ros.support.tables import Table, checked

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


def load_voice(name: str) -> Table:
    """Read a shipped voice by name, or the user's own by its path."""
    if name == "default":
        return checked(_default_table(), RANGES, "the default voice")
    path = find_config("voice", "voices", name)
    return checked(read_yaml(path), RANGES, str(path), _default_table())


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
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise GloveTalkError(f"the stored voice is damaged: {error!r}") from error
    return checked(table, RANGES, "the stored voice")

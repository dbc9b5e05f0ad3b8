"""A folder in LJSpeech's layout: `metadata.csv` with lines of `id|text`, and `wavs/id.wav`."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError

METADATA, WAVS = "metadata.csv", "wavs"
_MAX_METADATA_BYTES = 16 * 1024 * 1024


class Entry(NamedTuple):
    name: str
    text: str
    path: Path | None  # of its recording, if there is one


def read_corpus(folder: Path) -> list[Entry]:
    """Every line that is not blank. Its text is its longest cell, as with numbers in words."""
    if not folder.is_dir():
        raise GloveTalkError(f"{folder} is not a folder")
    inside = _by_name(folder)
    if METADATA not in inside or not inside.get(WAVS, folder / WAVS).is_dir():
        raise GloveTalkError(f"{folder} must hold {METADATA}, with lines of id|text, and {WAVS}/")
    content = files.read_limited(inside[METADATA], _MAX_METADATA_BYTES)
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise GloveTalkError(f"{inside[METADATA]} is not UTF-8 text; save it as UTF-8") from error
    wavs, entries = _by_name(inside[WAVS]), []
    for line in text.splitlines():
        # A spreadsheet may have saved it with a separator of its own.
        cells = line.split("|") if "|" in line else re.split("[\t;,]", line, maxsplit=1)
        cells = [cell.strip(' \t;"\xa0').strip(",") for cell in cells]
        if any(cells):
            paths = [wavs.get(cell.lower().removesuffix(".wav") + ".wav") for cell in cells]
            named = next((column for column, path in enumerate(paths) if path), 0)
            name = cells.pop(named)
            entries.append(Entry(name, max(cells[::-1], key=len, default=""), paths[named]))
    return entries


def _by_name(folder: Path) -> dict[str, Path]:
    try:
        return {path.name.lower(): path for path in sorted(folder.iterdir())}
    except OSError as error:
        raise GloveTalkError(f"cannot read {folder}: {error.strerror}") from error

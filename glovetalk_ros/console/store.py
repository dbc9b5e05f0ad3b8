"""The console's own small files in the data folder: versioned JSON, written whole."""

import json
from pathlib import Path
from typing import Any

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import write_text

VERSION = 1


def load(path: Path, section: str, kind: type) -> dict[str, Any] | None:
    """The file's table of `kind` values, or None if there is no file yet."""
    try:
        content = json.loads(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValueError, RecursionError) as error:
        raise GloveTalkError(f"cannot read {path}: {error}") from error
    version = content.get("version") if isinstance(content, dict) else None
    if version != VERSION:
        raise GloveTalkError(f"{path} has version {version}; this release reads version {VERSION}")
    table = content.get(section)
    if not isinstance(table, dict) or not all(isinstance(item, kind) for item in table.values()):
        raise GloveTalkError(f"{path} is damaged: {section!r} must be a table of {kind.__name__}")
    return table


def save(path: Path, section: str, table: dict[str, Any]) -> None:
    content = {"version": VERSION, section: table}
    write_text(path, json.dumps(content, indent=2, ensure_ascii=False) + "\n")

"""Where things are kept, and how files are read and written safely."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from glovetalk_ros.support.errors import GloveTalkError, choose

MAX_YAML_BYTES = 256 * 1024
MAX_YAML_DEPTH = 20

_PACKAGE = Path(__file__).resolve().parents[1]
# An installed package carries its config; a checkout keeps it at the top, as ROS packages do.
CONFIG_DIR = _PACKAGE / "config" if (_PACKAGE / "config").is_dir() else _PACKAGE.parent / "config"
_YamlLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def data_dir() -> Path:
    """The user's own profiles, phrases and progress."""
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "glovetalk"


def cache_dir() -> Path:
    """Files that can be made again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "glovetalk"


def config_names(folder: str) -> list[str]:
    """The names of the YAML files shipped in one folder of the config."""
    return sorted(path.stem for path in (CONFIG_DIR / folder).glob("*.yaml"))


def find_config(kind: str, folder: str, name: str) -> Path:
    """A shipped file by name, or the user's own when `name` is a path to YAML."""
    if name.lower().endswith((".yaml", ".yml")):
        return Path(name).expanduser()
    return CONFIG_DIR / folder / f"{choose(kind, name, config_names(folder))}.yaml"


def read_limited(path: Path, most_bytes: int) -> bytes:
    """A whole file, unless it is too large. The limit holds for a pipe or a device too."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise GloveTalkError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > most_bytes:
        raise GloveTalkError(f"{path} is larger than {most_bytes:,} bytes")
    return content


def read_text(path: Path, most_bytes: int) -> str:
    """UTF-8 text. A byte that is not UTF-8 becomes U+FFFD, for the caller's parser to judge."""
    return read_limited(path, most_bytes).decode("utf-8-sig", errors="replace")


def read_yaml(path: Path) -> dict[str, Any]:
    """Read a YAML mapping, refusing one that is huge, deeply nested or not a mapping."""
    text = read_limited(path, MAX_YAML_BYTES)
    try:
        _check_structure(text, path)
        content = yaml.load(text, _YamlLoader)
    except yaml.YAMLError as error:
        raise GloveTalkError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise GloveTalkError(f"{path} must hold lines of the form 'key: value'")
    return content


def _check_structure(text: bytes, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, _YamlLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_YAML_DEPTH:
            raise GloveTalkError(f"{path} is nested more than {MAX_YAML_DEPTH} deep")
        # A few aliases can stand for gigabytes.
        if isinstance(event, yaml.AliasEvent):
            raise GloveTalkError(f"{path} uses the alias *{event.anchor}; write the value out")


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which replaces it only if the block succeeds."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise GloveTalkError(f"cannot write {path}: it is not an ordinary file")
    scratch = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.touch()
        try:
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise GloveTalkError(f"cannot write {path}: {error.strerror or error}") from error


def write_text(path: Path, text: str) -> None:
    """Write a whole text file atomically."""
    with atomic_path(path) as scratch:
        scratch.write_text(text, encoding="utf-8")

"""Where things are kept, and how files are read and written safely.

Nearly every file holds someone's speech or hand, so all that is made here is its owner's alone.
"""

import os
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import yaml

from glovetalk_ros.support.errors import GloveTalkError, choose

MAX_YAML_BYTES = 256 * 1024
MAX_YAML_DEPTH = 20
LOCK_WAIT_S = 120.0

_PACKAGE = Path(__file__).resolve().parents[1]
# An installed package carries its config; a checkout keeps it at the top, as ROS packages do.
CONFIG_DIR = _PACKAGE / "config" if (_PACKAGE / "config").is_dir() else _PACKAGE.parent / "config"
_TypedLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PRIVATE_FILE, _PRIVATE_FOLDER = 0o600, 0o700


def data_dir() -> Path:
    """The user's own profiles, phrases and progress."""
    return _own_folder("XDG_DATA_HOME", ".local/share")


def cache_dir() -> Path:
    """Files that can be made again."""
    return _own_folder("XDG_CACHE_HOME", ".cache")


def _own_folder(variable: str, under_home: str) -> Path:
    """The folder, closed to other accounts if it was open. The first write makes it."""
    folder = Path(os.environ.get(variable) or Path.home() / under_home) / "glovetalk"
    with suppress(OSError):
        if (mode := folder.stat().st_mode) & 0o077:
            folder.chmod(mode & _PRIVATE_FOLDER)
    return folder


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


def read_yaml(path: Path, as_written: bool = False) -> dict[str, Any]:
    """Read a YAML mapping, refusing one that is huge, deeply nested or has a key twice.

    `as_written` leaves every value as its text, so that `No` and `9:05` are not False and 545.
    A key with no value then has "".
    """
    text = read_limited(path, MAX_YAML_BYTES)
    try:
        _check_structure(text, path, as_written)
        _check_keys(yaml.compose(text, _TextLoader), path)
        content = yaml.load(text, _TextLoader if as_written else _TypedLoader)
    except GloveTalkError:
        raise
    # PyYAML lets the built-in errors out for a value such as 2024-13-45 or `!!bool maybe`.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        raise GloveTalkError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise GloveTalkError(f"{path} must hold lines of the form 'key: value'")
    return content


def _check_structure(text: bytes, path: Path, as_written: bool) -> None:
    depth = 0
    for event in yaml.parse(text, _TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_YAML_DEPTH:
            raise GloveTalkError(f"{path} is nested more than {MAX_YAML_DEPTH} deep")
        # A few aliases can stand for gigabytes.
        if isinstance(event, yaml.AliasEvent):
            raise GloveTalkError(f"{path} uses the alias *{event.anchor}; write the value out")
        if as_written and isinstance(event, yaml.ScalarEvent):
            # YAML takes a first word that starts so for a label, and drops it.
            own_tag = event.tag and not event.tag.startswith("tag:yaml.org")
            if own_tag or event.anchor:
                raise GloveTalkError(f"{path}: put a value that starts with '!' or '&' in quotes")


def _check_keys(node: yaml.Node | None, path: Path) -> None:
    """Keys are read in any letter case, so `Nodes` repeats `nodes`."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _check_keys(item, path)
    elif isinstance(node, yaml.MappingNode):
        lines: dict[str, int] = {}
        for key, value in node.value:
            name, line = str(key.value).strip().casefold(), key.start_mark.line + 1
            if name in lines:
                raise GloveTalkError(
                    f"{path} has the key {key.value!r} twice, on lines {lines[name]} and {line}"
                )
            lines[name] = line
            _check_keys(value, path)


def make_folder(path: Path, exist_ok: bool = True) -> None:
    """Make a private folder, and any that are missing above it. Raises OSError."""
    for parent in reversed(path.parents):
        if not parent.exists():
            parent.mkdir(_PRIVATE_FOLDER, exist_ok=True)
    path.mkdir(_PRIVATE_FOLDER, exist_ok=exist_ok)


def private(path: str, flags: int) -> int:
    """The `opener` for a file that grows in place: `open(path, "wb", opener=private)`."""
    descriptor = os.open(path, flags, _PRIVATE_FILE)
    if Path(path).is_file():  # an empty one may have been there already
        with suppress(OSError):  # a memory stick has no modes
            Path(path).chmod(os.fstat(descriptor).st_mode & _PRIVATE_FILE)
    return descriptor


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yield a path to write to, whose content replaces `path` only if the block succeeds.

    Only open it: its name and its folder mean nothing.
    """
    try:
        path = Path(os.path.realpath(path))
        if path.exists() and not path.is_file():
            raise GloveTalkError(f"cannot write {path}: it is not an ordinary file")
        make_folder(path.parent)
        named = path.with_name(f".{uuid.uuid4().hex}")
        with ExitStack() as cleanup:
            cleanup.callback(named.unlink, missing_ok=True)
            scratch = _nameless_file(path.parent, cleanup) or named
            scratch.touch(_PRIVATE_FILE)
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
                if scratch != named:  # only with a `dir_fd` does Python follow the link in /proc
                    os.link(scratch, named, src_dir_fd=file.fileno())
            with suppress(OSError):  # a new file, or a disk that has no modes
                named.chmod(path.stat().st_mode & _PRIVATE_FILE)
            named.replace(path)
    except OSError as error:
        raise GloveTalkError(f"cannot write {path}: {error.strerror or error}") from error


def _nameless_file(folder: Path, cleanup: ExitStack) -> Path | None:
    """A file of which even a killed process leaves nothing, on the disks where Linux has them."""
    try:
        descriptor = os.open(folder, os.O_TMPFILE | os.O_RDWR, _PRIVATE_FILE)
    except (AttributeError, OSError):
        return None
    cleanup.callback(os.close, descriptor)
    path = Path(f"/proc/self/fd/{descriptor}")
    return path if path.exists() else None


def write_text(path: Path, text: str) -> None:
    """Write a whole text file atomically."""
    with atomic_path(path) as scratch:
        scratch.write_text(text, encoding="utf-8")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold this while reading, changing and writing `path`. Other threads and processes wait."""
    # SQLite has the standard library's one lock that works on every system and dies with its owner.
    import sqlite3

    path = Path(os.path.realpath(path))
    with ExitStack() as held:
        try:
            make_folder(path.parent)
            lock = path.with_name(f".{path.name}.lock")
            if not lock.exists():
                lock.touch(_PRIVATE_FILE)
            database = held.enter_context(closing(sqlite3.connect(lock, timeout=LOCK_WAIT_S)))
            database.execute("PRAGMA journal_mode = OFF")
            database.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            busy = "locked" in str(error)
            cause = "another command is changing it" if busy else getattr(error, "strerror", error)
            raise GloveTalkError(f"cannot write {path}: {cause}") from error
        yield


def refuse_existing(*paths: Path) -> None:
    """For a command that has --force. An empty file holds nothing to lose."""
    if existing := [str(path) for path in paths if path.is_file() and path.stat().st_size]:
        raise GloveTalkError(f"already there: {', '.join(existing)}; --force replaces files")

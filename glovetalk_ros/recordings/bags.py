"""Open any rosbag2 bag, after repairing it if its recorder never finished."""

import logging
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
import zstandard
from rosbags.rosbag2 import Reader
from rosbags.serde import SerdeError

from glovetalk_ros.recordings.bag import Bag
from glovetalk_ros.recordings.metadata import (
    METADATA_FILE,
    STORAGES,
    TAKE_VERSION,
    VERSION_LABEL,
    has_compressed_messages,
    storage_files,
)
from glovetalk_ros.recordings.repair import (
    check_repairable,
    is_only_reindexed,
    is_unfinished,
    repair,
)
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.wire import DamagedMessageError

NEWEST_ROSBAG2_VERSION = 9

log = logging.getLogger(__name__)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Name the bag in whatever goes wrong: each parser fails in its own way on damaged bytes."""
    try:
        yield
    except GloveTalkError:
        raise
    except OSError as error:
        raise GloveTalkError(f"cannot read {path}: {error.strerror or error}") from error
    except Exception as error:
        message = f"{path} is damaged: {str(error).rstrip('.') or type(error).__name__}"
        if (path / METADATA_FILE).exists():
            message += f". To save what can be, rename its {METADATA_FILE} and try again"
        raise GloveTalkError(message) from error


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Name the bag in which a message is not what its topic's type says."""
    try:
        yield
    except (SerdeError, DamagedMessageError) as error:
        raise GloveTalkError(f"{path} holds a damaged message: {error}") from error


@contextmanager
def open_bag(path: Path) -> Iterator[Bag]:
    """Read a bag's directory, or one storage file."""
    with ExitStack() as stack:
        with reading(path):
            if path.name == METADATA_FILE:
                path = path.parent
            bag = _open_directory(path, stack) if path.is_dir() else _open_file(path)
        yield bag


def _open_file(path: Path) -> Bag:
    if not path.exists():
        raise GloveTalkError(f"there is no take at {path}")
    if path.suffix not in STORAGES:
        raise GloveTalkError(f"{path} is not a bag: give a directory, .mcap or .db3 file")
    bag = Bag([path])
    with Reader(path) as reader:
        if has_compressed_messages(reader):
            raise GloveTalkError(f"{path} holds compressed messages; give its bag's directory")
    return bag


def _open_directory(directory: Path, stack: ExitStack) -> Bag:
    information = None if is_unfinished(directory) else _information(directory)
    if not information or is_only_reindexed(directory, information["message_count"]):
        directory = _repaired(directory, stack)
        information = _information(directory)
    paths = [directory / Path(name).name for name in information["relative_file_paths"]]
    if missing := [path.name for path in paths if not path.exists()]:
        raise ValueError(f"some files are missing: {', '.join(missing)}")
    mode = str(information.get("compression_mode", "")).lower()
    if mode == "file":
        folder = Path(stack.enter_context(TemporaryDirectory()))
        for path in paths:
            with zstandard.open(path, "rb") as packed, (folder / path.stem).open("wb") as file:
                shutil.copyfileobj(packed, file)
        paths = [folder / path.stem for path in paths]
    return Bag(paths, compressed_messages=mode == "message")


def _repaired(directory: Path, stack: ExitStack) -> Path:
    check_repairable(directory)
    try:
        repair(directory)
    except GloveTalkError as error:
        if not isinstance(error.__cause__, OSError):
            raise
        # The disk that stopped the recording may still be full.
        log.warning("%s; repairing a temporary copy instead", error)
        copy = Path(stack.enter_context(TemporaryDirectory()))
        for path in storage_files(directory):
            shutil.copyfile(path, copy / path.name)
        repair(copy)
        return copy
    return directory


def _information(directory: Path) -> Any:
    text = (directory / METADATA_FILE).read_text(encoding="utf-8")
    # By pattern, because nothing else in a newer format can be relied on.
    for key, kind, newest in (
        ("^  version", "rosbag2", NEWEST_ROSBAG2_VERSION),
        (VERSION_LABEL, "take", TAKE_VERSION),
    ):
        found = re.search(rf"{key}: *['\"]?(\d+)", text, re.MULTILINE)
        if found and int(found[1]) > newest:
            raise GloveTalkError(
                f"{directory} has {kind} version {found[1]}, newer than the {newest} that this "
                "release reads; upgrade Glove-Talk"
            )
    try:
        return yaml.safe_load(text)["rosbag2_bagfile_information"]
    except yaml.YAMLError as error:
        raise ValueError(f"Could not load YAML from {METADATA_FILE}: {error}") from error

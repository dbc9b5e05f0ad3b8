"""Open any rosbag2 bag, after repairing it if its recorder never finished."""

import logging
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rosbags.rosbag2 import Reader
from rosbags.rosbag2.reader import DirectoryReader
from rosbags.serde import SerdeError

from glovetalk_ros.recordings.mcap_part import McapPart
from glovetalk_ros.recordings.metadata import (
    METADATA_FILE,
    STORAGES,
    TAKE_VERSION,
    VERSION_LABEL,
    has_compressed_messages,
    storage_files,
)
from glovetalk_ros.recordings.repair import check_repairable, is_unfinished, repair
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.wire import DamagedMessageError

NEWEST_ROSBAG2_VERSION = 9

log = logging.getLogger(__name__)


class _Directory(DirectoryReader):
    STORAGE_PLUGINS = {**DirectoryReader.STORAGE_PLUGINS, "mcap": McapPart}  # noqa: RUF012

    def open(self) -> None:
        super().open()
        # The library skips a topic without a word if the metadata describes it differently.
        stored = (each for storage in self.storages for each in storage.connections)
        self.connections = [each._replace(id=number) for number, each in enumerate(stored)]


class _Bag(Reader):
    STORAGE_PLUGINS = {**Reader.STORAGE_PLUGINS, "dir": _Directory, ".mcap": McapPart}  # noqa: RUF012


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
def open_bag(path: Path) -> Iterator[Reader]:
    """Read a bag's directory, or one storage file."""
    with ExitStack() as stack:
        with reading(path):
            if path.name == METADATA_FILE:
                path = path.parent
            if path.is_dir():
                if is_unfinished(path):
                    path = _repaired(path, stack)
                _check_versions(path)
            elif not path.exists():
                raise GloveTalkError(f"there is no take at {path}")
            elif path.suffix not in STORAGES:
                raise GloveTalkError(f"{path} is not a bag: give a directory, .mcap or .db3 file")
            reader = stack.enter_context(_Bag(path))
            if path.is_file() and has_compressed_messages(reader):
                raise GloveTalkError(f"{path} holds compressed messages; give its bag's directory")
        yield reader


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


def _check_versions(directory: Path) -> None:
    # By pattern, because nothing else in a newer format can be relied on.
    text = (directory / METADATA_FILE).read_text(encoding="utf-8")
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

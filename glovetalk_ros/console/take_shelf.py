"""The folder of takes that the page has made: listing, naming, deleting and undoing."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import make_folder, read_yaml
from glovetalk_ros.support.numbering import first_unused
from glovetalk_ros.transport.topics import LEAD_IN, LEAD_IN_NS, MEANT
from glovetalk_ros.transport.wire import NS_PER_S

MAX_NAME_CHARACTERS = 60
_ABANDONED_AFTER_S = 24 * 3600


@dataclass(frozen=True)
class Listed:
    name: str
    made_s: float
    duration_s: float | None = None  # unknown for one whose recorder was killed
    start_ns: str = ""  # which tells it apart under any name
    has_words: bool = False  # the performer says something in it


class TakeShelf:
    """A deleted take waits in a hidden folder until the console ends."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._bin = folder, folder / ".deleted"
        self.deleted: list[Path] = []

    def names(self) -> list[str]:
        return [path.name for path in self._folder.glob("[!.]*") if path.is_dir()]

    def listed(self) -> list[Listed]:
        """The newest first."""
        takes = []
        for name in self.names():
            with suppress(OSError):  # it has just been moved
                made_s = (self._folder / name).stat().st_mtime
                takes.append(_described(self._folder / name, made_s))
        return sorted(takes, key=lambda take: -take.made_s)

    def path(self, name: str) -> Path:
        names = self.names()
        return self._folder / (name if name in names else choose("take", name, names))

    def new_path(self, name: str = "") -> Path:
        return first_unused(self._folder / (name or time.strftime("%Y-%m-%d_%H-%M-%S")))

    def rename(self, name: str, new_name: str) -> None:
        path, new_name = self.path(name), " ".join(new_name.split())
        if not 0 < len(new_name) <= MAX_NAME_CHARACTERS:
            raise GloveTalkError(f"A name has from 1 to {MAX_NAME_CHARACTERS} characters.")
        if new_name.startswith(".") or "/" in new_name or not new_name.isprintable():
            raise GloveTalkError("A name cannot hold a slash, or start with a full stop.")
        if new_name.casefold() in (each.casefold() for each in self.names() if each != path.name):
            raise GloveTalkError(f"There is a take called “{new_name}” already.")
        with _moving(path):
            path.rename(path.with_name(new_name))

    def delete(self, name: str) -> None:
        path, place = self.path(name), self._bin / str(time.time_ns())
        with _moving(path):
            make_folder(place)
            self.deleted.append(path.rename(place / path.name))

    def undelete(self) -> None:
        if not self.deleted:
            raise GloveTalkError("There is nothing to undo.")
        path = self.deleted[-1]
        with _moving(path):
            path.rename(first_unused(self._folder / path.name))
            self.deleted.pop().parent.rmdir()

    def empty_bin(self) -> None:
        """Of this console's takes, and of any that one which was killed left long ago."""
        own = {path.parent for path in self.deleted}
        for place in self._bin.glob("*"):
            if place in own or time.time() - place.stat().st_mtime > _ABANDONED_AFTER_S:
                shutil.rmtree(place, ignore_errors=True)
        self.deleted = []


@contextmanager
def _moving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GloveTalkError(f"cannot move {path}: {error.strerror}") from error


@lru_cache(maxsize=4096)
def _described(path: Path, made_s: float) -> Listed:
    try:
        described = read_yaml(path / "metadata.yaml")["rosbag2_bagfile_information"]
        duration_s = float(described["duration"]["nanoseconds"]) / NS_PER_S
        start_ns = str(described["starting_time"]["nanoseconds_since_epoch"])
        heard = {
            str(topic["topic_metadata"]["name"]).rpartition("/")[2]
            for topic in described["topics_with_message_count"]
            if topic["message_count"]
        }
    except (GloveTalkError, LookupError, TypeError, ValueError):
        return Listed(path.name, made_s)
    duration_s -= LEAD_IN_NS / NS_PER_S * (LEAD_IN in heard)
    return Listed(path.name, made_s, duration_s, start_ns, MEANT in heard)

"""Languages other than English. Each is a folder of data, and perhaps a module for its numbers."""

from functools import cache
from pathlib import Path

from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import CONFIG_DIR, data_dir, read_yaml
from glovetalk_ros.support.tables import Table


def _folders() -> dict[str, Path]:
    """The user's own come last, and so take the place of a shipped one."""
    roots = (CONFIG_DIR, data_dir())
    found = (path.parent for root in roots for path in sorted(root.glob("languages/*/sounds.yaml")))
    return {ENGLISH: CONFIG_DIR} | {each.name: each for each in found if each.name != ENGLISH}


def language_names() -> list[str]:
    return list(_folders())


def checked_language(name: str) -> str:
    return choose("language", name, _folders())


def language_file(language: str, name: str) -> Path:
    """It need not exist."""
    return _folders()[checked_language(language)] / name


def own_file_name(stem: str, language: str) -> str:
    """For what the user keeps apart in each language, such as their phrases."""
    return f"{stem}.json" if language == ENGLISH else f"{stem}-{language}.json"


def language_table(language: str, name: str, as_written: bool = True) -> Table:
    path = language_file(language, name)
    return _read(path, as_written, path.exists() and path.stat().st_mtime_ns)


def read_versioned(path: Path, as_written: bool = True) -> Table:
    content = read_yaml(path, as_written)
    if str(version := content.pop("version", 1)) != "1":
        raise GloveTalkError(f"{path} has version {version}, and this release reads only 1")
    return content


@cache
def _read(path: Path, as_written: bool, _changed_ns: int) -> Table:
    return read_versioned(path, as_written)

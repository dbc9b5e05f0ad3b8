"""A ROS parameters file, with its values as they were written."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import read_yaml

_MARK = "ros__parameters"
_WILDCARDS = {"*": "/[^/]+", "**": "(/[^/]+)*"}


def read_sections(path: Path, namespace: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each node's name and parameters, if it may be in `namespace`. Every node is named ""."""
    for name, parameters in _sections(read_yaml(path, as_written=True), "", path):
        *folders, node = name.strip("/").split("/")
        if node == "**":
            folders.append(node)
        pattern = "".join(_WILDCARDS.get(each) or re.escape(f"/{each}") for each in folders)
        if name == node or re.fullmatch(pattern, namespace.rstrip("/")):
            yield "" if node in _WILDCARDS else node, parameters


def _sections(content: Any, name: str, path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    if not isinstance(content, dict):
        raise GloveTalkError(f"{path}: {name} must lie under a node's name and '{_MARK}:'")
    for key, value in content.items():
        if key == _MARK and name and isinstance(value, dict):
            yield name, value
        elif value:
            yield from _sections(value, f"{name}/{key}" if name else key, path)

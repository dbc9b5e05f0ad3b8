"""A rig: a YAML file's keys, overridden by those given at launch, all checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from glovetalk_ros.rigs.keys import DRIVERS, KEYS, PERFORMERS, Setting
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import find_config, read_yaml
from glovetalk_ros.support.parameters import convert

RIG_VERSION = 1
NODES = (
    *("mapper", "synthesizer", "assistant", "console", "recorder", *PERFORMERS),
    *dict.fromkeys(driver for drivers in DRIVERS.values() for driver in drivers),
)


@dataclass
class Rig:
    name: str
    keys: dict[str, Setting] = field(default_factory=dict)
    parameters: dict[str, dict[str, Any]] = field(default_factory=dict)  # by node

    def to_yaml(self) -> str:
        """A rig file that starts the same graph. It leaves out `text`, which may be private."""
        keys = {key: value for key, value in self.keys.items() if key != "text"}
        content = {"version": RIG_VERSION, **keys, "nodes": self.parameters}
        return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)

    def set(self, key: str, value: object) -> None:
        """Set a launch key, or one node's parameter when `key` is like `mapper.muted`."""
        node, dot, parameter = key.partition(".")
        if dot:
            items = value if isinstance(value, list) else [value]
            if not all(isinstance(item, str | int | float) for item in items):
                raise GloveTalkError(f"{key} must be a value or a list of values, not {value!r}")
            self.parameters.setdefault(choose("node", node, NODES), {})[parameter.lower()] = value
            return
        key = choose("key", key, KEYS)
        if value in (None, ""):
            self.keys.pop(key, None)
        else:
            self.keys[key] = KEYS[key].read(key, value)


def load_rig(name: str, overrides: Mapping[str, str]) -> Rig:
    """Read a shipped rig by name, or the user's own by its path."""
    path = find_config("rig", "rigs", name)
    content = {str(key).strip().lower(): value for key, value in read_yaml(path).items()}
    rig = Rig(path.stem)
    try:
        version = convert("version", content.pop("version", RIG_VERSION), 0)
        if version > RIG_VERSION:
            raise GloveTalkError(f"version {version} is newer than this release's {RIG_VERSION}")
        for node, parameters in _section("nodes", content.pop("nodes", None)).items():
            for parameter, value in _section(node, parameters).items():
                rig.set(f"{node}.{parameter}", value)
        for key, value in content.items():
            rig.set(key, value)
    except GloveTalkError as error:
        raise GloveTalkError(f"{path}: {error}") from error
    for key, value in overrides.items():
        rig.set(key, value)
    return rig


def _section(name: str, content: object) -> dict[str, Any]:
    if not isinstance(content, dict | None):
        raise GloveTalkError(f"{name} must hold indented lines of the form 'name: value'")
    return content or {}

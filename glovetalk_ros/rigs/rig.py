"""A rig: a YAML file's keys, overridden by those given at launch, all checked."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from glovetalk_ros.console.remembered import launch_settings
from glovetalk_ros.rigs.drivers import OTHER_NODES, SLOTS, installed_drivers
from glovetalk_ros.rigs.keys import KEYS, Setting
from glovetalk_ros.rigs.parameters_file import read_sections
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import CONFIG_DIR, find_config, read_yaml
from glovetalk_ros.support.parameters import convert
from glovetalk_ros.transport.topics import LENDABLE

RIG_VERSION = 1
NODES = (*OTHER_NODES, *installed_drivers())
_SPOKEN = {name for name, key in KEYS.items() if key.spoken}
_YAML_NULLS = ("~", "null", "Null", "NULL")


@dataclass
class Rig:
    name: str
    keys: dict[str, Setting] = field(default_factory=dict)
    parameters: dict[str, dict[str, Any]] = field(default_factory=dict)  # by node
    shared: dict[str, Any] = field(default_factory=dict)  # for whichever nodes have them

    @property
    def namespace(self) -> str:
        return checked_namespace(str(self.keys.get("namespace", "")))

    @property
    def has_console(self) -> bool:
        keyed = self.keys.keys() & {"console_port", "console_phone"}
        in_page = str(self.parameters_of("synthesizer").get("output")).lower() == "browser"
        return bool(keyed) or in_page or any(self.keys.get(slot) == "console" for slot in SLOTS)

    def to_yaml(self) -> str:
        """A rig file that starts the same graph. It leaves out words, which may be private."""

        def unspoken(values: Mapping[str, Any]) -> dict[str, Any]:
            return {name: value for name, value in values.items() if name not in _SPOKEN}

        nodes = {node: unspoken(values) for node, values in self.parameters.items()}
        content = {"version": RIG_VERSION, **unspoken(self.keys), "nodes": nodes}
        return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)

    def parameters_of(self, node: str) -> dict[str, Any]:
        keyed = {key: value for key, value in self.keys.items() if node in KEYS[key].nodes}
        return keyed | self.parameters.get(node, {})

    def set(self, key: str, value: object) -> None:
        """Set a launch key, or one node's parameter when `key` is like `mapper.muted`."""
        for item in value if isinstance(value, list) else [value]:
            if not isinstance(item, str):
                raise GloveTalkError(f"{key} must be a value or a list of values, not {value!r}")
            if re.search("[\0\ud800-\udfff]", item):
                raise GloveTalkError(f"{key} is not UTF-8 text")
        node, dot, parameter = key.partition(".")
        if isinstance(value, list) and (parameter or key).lower() in _SPOKEN:
            raise GloveTalkError(f"put a {key} that starts with '[' in quotes")
        if dot:
            self.parameters.setdefault(choose("node", node, NODES), {})[parameter.lower()] = value
            return
        key = choose("key", key, KEYS)
        for node in KEYS[key].nodes:  # what is set later wins
            self.parameters.get(node, {}).pop(key, None)
        if value == "" and key not in _SPOKEN:
            self.keys.pop(key, None)
        else:
            self.keys[key] = KEYS[key].read(key, value)


def load_rig(name: str, overrides: Mapping[str, str], under: str = "/") -> Rig:
    """Read a shipped rig by name, or the user's own by its path, to run `under` a namespace."""
    path = find_config("rig", "rigs", name)
    written = _read_rig_file(path)

    def layered(*layers: Mapping[str, object]) -> Rig:
        rig = Rig(path.stem)
        for layer in layers:
            for key, value in layer.items():
                rig.set(key, value)
        if under != "/":
            rig.keys["namespace"] = posixpath.join(under, str(rig.keys.get("namespace", "")))
        return rig

    try:
        layered(written)
    except GloveTalkError as error:
        raise GloveTalkError(f"{path}: {error}") from error
    rig = layered(written, overrides)
    given: dict[str, Any] = {}
    shared: dict[str, Any] = {}
    if "params_file" in rig.keys:
        given, shared = _read_parameters_file(Path(str(rig.keys["params_file"])), rig.namespace)
    # What was chosen in the console outranks a shipped rig, but nothing that the user wrote.
    chosen = launch_settings() if rig.has_console else {}
    if "profile" in written and "profile" in chosen:
        from glovetalk_ros.profiles.store import is_built_in

        if is_built_in(chosen["profile"]):  # the rig knows which of those suits its device
            del chosen["profile"]
    first = (written, chosen) if path.is_relative_to(CONFIG_DIR) else (chosen, written)
    rig = layered(*first, given, overrides, {"params_file": ""})
    rig.shared = shared
    if "bag" in rig.keys:
        _let_take_play(rig, {*given, *overrides})
    return rig


def _let_take_play(rig: Rig, keys: set[str]) -> None:
    asked = {key.lower().rpartition(".")[2] for key in keys}
    if live := [name for name in LENDABLE if name in asked]:
        rig.parameters.setdefault("player", {}).setdefault("live", live)
    if "text" not in rig.parameters_of("simulator"):
        # The take is what was asked for, and not the simulated player's own sentence.
        rig.keys |= {slot: "none" for slot in SLOTS if rig.keys.get(slot) == "sim"}


def checked_namespace(name: str) -> str:
    if not re.fullmatch(r"/?([A-Za-z_]\w*(/|$))*", name, re.ASCII) or "__" in name:
        raise GloveTalkError(
            f"namespace {name!r} must be letters, digits and single underscores, not starting "
            "with a digit, with / between its parts"
        )
    return "/" + name.strip("/")


def _read_rig_file(path: Path) -> dict[str, Any]:
    """Its keys, and then its parameters as NODE.PARAMETER."""
    content = read_yaml(path, as_written=True)
    written = {
        key.strip().lower(): "" if value in _YAML_NULLS and key.lower() not in _SPOKEN else value
        for key, value in content.items()
    }
    try:
        version = convert("version", written.pop("version", RIG_VERSION), 0)
        if version > RIG_VERSION:
            raise GloveTalkError(f"version {version} is newer than this release's {RIG_VERSION}")
        for node, parameters in _section("nodes", written.pop("nodes", "")).items():
            for parameter, value in _section(node, parameters).items():
                key = f"{node}.{parameter}".lower()
                if key in written:
                    raise GloveTalkError(f"{key} is given twice")
                written[key] = value
    except GloveTalkError as error:
        raise GloveTalkError(f"{path}: {error}") from error
    return written


def _read_parameters_file(path: Path, namespace: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The keys and NODE.PARAMETERs that it sets, and what else it gives to every node."""
    keys: dict[str, Any] = {}
    own: dict[str, Any] = {}
    shared: dict[str, Any] = {}
    for node, parameters in read_sections(path.expanduser(), namespace):
        for name, value in parameters.items():
            if node in NODES:
                own[f"{node}.{name}"] = value
            elif not node and name in KEYS and KEYS[name].nodes:
                keys[name] = value
            elif not node and isinstance(value, str | list):
                shared[name] = value
    return keys | own, shared


def _section(name: str, content: object) -> dict[str, Any]:
    if content in ("", *_YAML_NULLS):
        return {}
    if not isinstance(content, dict):
        raise GloveTalkError(f"{name} must hold indented lines of the form 'name: value'")
    return content

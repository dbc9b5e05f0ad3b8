"""What a launcher hands to each node: a file of parameters, and a process to end with.

Parameters go in a private file because anyone on the machine can read a command line.
"""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from glovetalk_ros.support.files import write_text
from glovetalk_ros.support.parameters import convert

_PATH_VARIABLE = "GLOVETALK_PARAMETER_FILE"
_LAUNCHER_VARIABLE = "GLOVETALK_LAUNCHER_PID"

_MARK = "ros__parameters"
# Both match any node. ROS joins the sections of one name, and applies them in the order in which
# it first met each. So an unusual name lets the rig's values outrank a parent launch file's.
_SHARED, _OWN = "/**", "/**/*"
_NOTHING = {"/no_node": {_MARK: {"nothing": 0}}}  # ROS refuses an empty file
_ROS_FLAGS = ("use_sim_time", "start_type_description_service")  # rclpy takes no text for these
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


@dataclass(frozen=True)
class LauncherLink:
    path: Path
    launcher_pid: int

    @classmethod
    def claim(cls) -> "LauncherLink | None":
        """This process's link, if a rig started it. Its own children inherit none."""
        if _PATH_VARIABLE not in os.environ:
            return None
        return cls(Path(os.environ.pop(_PATH_VARIABLE)), int(os.environ.pop(_LAUNCHER_VARIABLE)))

    @property
    def variables(self) -> dict[str, str]:
        return {_PATH_VARIABLE: str(self.path), _LAUNCHER_VARIABLE: str(self.launcher_pid)}

    @property
    def abandoned(self) -> bool:
        """Whether the launcher was killed, which leaves nobody to stop the voice."""
        try:
            return psutil.Process(self.launcher_pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    @property
    def started(self) -> bool:
        """Whether the node has ever got through its start-up."""
        return self.path.with_suffix(".started").exists()

    @property
    def rig_started(self) -> bool:
        """Whether every node of the rig has."""
        return all(
            each.with_suffix(".started").exists() for each in self.path.parent.glob("*.yaml")
        )

    def mark_started(self) -> None:
        self.path.with_suffix(".started").touch()

    @property
    def outputs(self) -> list[Path]:
        """The files and folders that the node has made."""
        notes = self.path.with_suffix(".outputs")
        return list(map(Path, json.loads(notes.read_bytes()))) if notes.exists() else []

    def note_output(self, path: Path) -> None:
        paths = [str(each.absolute()) for each in (*self.outputs, path)]
        write_text(self.path.with_suffix(".outputs"), json.dumps(paths))

    def read(self, section: str = _OWN) -> dict[str, Any]:
        sections = json.loads(self.path.read_bytes())
        return dict(sections[section][_MARK]) if section in sections else {}

    def write(self, parameters: Mapping[str, Any], shared: Mapping[str, Any] | None = None) -> None:
        """The node must have each of `parameters`. It may lack any of `shared`."""
        sections = {_SHARED: self.read(_SHARED) if shared is None else shared, _OWN: parameters}
        content = {
            section: {_MARK: {name: _for_ros(name, value) for name, value in values.items()}}
            for section, values in sections.items()
            if values
        }
        # JSON is YAML that quotes all text, but YAML alters or refuses some characters unescaped.
        text = json.dumps(content or _NOTHING, ensure_ascii=False)
        write_text(self.path, _NOT_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def _for_ros(name: str, value: Any) -> Any:
    if name in _ROS_FLAGS:
        return convert(name, value, False)
    return "" if value == [] else value  # ROS has no empty list

"""What a launcher hands to each node: a file of parameters, and a process to end with.

Parameters go in a private file because anyone on the machine can read a command line.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from glovetalk_ros.support.files import write_text

_PATH_VARIABLE = "GLOVETALK_PARAMETER_FILE"
_LAUNCHER_VARIABLE = "GLOVETALK_LAUNCHER_PID"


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

    def mark_started(self) -> None:
        self.path.with_suffix(".started").touch()

    def read(self) -> dict[str, Any]:
        return dict(json.loads(self.path.read_bytes())["/**"]["ros__parameters"])

    def write(self, parameters: Mapping[str, Any]) -> None:
        # ROS has no empty list, nor an empty set of parameters. JSON is YAML that quotes all text.
        values = {"use_sim_time": False} | {
            name: "" if value == [] else value for name, value in parameters.items()
        }
        write_text(self.path, json.dumps({"/**": {"ros__parameters": values}}, ensure_ascii=False))

"""A command in the desktop's menu, or started at log-in, by freedesktop.org's specifications."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from glovetalk_ros.support.files import data_dir

_FILE = "glovetalk.desktop"
_ICON = Path(__file__).resolve().parents[1] / "console/page/icon.svg"
# A desktop reads no shell's start-up files, so it is told what a sourced ROS would have set.
_CARRIED = re.compile(r"AMENT_PREFIX_PATH|LD_LIBRARY_PATH|PYTHONPATH|(ROS|RMW|GLOVETALK)_\w+")
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})


def menu_path() -> Path:
    return data_dir().parent / "applications" / _FILE


def login_path() -> Path:
    return Path(os.getenv("XDG_CONFIG_HOME") or Path.home() / ".config") / "autostart" / _FILE


def entry(arguments: Sequence[str], folder: Path) -> str:
    """The file that runs `glovetalk` so. Closing its terminal ends the rig."""
    carried = [f"{name}={value}" for name, value in os.environ.items() if _CARRIED.fullmatch(name)]
    command = ["env", *sorted(carried), sys.executable, "-m", "glovetalk_ros", *arguments]
    fields = {
        "Type": "Application",
        "Version": "1.0",
        "Name": "Glove-Talk",
        "Comment": "Speak with your hands",
        "Icon": str(_ICON),
        "Exec": " ".join(map(_quoted, command)),
        "Path": str(folder),
        "Terminal": "true",
        "Categories": "Utility;Accessibility;",
    }
    lines = (f"{name}={value.translate(_ESCAPES)}\n" for name, value in fields.items())
    return "[Desktop Entry]\n" + "".join(lines)


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w/.:=,+-]+", word):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'

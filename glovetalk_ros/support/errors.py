"""The one exception that users see, and the wording shared by every refusal."""

import sys
from collections.abc import Collection


class GloveTalkError(ValueError):
    """Bad input or a missing part. The message names the cause and is shown as it is."""


def choose(kind: str, name: str, choices: Collection[str]) -> str:
    """Return the choice that `name` spells in any letter case, or refuse it by name."""
    for choice in choices:
        if choice.casefold() == name.strip().casefold():
            return choice
    raise GloveTalkError(f"unknown {kind} {name!r}; choose from: {', '.join(choices)}")


def missing_library(error: ModuleNotFoundError) -> str:
    """What to install, in place of a traceback."""
    name = (error.name or "").partition(".")[0]
    if name in ("rclpy", "glovetalk") or name.endswith(("_msgs", "_interfaces")):
        return (
            f"this command needs ROS 2 ({error}). Source your ROS workspace, or run"
            ' pip install ".[ros]" in the checkout.'
        )
    return f"{sys.executable} lacks a library ({error}). docs/install.md says how to add it."

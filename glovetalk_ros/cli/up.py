"""`glovetalk up`: start a rig's nodes, where `ros2 launch` is not installed."""

import argparse
import importlib.util

from glovetalk_ros.rigs.keys import KEYS
from glovetalk_ros.rigs.launching import Launching
from glovetalk_ros.rigs.rig import load_rig
from glovetalk_ros.rigs.supervisor import supervise
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import config_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rig", help=f"{', '.join(config_names('rigs'))}, or a path to YAML")
    parser.add_argument(
        "settings", nargs="*", metavar="key:=value", help="a key, or NODE.PARAMETER for one node"
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "keys:\n" + "\n".join(
        f"  {name:15}{key.description}" for name, key in KEYS.items()
    )


def run(arguments: argparse.Namespace) -> int:
    overrides = {}
    for setting in arguments.settings:
        key, separator, overrides[key] = setting.partition(":=")
        if not separator:
            raise GloveTalkError(f"{setting!r} must be written as key:=value")
    with Launching(load_rig(arguments.rig, overrides)) as launching:
        for module in ("rclpy", "glovetalk"):
            if not importlib.util.find_spec(module):
                raise ModuleNotFoundError(f"No module named {module!r}", name=module)
        status = supervise(launching.plans)
        launching.failed = status != 0
    return status

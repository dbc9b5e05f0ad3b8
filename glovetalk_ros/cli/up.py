"""`glovetalk up`: start a rig's nodes, where `ros2 launch` is not installed."""

import argparse
import importlib.util

from glovetalk_ros.console.addresses import DEFAULT_PORT
from glovetalk_ros.rigs.browser import open_console, open_when_started
from glovetalk_ros.rigs.keys import KEYS
from glovetalk_ros.rigs.launching import Launching
from glovetalk_ros.rigs.rig import Rig, load_rig
from glovetalk_ros.rigs.supervisor import supervise
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import config_names
from glovetalk_ros.transport.ownership import VoiceTakenError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--open", action="store_true", help="open the rig's console in the browser")
    add_rig(parser)


def add_rig(parser: argparse.ArgumentParser) -> None:
    rigs = f"{', '.join(config_names('rigs'))}, or a path to YAML; with none, the console opens"
    parser.add_argument("rig", nargs="?", help=rigs)
    parser.add_argument(
        "settings", nargs="*", metavar="key:=value", help="a key, or NODE.PARAMETER for one node"
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "keys:\n" + "\n".join(
        f"  {name:15}{key.description}" for name, key in KEYS.items()
    )


def chosen_rig(arguments: argparse.Namespace) -> Rig:
    if ":=" in (arguments.rig or ""):
        arguments.rig, arguments.settings = None, [arguments.rig, *arguments.settings]
    overrides = {}
    for setting in arguments.settings:
        key, separator, overrides[key] = setting.partition(":=")
        if not separator:
            raise GloveTalkError(f"{setting!r} must be written as key:=value")
    return load_rig("console" if arguments.rig is None else arguments.rig, overrides)


def run(arguments: argparse.Namespace) -> int:
    rig = chosen_rig(arguments)
    for module in ("rclpy", "glovetalk"):
        if not importlib.util.find_spec(module):
            raise ModuleNotFoundError(f"No module named {module!r}", name=module)
    opening = rig.has_console and (arguments.open or arguments.rig is None)
    try:
        launching = Launching(rig)
    except VoiceTakenError:
        # A second click on the launcher is the way back to a tab that was closed.
        if opening and (port := int(rig.keys.get("console_port", DEFAULT_PORT))):
            open_console(port)
        raise
    with launching:
        if opening:
            open_when_started(next(p.launcher for p in launching.plans if p.name == "console"))
        status = supervise(launching.plans)
        launching.failed = status != 0
    return status

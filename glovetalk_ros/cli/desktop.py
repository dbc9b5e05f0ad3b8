"""`glovetalk desktop`: start from the desktop's menu, or at log-in."""

import argparse
import sys
from pathlib import Path

from glovetalk_ros.cli.up import add_rig, chosen_rig
from glovetalk_ros.rigs.desktop_entry import entry, login_path, menu_path
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import write_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    add = actions.add_parser("add", help="add a launcher that runs 'glovetalk up' with these words")
    add.add_argument("--login", action="store_true", help="also start it at each log-in")
    add_rig(add)
    remove = actions.add_parser("remove", help="remove the launcher, and the start at log-in")
    remove.add_argument("--login", action="store_true", help="only the start at log-in")


def run(arguments: argparse.Namespace) -> None:
    if arguments.action == "add":
        _add(arguments)
        return
    paths = [login_path()] if arguments.login else [menu_path(), login_path()]
    present = [path for path in paths if path.exists()]
    for path in present:
        try:
            path.unlink()
        except OSError as error:
            raise GloveTalkError(f"cannot remove {path}: {error.strerror}") from error
        print(f"Removed {path}")
    if not present:
        print("There was nothing to remove.")


def _add(arguments: argparse.Namespace) -> None:
    if sys.platform != "linux":
        raise GloveTalkError("launchers are for Linux desktops; see docs/install.md")
    chosen_rig(arguments)  # a mistake is better named now than at log-in
    words = [*filter(None, [arguments.rig]), *arguments.settings]
    # The words may name files from here. Without any, the launcher must outlast this folder.
    text = entry(["up", "--open", *words], Path.cwd() if words else Path.home())
    for path in [menu_path(), *[login_path()] * (arguments.login or login_path().exists())]:
        write_text(path, text)
        print(f"Wrote {path}")

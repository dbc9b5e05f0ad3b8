"""Opening a rig's console in the player's browser."""

import os
import threading
import time
import webbrowser

from glovetalk_ros.console.addresses import link
from glovetalk_ros.rigs.launcher_link import LauncherLink

_DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")


def open_console(port: int) -> None:
    # With no desktop, a text browser would take over the terminal.
    if any(map(os.getenv, _DESKTOP_VARIABLES)):
        webbrowser.open(link("", port))


def open_when_started(console: LauncherLink) -> None:
    """A console notes its port once it serves, and a rig that fails to start opens nothing."""

    def wait_and_open() -> None:
        while not (console.started and console.rig_started):
            time.sleep(0.1)
        open_console(int(console.read()["port"]))

    threading.Thread(target=wait_and_open, daemon=True).start()

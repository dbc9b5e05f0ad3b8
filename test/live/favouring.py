"""Where many tests run at once, a browser's sound needs the priority of the voice's."""

import contextlib
import re
import threading
from pathlib import Path

import psutil

from glovetalk_ros.support import realtime

_PROGRAMS = re.compile(r"pulseaudio|parec|__node:=console")
_THREADS = re.compile(r"Audio|DedicatedWorker|IOT|threaded-ml")


@contextlib.contextmanager
def favouring_sound():
    """Threads come and go with each tab, so look for them every second."""
    ended = threading.Event()

    def keep_raising():
        while not ended.wait(1):
            _raise_threads()

    threading.Thread(target=keep_raising, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _raise_threads():
    """Raise the threads that carry sound, but none that draw, in all that this process started."""
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error, OSError):
            command = " ".join(process.cmdline())
            if "firefox" in command:  # it has hung with some threads raised and others starved
                continue
            whole = _PROGRAMS.search(command)
            for thread in Path(f"/proc/{process.pid}/task").iterdir():
                if whole or _THREADS.search((thread / "comm").read_text()):
                    realtime.raise_thread(1, int(thread.name))

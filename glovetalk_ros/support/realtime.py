"""Real-time priority, where the system grants it."""

import os
import sys
from contextlib import suppress

import psutil

# Both are low, so that a sound server and the kernel's own threads stay ahead.
NODE_PRIORITY = 2
AUDIO_PRIORITY = 4


def raise_thread(priority: int, thread_id: int = 0) -> bool:
    """Ask for one thread, by default this one. Threads that it starts inherit the priority."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(thread_id, os.SCHED_RR, os.sched_param(priority))
            return True
    return False


def raise_process() -> bool:
    """Ask for every thread, since a message passes through those of the middleware first."""
    granted = [raise_thread(NODE_PRIORITY, thread.id) for thread in psutil.Process().threads()]
    return any(granted)

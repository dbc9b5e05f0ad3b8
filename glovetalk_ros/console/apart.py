"""Slow work in a process of its own, so that it never delays a key press."""

import asyncio
import ctypes
import importlib
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from glovetalk_ros.support.errors import GloveTalkError

_PR_SET_PDEATHSIG = 1
_STARTED = b"\0"
_REFUSED = 3


async def run_apart(
    function: str, *arguments: object, started: Callable[[], None] | None = None
) -> None:
    """Call `module:function`, which is handed `started` too if that is given.

    Cancelling this interrupts it, and waits for it to finish its files.
    """
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    assert child.stdin
    assert child.stdout
    assert child.stderr
    child.stdin.write(pickle.dumps((function, arguments, started is not None)))
    logged, first = asyncio.create_task(child.stderr.read()), b""
    try:
        if (first := await child.stdout.read(1)) == _STARTED and started:
            started()
        await child.wait()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            child.send_signal(signal.SIGINT)
        if await child.wait() != _REFUSED:
            raise
    if child.returncode == _REFUSED:
        raise GloveTalkError((first + await child.stdout.read()).removeprefix(_STARTED).decode())
    if child.returncode:
        sys.stderr.buffer.write(await logged)
        raise GloveTalkError(f"It ended with status {child.returncode}. See the terminal.")


def _serve() -> int:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Otherwise a killed console would leave a recording running that no page shows or can stop.
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGINT)
    to_console = os.dup(sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    function, arguments, tells_start = pickle.load(sys.stdin.buffer)
    options = {"started": lambda: os.write(to_console, _STARTED)} if tells_start else {}
    module, _, name = function.partition(":")
    try:
        getattr(importlib.import_module(module), name)(*arguments, **options)
    except GloveTalkError as error:
        os.write(to_console, str(error).encode(errors="replace"))
        return _REFUSED
    return 0


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(_serve())

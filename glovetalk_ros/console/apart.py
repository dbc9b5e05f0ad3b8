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
from typing import Any

from glovetalk_ros.support.errors import GloveTalkError

_PR_SET_PDEATHSIG = 1
_STARTED = b"\0"
_REFUSED = 3
_PIECE_BYTES = 1 << 16


async def run_apart(
    function: str, *arguments: object, started: Callable[[], None] | None = None
) -> Any:
    """What `module:function` returns. It is handed `started` too if that is given.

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
    logged, told = asyncio.create_task(child.stderr.read()), b""
    try:
        if (told := await child.stdout.read(1)) == _STARTED and started:
            started()
        while more := await child.stdout.read(_PIECE_BYTES):
            told += more
        await child.wait()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            child.send_signal(signal.SIGINT)
        told += await child.stdout.read()
        if await child.wait() != _REFUSED:
            raise
    told = told.removeprefix(_STARTED)
    if child.returncode == _REFUSED:
        raise GloveTalkError(told.decode())
    if child.returncode:
        sys.stderr.buffer.write(await logged)
        raise GloveTalkError(f"It ended with status {child.returncode}. See the terminal.")
    return pickle.loads(told) if told else None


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
        result = getattr(importlib.import_module(module), name)(*arguments, **options)
    except GloveTalkError as error:
        os.write(to_console, str(error).encode(errors="replace"))
        return _REFUSED
    with os.fdopen(to_console, "wb") as pipe:
        pickle.dump(result, pipe)
    return 0


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(_serve())

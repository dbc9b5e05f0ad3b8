"""`glovetalk` commands as child processes, so that slow work never delays a key press."""

import asyncio
import ctypes
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from glovetalk_ros.support.errors import GloveTalkError

_PR_SET_PDEATHSIG = 1


def _end_with_the_console() -> None:
    # Otherwise a killed console would leave a recording running that no page shows or can stop.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGINT)


async def run_command(*arguments: str, on_line: Callable[[str], None]) -> None:
    """Run one to its end. Cancelling this interrupts it, and waits for it to finish its files."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-u", "-m", "glovetalk_ros", *arguments),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        preexec_fn=_end_with_the_console,
    )
    assert child.stdout
    assert child.stderr
    complaints = asyncio.create_task(child.stderr.read())
    try:
        async for line in child.stdout:
            on_line(line.decode(errors="replace").strip().removesuffix("; Ctrl-C stops"))
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            child.send_signal(signal.SIGINT)
        raise
    finally:
        await child.wait()
    if child.returncode:
        lines = (await complaints).decode(errors="replace").splitlines()
        reason = lines[-1] if lines else f"{arguments[0]} ended with status {child.returncode}"
        raise GloveTalkError(reason.removeprefix("glovetalk: "))

"""`glovetalk` commands as child processes, so that slow work never delays a key press."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from glovetalk_ros.errors import GloveTalkError


async def run_command(*arguments: str, on_line: Callable[[str], None] = lambda _: None) -> None:
    """Run one to its end. Cancelling this interrupts it, and waits for it to finish its files."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-u", "-m", "glovetalk_ros", *arguments),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    assert child.stdout
    assert child.stderr
    complaints = asyncio.create_task(child.stderr.read())
    try:
        async for line in child.stdout:
            on_line(line.decode(errors="replace").strip())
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

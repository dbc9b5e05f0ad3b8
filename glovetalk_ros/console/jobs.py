"""Work that goes on while the console carries on playing."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from glovetalk_ros.support.errors import GloveTalkError

Work = Coroutine[Any, Any, object]


class Job:
    """A place for one piece of work at a time."""

    def __init__(self, busy_message: str) -> None:
        self._busy_message = busy_message
        self._task: asyncio.Task[object] | None = None
        self._cancelled = False

    @property
    def running(self) -> bool:
        return self._task is not None

    async def run(self, work: Work) -> None:
        """Wait for the work to end or be stopped, and pass on its error."""
        if self.running:
            work.close()
            raise GloveTalkError(self._busy_message)
        task = self._task = asyncio.create_task(work)
        task.add_done_callback(self._clear)
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    def cancel(self) -> None:
        """Only once, so that the work can tidy up in peace."""
        if self._task and not self._cancelled:
            self._cancelled = True
            self._task.cancel()

    async def stop(self) -> None:
        if task := self._task:
            self.cancel()
            await asyncio.wait([task])

    def _clear(self, _: object) -> None:
        self._task, self._cancelled = None, False

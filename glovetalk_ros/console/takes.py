"""The Record and Replay buttons."""

import asyncio
import time
from pathlib import Path

from glovetalk_ros.console.commands import run_command
from glovetalk_ros.console.jobs import Job
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.support.errors import choose
from glovetalk_ros.support.numbering import first_unused


class Takes(Part):
    def __init__(self, tabs: Tabs, folder: Path, namespace: str) -> None:
        self._tabs, self._folder, self._namespace = tabs, folder / "takes", namespace
        self.recording = Job("A recording is already running.")
        self.replaying = Job("A take is already playing.")
        self._running: set[str] = set()
        self.actions = {"record": self.record, "replay": self.replay}

    @property
    def busy(self) -> bool:
        return self.replaying.running

    def greet(self, tab: Tab) -> None:
        self.show()

    async def stop(self) -> None:
        await self.replaying.stop()

    async def close(self) -> None:
        await asyncio.gather(self.recording.stop(), self.replaying.stop())

    async def record(self, request: Request) -> None:
        if not request.flag("on"):
            await self.recording.stop()
            return
        take = first_unused(self._folder / time.strftime("%Y-%m-%d_%H-%M-%S"))
        await self.recording.run(self._run("record", take))

    async def replay(self, request: Request) -> None:
        """Play the take of this name, or stop when it is empty."""
        await self.replaying.stop()
        if name := request.text("name"):
            take = self._folder / choose("take", name, self._names())
            await self.replaying.run(self._run("replay", take))

    def show(self, status: str = "") -> None:
        running = {"recording": "record" in self._running, "replaying": "replay" in self._running}
        self._tabs.show("takes", {"names": self._names(), "status": status, **running})

    def _names(self) -> list[str]:
        return sorted((path.name for path in self._folder.glob("*") if path.is_dir()), reverse=True)

    async def _run(self, command: str, take: Path) -> None:
        self._running.add(command)
        self.show("Starting…")
        try:
            await run_command(command, str(take), "--namespace", self._namespace, on_line=self.show)
        finally:
            self._running.remove(command)
            self.show(f"Kept in {take}" if command == "record" and take.exists() else "")

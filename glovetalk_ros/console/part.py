"""What each part of the console may do. `ConsoleApp` lists the parts."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from aiohttp import web

from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings

Action = Callable[[Request], Awaitable[object]]


class Part:
    """A `GloveTalkError` from an action is shown beside the control that asked."""

    # Each runs as a task, so that none can hold up a key. What it returns is the page's reply.
    actions: Mapping[str, Action] = {}
    # These are done on the spot, and must not wait for anything.
    at_once: Mapping[str, Callable[[Request], None]] = {}
    routes: Sequence[web.RouteDef] = ()

    @property
    def busy(self) -> bool:
        """Whether it is doing something that `stop` would end."""
        return False

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        """The mapper has started, or its profile or settings have changed."""

    def greet(self, tab: Tab) -> None:
        """A tab has opened. Read the user's files again, since a terminal may have changed them."""

    def leave(self, tab: Tab) -> None:
        """A tab has closed, and is no longer counted."""

    def tick(self, now_s: float) -> None:
        """Called 50 times a second. Keys wait meanwhile."""

    async def stop(self) -> None:
        """Stop was pressed, or the voice was muted: end whatever makes a sound by itself."""

    async def close(self) -> None:
        """The console is ending."""

"""The HTTP server: the page's files, and one WebSocket for each tab."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Protocol

from aiohttp import web

from glovetalk_ros.console.access import Access
from glovetalk_ros.console.doors import Doors
from glovetalk_ros.console.pairing_routes import PairingRoutes
from glovetalk_ros.console.request import MAX_MESSAGE_BYTES
from glovetalk_ros.console.sockets import CLOSE_WITHIN_S, limited_messages, open_socket, sending
from glovetalk_ros.console.tabs import Tab, Tabs

# colcon's --symlink-install links each file, and aiohttp serves no link that leaves its folder.
PAGE_DIR = Path(__file__).resolve().parent / "page"
PING_EVERY_S = 10.0

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Listener(Protocol):
    """Whatever acts on the tabs' messages."""

    tabs: Tabs
    routes: list[web.RouteDef]

    def greet(self, tab: Tab) -> None: ...

    def receive(self, tab: Tab, message: str | bytes) -> None: ...

    def leave(self, tab: Tab) -> None: ...


@asynccontextmanager
async def serve(listener: Listener, access: Access, port: int) -> AsyncIterator[Doors]:
    """Serve the page while the block runs. Port 0 takes any free one."""

    async def index(_: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE_DIR / "index.html")

    async def socket(request: web.Request) -> web.WebSocketResponse:
        return await _converse(listener, request)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    doors = Doors(access, port)
    pairing = PairingRoutes(doors, listener.tabs)
    app = web.Application(middlewares=[access.guard])
    app.on_response_prepare.append(add_headers)
    app.add_routes([web.get("/", index), web.get("/ws", socket), web.static("/page", PAGE_DIR)])
    app.add_routes([*pairing.routes, *listener.routes])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=CLOSE_WITHIN_S)
    async with AsyncExitStack() as stack:
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await doors.open(runner)
        stack.callback(asyncio.create_task(pairing.follow()).cancel)
        yield doors


async def _converse(listener: Listener, request: web.Request) -> web.WebSocketResponse:
    socket = await open_socket(
        request, len(listener.tabs), max_msg_size=MAX_MESSAGE_BYTES, heartbeat=PING_EVERY_S
    )
    tab = listener.tabs.open()
    try:
        with sending(tab.next_message, socket.send_str):
            listener.greet(tab)
            async for message in limited_messages(socket):
                listener.receive(tab, message)
    finally:
        listener.tabs.close(tab)
        listener.leave(tab)
    return socket

"""The HTTP server: the page's files, and one WebSocket for each tab."""

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Protocol

from aiohttp import WSCloseCode, WSMsgType, web

from glovetalk_ros.console.access import Access
from glovetalk_ros.console.request import MAX_MESSAGE_BYTES
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.support.errors import GloveTalkError

PAGE_DIR = Path(__file__).parent / "page"
MAX_TABS = 16
MAX_MESSAGES_PER_S = 2000
PING_EVERY_S = 10.0
_CLOSE_WITHIN_S = 0.2

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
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
async def serve(listener: Listener, access: Access, port: int) -> AsyncIterator[str]:
    """Serve the page while the block runs, and yield its address. Port 0 takes any free one."""

    async def index(_: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE_DIR / "index.html")

    async def socket(request: web.Request) -> web.WebSocketResponse:
        return await _converse(listener, request)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    app = web.Application(middlewares=[access.guard()])
    app.on_response_prepare.append(add_headers)
    app.add_routes([web.get("/", index), web.get("/ws", socket), web.static("/page", PAGE_DIR)])
    app.add_routes(listener.routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_CLOSE_WITHIN_S)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, access.address, port).start()
        except (OSError, OverflowError) as error:
            number = getattr(error, "errno", None)
            raise GloveTalkError(
                f"the console cannot listen on {access.address} port {port}: "
                f"{os.strerror(number) if number else error}"
            ) from error
        yield access.url(runner.addresses[0][1])
    finally:
        await runner.cleanup()


async def _converse(listener: Listener, request: web.Request) -> web.WebSocketResponse:
    if len(listener.tabs) >= MAX_TABS:
        raise web.HTTPTooManyRequests(text=f"The console already has {MAX_TABS} tabs open.")
    socket = web.WebSocketResponse(
        max_msg_size=MAX_MESSAGE_BYTES,
        heartbeat=PING_EVERY_S,
        timeout=_CLOSE_WITHIN_S,
        compress=False,
    )
    await socket.prepare(request)
    tab = listener.tabs.open()
    sending = asyncio.create_task(_send_news(tab, socket))
    second, count = 0, 0
    try:
        listener.greet(tab)
        async for message in socket:
            now = int(time.monotonic())
            second, count = now, count + 1 if now == second else 1
            if count > MAX_MESSAGES_PER_S:
                await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
            elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                listener.receive(tab, message.data)
    finally:
        sending.cancel()
        listener.tabs.close(tab)
        listener.leave(tab)
    return socket


async def _send_news(tab: Tab, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await tab.next_message())

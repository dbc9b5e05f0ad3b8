"""What the console's WebSockets have in common: their settings and their limits."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

MAX_TABS = 16
MAX_MESSAGES_PER_S = 2000
CLOSE_WITHIN_S = 0.2


async def open_socket(request: web.Request, tabs: int, **options: Any) -> web.WebSocketResponse:
    if tabs >= MAX_TABS:
        raise web.HTTPTooManyRequests(text=f"The console already has {MAX_TABS} tabs open.")
    socket = web.WebSocketResponse(timeout=CLOSE_WITHIN_S, compress=False, **options)
    await socket.prepare(request)
    return socket


async def limited_messages(socket: web.WebSocketResponse) -> AsyncIterator[Any]:
    """Each text or bytes that the page sends, until it closes or floods."""
    second, count = 0, 0
    async for message in socket:
        now = int(time.monotonic())
        second, count = now, count + 1 if now == second else 1
        if count > MAX_MESSAGES_PER_S:
            await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
        elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            yield message.data


@contextmanager
def sending(
    take: Callable[[], Awaitable[Any]], send: Callable[[Any], Awaitable[None]]
) -> Iterator[None]:
    """Meanwhile, send each message as it comes."""

    async def pump() -> None:
        with suppress(ConnectionError):
            while True:
                await send(await take())

    task = asyncio.create_task(pump())
    try:
        yield
    finally:
        task.cancel()

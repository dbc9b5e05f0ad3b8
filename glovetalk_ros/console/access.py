"""Who may use the console: the account that started it, and the browsers that it has paired."""

import asyncio
from collections.abc import Collection
from weakref import WeakKeyDictionary

from aiohttp import web
from aiohttp.typedefs import Handler

from glovetalk_ros.console.addresses import LOOPBACK, phone_address
from glovetalk_ros.console.pairings import Pairing, Pairings
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.socket_owners import is_trusted, peer_uid

COOKIE = "glovetalk_pairing"
_COOKIE_S = 400 * 24 * 3600  # the most that browsers allow. Each visit renews it
_NOT_PAIRED = (
    "This browser is not paired with Glove-Talk. A link pairs one browser, within an hour.\n"
    "For a new link, run this where Glove-Talk runs: glovetalk pair"
)


class Access:
    """`listen` replaces the loopback address in a container, where no account can be told."""

    def __init__(self, pairings: Pairings, phone: str = "", listen: str = "") -> None:
        self.pairings, self.listen = pairings, listen
        self.phone = phone and phone_address(phone)
        self._owners: WeakKeyDictionary[object, int | None] = WeakKeyDictionary()
        self._paired: WeakKeyDictionary[asyncio.Transport, Pairing] = WeakKeyDictionary()

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not (transport := request.transport):
            raise web.HTTPForbidden
        own = transport.get_extra_info("sockname")
        self._check_origin(request, own[0])
        if not (request.secure or self.listen):
            if transport not in self._owners:
                peer = transport.get_extra_info("peername")
                self._owners[transport] = await asyncio.to_thread(peer_uid, own, peer)
            if (uid := self._owners[transport]) is not None:
                if not is_trusted(uid):
                    raise web.HTTPForbidden(text="This console belongs to another account.")
                return await handler(request)
        try:
            secret = await self._secret(request, transport)
        except GloveTalkError as error:  # its text names the owner's folders
            raise web.HTTPForbidden(text=_NOT_PAIRED) from error
        response = await handler(request)
        if request.path == "/":
            response.set_cookie(
                COOKIE,
                secret,
                max_age=_COOKIE_S,
                secure=request.secure,
                httponly=True,
                samesite="Lax",
            )
        return response

    def hang_up_on_all_but(self, pairings: Collection[Pairing]) -> None:
        for transport, pairing in list(self._paired.items()):
            if pairing not in pairings:
                del self._paired[transport]
                transport.abort()

    def _check_origin(self, request: web.Request, own_address: str) -> None:
        # A foreign Host is another site's name pointed at this machine. The port is free to
        # differ, as it does through an SSH tunnel.
        host = request.headers.get("Host", "").lower()
        name, _, port = host.partition(":")
        address = LOOPBACK if not request.secure else (self.listen and self.phone) or own_address
        if name not in (address, "localhost") or (port and not port.isdecimal()):
            raise web.HTTPForbidden(text=f"Open the console at {address}, by that name.")
        origin = f"{request.scheme}://{host}"
        if request.headers.get("Origin", origin).lower() != origin:
            raise web.HTTPForbidden(text="Only the console's own page may use it.")

    async def _secret(self, request: web.Request, transport: asyncio.Transport) -> str:
        """That of the browser's pairing, which is made now if it brings an invitation."""
        secret = request.cookies.get(COOKIE, "")
        pairing = self.pairings.find(secret)
        if not pairing and request.path == "/":
            invitation = self.pairings.find(request.query.get("token", ""))
            if invitation and not invitation.name:
                agent = request.headers.get("User-Agent", "")
                secret = await asyncio.to_thread(self.pairings.accept, invitation, agent)
                pairing = self.pairings.find(secret)
        if not (pairing and pairing.name):
            raise web.HTTPForbidden(text=_NOT_PAIRED)
        self._paired[transport] = pairing
        return secret

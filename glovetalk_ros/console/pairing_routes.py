"""Pairing and revoking from the page, and following what `glovetalk pair` does meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable

from aiohttp import web

from glovetalk_ros.console.addresses import link, network_addresses, phone_address
from glovetalk_ros.console.doors import Doors
from glovetalk_ros.console.tabs import Tabs
from glovetalk_ros.support.errors import GloveTalkError

_CHECK_EVERY_S = 0.5


class PairingRoutes:
    """Its actions are routes, since only a request tells whether a phone is asking."""

    def __init__(self, doors: Doors, tabs: Tabs) -> None:
        self._doors, self._tabs = doors, tabs
        self._pairings = doors.access.pairings
        self._changing = asyncio.Lock()
        self.routes = [
            web.post("/pairing/invite/{value}", self._not_from_a_phone(self._invite)),
            web.post("/pairing/revoke/{value}", self._not_from_a_phone(self._revoke)),
            web.get("/pairing/glovetalk.crt", self._authority),
        ]

    async def follow(self) -> None:
        while True:
            await self._refresh()
            await asyncio.sleep(_CHECK_EVERY_S)

    async def _refresh(self) -> None:
        async with self._changing:
            try:
                pairings, problem = self._pairings.load(), ""
            except GloveTalkError as error:
                pairings, problem = [], str(error)
            self._doors.access.hang_up_on_all_but(pairings)
            await self._doors.keep_open({each.address for each in pairings if each.address})
        if self._tabs:
            names = [each.name for each in pairings if each.name]
            addresses = {} if self._doors.access.listen else network_addresses()
            self._tabs.show("pairing", {"names": names, "addresses": addresses, "problem": problem})

    def _not_from_a_phone(
        self, act: Callable[[str], Awaitable[object]]
    ) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            if request.secure:
                raise web.HTTPForbidden(text="Do that on the computer that runs Glove-Talk.")
            try:
                async with self._changing:
                    result = await act(request.match_info["value"])
            except GloveTalkError as error:
                raise web.HTTPBadRequest(text=str(error)) from error
            await self._refresh()
            return web.json_response(result)

        return handle

    async def _invite(self, text: str) -> object:
        address = phone_address(text)
        await self._doors.open_for_phone(address)
        url = link(
            address, self._doors.port, await asyncio.to_thread(self._pairings.invite, address)
        )
        fingerprint = self._doors.certificates[address].fingerprint
        return {
            "url": url,
            "rows": await asyncio.to_thread(_qr_rows, url),
            "fingerprint": fingerprint,
        }

    async def _revoke(self, name: str) -> None:
        await asyncio.to_thread(self._pairings.revoke, name)

    async def _authority(self, request: web.Request) -> web.Response:
        if not (certificate := self._doors.certificates.get(request.url.host or "")):
            raise web.HTTPNotFound
        return web.Response(body=certificate.authority, content_type="application/x-x509-ca-cert")


def _qr_rows(url: str) -> list[list[int]]:
    import segno

    return [list(row) for row in segno.make_qr(url).matrix_iter()]

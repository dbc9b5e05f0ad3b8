"""Where the console listens: by HTTP for this machine, and by HTTPS where a phone is expected."""

import asyncio
import os
import socket
from contextlib import suppress
from typing import TYPE_CHECKING

from aiohttp import web

from glovetalk_ros.console.access import Access
from glovetalk_ros.console.addresses import LOOPBACK, link, phone_address, qr_text
from glovetalk_ros.support.errors import GloveTalkError

if TYPE_CHECKING:
    from glovetalk_ros.console.certificate import Certificate


class Doors:
    def __init__(self, access: Access, port: int) -> None:
        self.access, self.port = access, port
        self.url = ""
        self.certificates: dict[str, Certificate] = {}  # by address
        self._sites: dict[str, web.SockSite] = {}
        self._opening = asyncio.Lock()

    async def open(self, runner: web.AppRunner) -> None:
        """Port 0 takes any free one."""
        self.runner, access = runner, self.access
        # One address and port cannot serve both HTTP and HTTPS.
        secure_only = access.phone if access.listen or access.phone == LOOPBACK else ""
        if not secure_only:
            await web.SockSite(runner, self._bind(access.listen or LOOPBACK)).start()
        if access.phone:
            await self.open_for_phone(access.phone)
        token = access.pairings.invite() if access.listen or secure_only else ""
        self.url = link(secure_only, self.port, token)

    def greeting(self) -> str:
        """For the terminal, and not for a log: it may hold a token."""
        text, pairings = f"The console is at {self.url}\n", self.access.pairings
        if self.access.phone:
            url = self.url
            if not url.startswith("https"):
                url = link(self.access.phone, self.port, pairings.invite())
                text += f"Pair a phone at {url}\n"
            if not any(each.name for each in pairings.load()):
                text += qr_text(url)
        return text

    async def open_for_phone(self, address: str) -> None:
        async with self._opening:
            if address in self._sites:
                return
            own = address == self.access.phone and self.access.listen
            listener = self._bind(own or phone_address(address))
            try:
                certificate = await asyncio.to_thread(self._certificate, address)
            except BaseException:
                listener.close()
                raise
            site = web.SockSite(self.runner, listener, ssl_context=certificate.context)
            await site.start()
            self._sites[address], self.certificates[address] = site, certificate

    async def keep_open(self, addresses: set[str]) -> None:
        for address in self._sites.keys() - addresses - {self.access.phone}:
            await self._sites.pop(address).stop()
        for address in addresses:
            with suppress(GloveTalkError):  # the machine may be on another network today
                await self.open_for_phone(address)

    def _certificate(self, address: str) -> "Certificate":
        from glovetalk_ros.console.certificate import Certificate  # slow, and seldom needed

        return Certificate(self.access.pairings.folder, address)

    def _bind(self, address: str) -> socket.socket:
        try:
            listener = socket.create_server((address, self.port))
        except (OSError, OverflowError) as error:
            number = getattr(error, "errno", None)
            raise GloveTalkError(
                f"the console cannot listen on {address} port {self.port}: "
                f"{os.strerror(number) if number else error}"
            ) from error
        self.port = listener.getsockname()[1]
        return listener

"""Who may use the console: this machine's own pages, or a phone that holds the token."""

import ipaddress
import secrets
from dataclasses import dataclass

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from glovetalk_ros.support.errors import GloveTalkError

LOOPBACK = "127.0.0.1"
_COOKIE = "glovetalk_token"


@dataclass(frozen=True)
class Access:
    """The one address to listen on, and the token that every request must carry, if any."""

    address: str = LOOPBACK
    token: str = ""

    @classmethod
    def for_phone(cls, address: str) -> "Access":
        advice = "give this machine's own address on your network, such as 192.168.1.20"
        try:
            parsed = ipaddress.IPv4Address(address.strip())
        except ValueError as error:
            raise GloveTalkError(f"{address!r} is not an IPv4 address; {advice}") from error
        if parsed.is_unspecified:
            raise GloveTalkError(f"{address} would listen on every network; {advice}")
        return cls(str(parsed), secrets.token_urlsafe(16))

    def url(self, port: int) -> str:
        return f"http://{self.address}:{port}/" + (f"?token={self.token}" if self.token else "")

    def guard(self) -> Middleware:
        @web.middleware
        async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._check(request)
            response = await handler(request)
            if self.token and not response.prepared:
                response.set_cookie(_COOKIE, self.token, httponly=True, samesite="Strict")
            return response

        return guarded

    def _check(self, request: web.Request) -> None:
        # A foreign Host is another site's name pointed at this machine. The port is free to
        # differ, as it does through an SSH tunnel.
        host = request.headers.get("Host", "").lower()
        name, _, port = host.partition(":")
        if name not in (self.address, "localhost") or (port and not port.isdecimal()):
            raise web.HTTPForbidden(text=f"Open the console at {self.address}, by that name.")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
            raise web.HTTPForbidden(text="Only the console's own page may use it.")
        offered = request.query.get("token") or request.cookies.get(_COOKIE, "")
        if self.token and not (offered.isascii() and secrets.compare_digest(offered, self.token)):
            raise web.HTTPForbidden(
                text="Open the address that the console printed, token and all."
            )

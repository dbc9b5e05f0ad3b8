"""This machine's addresses, and the links to the console at them."""

import io
import socket
from ipaddress import IPv4Address

import psutil

from glovetalk_ros.support.errors import GloveTalkError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8765


def phone_address(text: str) -> str:
    advice = "give this machine's own address on your network, such as 192.168.1.20"
    try:
        parsed = IPv4Address(text.strip())
    except ValueError as error:
        raise GloveTalkError(f"{text!r} is not an IPv4 address; {advice}") from error
    if parsed.is_unspecified:
        raise GloveTalkError(f"{text} would listen on every network; {advice}")
    return str(parsed)


def network_addresses() -> dict[str, str]:
    """Each one's interface. A home network's comes before those of containers and tunnels."""
    found = {
        each.address: interface
        for interface, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and not IPv4Address(each.address).is_loopback
    }
    return dict(sorted(found.items(), key=lambda item: not item[1].startswith(("wl", "en", "eth"))))


def link(phone: str, port: int, token: str = "") -> str:
    """For a phone at that address, or with none for this machine's own browser."""
    origin = f"https://{phone}" if phone else f"http://{LOOPBACK}"
    return f"{origin}:{port}/" + (f"?token={token}" if token else "")


def qr_text(url: str) -> str:
    import segno

    out = io.StringIO()
    segno.make_qr(url).terminal(out, compact=True)
    return out.getvalue()

"""What the page sends from its microphone."""

from aiohttp import web

from glovetalk_ros.support.errors import GloveTalkError

_RATES_HZ = range(8000, 192_001)


async def read_recording(request: web.Request, longest_s: int) -> tuple[bytes, int]:
    """Its 16-bit samples and their rate."""
    rate, size = whole_number(request, "rate", _RATES_HZ), request.content_length or 0
    if size % 2 or size > 2 * rate * (longest_s + 1):
        raise GloveTalkError(f"A recording is up to {longest_s} s of 16-bit samples.")
    return await request.content.readexactly(size), rate


def whole_number(request: web.Request, name: str, allowed: range) -> int:
    text = request.query.get(name, "")
    if not (text.isdecimal() and len(text) < 10 and int(text) in allowed):
        raise GloveTalkError(f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}")
    return int(text)

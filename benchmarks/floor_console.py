"""The least that a console can be: a bare page whose every key presses the pedal on a vowel."""

import asyncio
from contextlib import suppress

from aiohttp import web

from glovetalk_ros.model.sensors import CONTACTS, JOINTS, SLOTS
from glovetalk_ros.nodes.runtime.base import GloveTalkNode, running
from glovetalk_ros.nodes.runtime.messages import SlotPublisher

PAGE = """<script>
const socket = new WebSocket(`ws://${location.host}/ws`);
onkeydown = () => socket.send(1);
onkeyup = () => socket.send(0);
</script>"""


def serve(inputs: SlotPublisher) -> None:
    state = {
        "joints_rad": [0.0] * len(JOINTS),
        "position_m": (0.3, 0.0, 0.2),
        "contacts": [False] * len(CONTACTS),
        "pedal": 0.0,
    }

    async def page(_):
        return web.Response(text=PAGE, content_type="text/html")

    async def relay(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        while not socket.closed:
            with suppress(asyncio.TimeoutError):
                state["pedal"] = float(await socket.receive_str(timeout=0.02))
            inputs.publish(**state)
        return socket

    app = web.Application()
    app.add_routes([web.get("/", page), web.get("/ws", relay)])
    web.run_app(app, host="127.0.0.1", port=0, shutdown_timeout=0.1)


if __name__ == "__main__":
    with running(lambda: GloveTalkNode("floor")) as node:
        serve(SlotPublisher(node, SLOTS))

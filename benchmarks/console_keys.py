"""From a key going down in Chromium to its message reaching another process's subscriber.

The floor is a bare page and a bare aiohttp server that publishes one message for each key event.
"""

import argparse
import sys
import tempfile
import time

import numpy as np
import psutil
from aiohttp import web
from glovetalk.msg import Pedal

from glovetalk_ros.nodes.runtime.base import GloveTalkNode, running
from test.console.browser import chromium, open_page, start_console
from test.live.graph import Graph
from test.live.waiting import wait_for

FLOOR_PAGE = """<script>
const socket = new WebSocket(`ws://${location.host}/ws`);
onkeydown = () => socket.send(1);
onkeyup = () => socket.send(0);
</script>"""
NOTE_PRESSES = """() => {
  window.pressed_ms = [];
  addEventListener("keydown", (event) => pressed_ms.push(performance.timeOrigin + event.timeStamp));
}"""
WATCHED_S = 5.0


def serve_floor() -> None:
    with running(lambda: GloveTalkNode("floor")) as node:
        publisher = node.create_publisher(Pedal, "floor", 5)

        async def page(_):
            return web.Response(text=FLOOR_PAGE, content_type="text/html")

        async def relay(request):
            socket = web.WebSocketResponse(compress=False)
            await socket.prepare(request)
            async for message in socket:
                publisher.publish(Pedal(depression=float(message.data)))
            return socket

        app = web.Application()
        app.add_routes([web.get("/", page), web.get("/ws", relay)])
        web.run_app(app, host="127.0.0.1", port=0, shutdown_timeout=0.1)


class Onsets:
    """When each press of the pedal arrived on a topic, by the wall clock."""

    def __init__(self, outsider, topic: str) -> None:
        self.arrived_ms, self.down = [], False
        outsider.node.create_subscription(Pedal, topic, self._take, 5)
        wait_for(lambda: outsider.node.count_publishers(topic), topic)

    def _take(self, pedal: Pedal) -> None:
        if pedal.depression and not self.down:
            self.arrived_ms.append(time.time() * 1000)
        self.down = pedal.depression > 0


def delays_ms(page, onsets: Onsets, presses: int) -> np.ndarray:
    page.bring_to_front()
    page.reload()
    time.sleep(2)
    page.evaluate(NOTE_PRESSES)
    onsets.arrived_ms.clear()
    for pause_s in np.random.default_rng(0).uniform(0, 0.04, presses):
        page.keyboard.down("a")
        wait_for(lambda: onsets.down)
        page.keyboard.up("a")
        wait_for(lambda: not onsets.down)
        time.sleep(pause_s)
    return np.subtract(onsets.arrived_ms, page.evaluate("pressed_ms"))


def cpu_percents(*groups: list[psutil.Process]) -> list[float]:
    def used_s() -> np.ndarray:
        return np.array([sum(sum(each.cpu_times()[:2]) for each in group) for group in groups])

    before_s = used_s()
    time.sleep(WATCHED_S)
    return list(100 * (used_s() - before_s) / WATCHED_S)


def measure(graph: Graph, browser, presses: int) -> None:
    url = start_console(graph)
    floor = psutil.Process(graph.start(sys.executable, "-m", __spec__.name, "--floor").pid)
    listening = wait_for(lambda: [c for c in floor.net_connections() if c.status == "LISTEN"])
    outsider = graph.outsider()
    bare = browser.new_page()
    bare.goto(f"http://127.0.0.1:{listening[0].laddr.port}/")
    results = {"floor": delays_ms(bare, Onsets(outsider, "floor"), presses)}
    bare.close()

    page, onsets = open_page(browser, url), Onsets(outsider, "pedal")
    results["console"] = delays_ms(page, onsets, presses)
    nodes = graph.processes[0].nodes()
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    groups = ([nodes["console"]], [nodes["mapper"]], [psutil.Process(p["id"]) for p in listed])
    print("Per cent of a core (Chromium draws without a GPU)")
    for doing, text in (("at rest", ""), ("speaking", "She sells sea shells. " * 10)):
        outsider.say(text)
        node, mapper, drawing = cpu_percents(*groups)
        print(f"  {doing:9} console {node:.1f}, mapper {mapper:.1f}, Chromium {drawing:.1f}")
    outsider.say("")

    # The others only listen, as hidden tabs do.
    page.context.add_init_script(
        "window.others = Array.from({ length: 9 }, () => new WebSocket(`ws://${location.host}/ws`))"
    )
    results["ten tabs"] = delays_ms(page, onsets, presses)
    print(f"The console node holds {nodes['console'].memory_info().rss / 1e6:.0f} MB")
    print(f"Key press to topic, ms ({presses} presses)")
    for name, delays in results.items():
        median, p99 = np.percentile(delays, [50, 99])
        ratio = median / np.median(results["floor"])
        print(f"  {name:9} median {median:.2f} ({ratio:.2f} times the floor), p99 {p99:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=100)
    parser.add_argument("--floor", action="store_true", help="be the floor's server")
    arguments = parser.parse_args()
    if arguments.floor:
        serve_floor()
        return
    with tempfile.TemporaryDirectory() as folder, Graph(folder) as graph, chromium() as browser:
        measure(graph, browser, arguments.presses)


if __name__ == "__main__":
    main()

"""Dropouts and memory over a long run, with the console open and a recording running.

The floor is an empty callback on the same server at the same time. The server is PulseAudio,
since JACK reports every dropout to every client, whoever caused it.
"""

import argparse
import asyncio
import os
import re
import sys
import time
from tempfile import TemporaryDirectory

import aiohttp
import numpy as np
from numba import carray, cfunc, types

from benchmarks.stage import RATE_HZ, measure_promptly
from glovetalk_ros import realtime
from glovetalk_ros.voice.sound_device import SoundDevice
from test.live.graph import Graph
from test.live.sound_servers import PulseServer

WARM_UP_S = 20
_OUTPUT_UNDERFLOW = 4


@cfunc(
    types.intc(types.voidptr, types.voidptr, types.ulong, types.voidptr, types.ulong, types.voidptr)
)
def play_silence(_input, output, count, _times, flags, user):
    carray(output, 2 * np.int64(count), np.float32)[:] = 0
    carray(user, 1, np.int64)[0] += (flags & _OUTPUT_UNDERFLOW) != 0
    return 0


async def watch_console(address: str, duration_s: float) -> int:
    """Receive what an open page would, and count it."""
    count, end_s = 0, time.monotonic() + duration_s
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{address}/ws", origin=address) as socket,
    ):
        async for _ in socket:
            count += 1
            if time.monotonic() > end_s:
                return count
    sys.exit("the console closed its connection")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    minutes = parser.parse_args().minutes
    if not PulseServer.installed():
        sys.exit("this benchmark needs PulseAudio, with libasound2-plugins")
    with TemporaryDirectory() as scratch, PulseServer() as server, Graph(scratch) as graph:
        os.environ.update(server.start().env)
        settings = ("output:=pulse", "simulator.repeat:=true", "record:=take", "console_port:=0")
        up = graph.up("demo", *settings, env=server.env)
        address = re.search(r"http://[\w.:]+", up.wait_for_line("http://"))[0]
        print(up.wait_for_line("playing on").split(": ", 1)[1], end="")
        floor_dropouts, device = np.zeros(1, np.int64), SoundDevice("pulse")
        listener, nodes = graph.outsider(), up.nodes()
        # The same priorities as the synthesizer's threads get.
        measure_promptly()
        stream = device.open(RATE_HZ, play_silence.address, floor_dropouts.ctypes.data)
        realtime.raise_thread(realtime.AUDIO_PRIORITY)
        device.start(stream)
        realtime.raise_thread(realtime.NODE_PRIORITY)

        def read() -> tuple[int, int, dict[str, float]]:
            values = listener.health_values("synthesizer")
            memory_mb = {name: node.memory_info().rss / 1e6 for name, node in nodes.items()}
            return int(values["dropouts"]), int(floor_dropouts[0]), memory_mb

        readings, messages = [], 0
        for duration_s in (WARM_UP_S, minutes * 30, minutes * 30):
            messages += asyncio.run(watch_console(address, duration_s))
            readings.append(read())
        stream.close()

    ours, floor = (readings[-1][column] - readings[0][column] for column in (0, 1))
    print(f"dropouts in {minutes:g} minutes: {ours}, and {floor} for an empty callback")
    print(f"the console sent {messages} messages")
    print(f"{'resident MB':14}{'start':>8}{'middle':>8}{'end':>8}  (target: under 200, and flat)")
    for name in nodes:
        print(f"{name:14}{''.join(f'{memory_mb[name]:8.1f}' for *_, memory_mb in readings)}")


if __name__ == "__main__":
    main()

"""Passes TCP on, each piece late by a random time but in order, since a kernel may lack netem."""

import asyncio
import random
import sys
import time
from contextlib import suppress


async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, most_s: float) -> None:
    held: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def release() -> None:
        while (piece := await held.get())[1]:
            await asyncio.sleep(piece[0] - time.monotonic())
            writer.write(piece[1])
        writer.close()

    releasing = asyncio.create_task(release())
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            held.put_nowait((time.monotonic() + random.uniform(0, most_s), data))
    held.put_nowait((0.0, b""))
    await releasing


async def relay(host: str, port: int, most_s: float) -> None:
    async def join(near_in: asyncio.StreamReader, near_out: asyncio.StreamWriter) -> None:
        far_in, far_out = await asyncio.open_connection(host, port)
        await asyncio.gather(carry(near_in, far_out, most_s), carry(far_in, near_out, most_s))

    server = await asyncio.start_server(join, "127.0.0.1", port)
    print("relaying", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(relay(sys.argv[1], int(sys.argv[2]), float(sys.argv[3])))

"""The synthesizer's samples: sent to each page that has asked to play them, and drawn for all."""

import asyncio
import struct
from contextlib import suppress

from aiohttp import web

from glovetalk_ros.console.part import Part
from glovetalk_ros.console.sockets import limited_messages, open_socket, sending
from glovetalk_ros.console.spectrum import Spectrogram
from glovetalk_ros.console.tabs import Tabs
from glovetalk_ros.model.audio import AudioBlock, AudioOutput

# The first sample's number, the stream, and the count of samples. Those of silence are left out.
HEADER = struct.Struct("<dII")
# From the page: its clock, which is echoed, and the end of the last block that it has had.
RECEIPT = struct.Struct("<dd")
MAX_UNDER_WAY_S = 0.5
_GONE_AFTER_S = 3.0
_DRAW_EVERY_S = 0.03


class _Loudspeaker:
    """One page. What it is too far behind to play is never sent, so nothing piles up for it."""

    def __init__(self) -> None:
        self.outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._under_way: dict[float, float] = {}  # each block's length in seconds, by its end

    def offer(self, message: bytes, end: int, length_s: float) -> None:
        if sum(self._under_way.values()) < MAX_UNDER_WAY_S:
            self._under_way[end] = length_s
            self.outbox.put_nowait(message)

    def note_receipt(self, end: float) -> None:
        while end in self._under_way:
            del self._under_way[next(iter(self._under_way))]


class PageSound(Part):
    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs
        self._output = AudioOutput()
        self._next_sample = 0
        self._loudspeakers: set[_Loudspeaker] = set()
        self._spectrogram = Spectrogram()
        self._drawn_s = 0.0
        self.routes = [web.get("/sound", self._serve)]

    @property
    def wanted(self) -> bool:
        """A synthesizer with no other output counts on its subscribers to be heard."""
        watched = self._tabs and self._output.stream and not self._output.in_page
        return bool(self._loudspeakers or watched)

    def use(self, output: AudioOutput) -> None:
        if output.stream != self._output.stream:
            self._next_sample = 0
        self._output = output
        self._show()

    def hear(self, block: AudioBlock) -> None:
        """Only the live synthesizer obeys the mute, so what a bag plays is passed over."""
        if block.stream != self._output.stream or block.first_sample < self._next_sample:
            return
        count = len(block.pcm) // 2
        self._next_sample = block.first_sample + count
        message = HEADER.pack(block.first_sample, block.stream, count)
        if block.pcm.strip(b"\0"):
            message += block.pcm
        for each in self._loudspeakers:
            each.offer(message, self._next_sample, count / block.sample_rate_hz)
        self._spectrogram.add(block)

    def tick(self, now_s: float) -> None:
        if self._tabs and now_s - self._drawn_s > _DRAW_EVERY_S:
            self._drawn_s = now_s
            self._tabs.show("spectrum", self._spectrogram.describe())

    def _show(self) -> None:
        self._tabs.show("sound", {**self._output._asdict(), "pages": len(self._loudspeakers)})

    async def _serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = await open_socket(
            request, len(self._loudspeakers), max_msg_size=1024, receive_timeout=_GONE_AFTER_S
        )
        loudspeaker = _Loudspeaker()
        self._loudspeakers.add(loudspeaker)
        self._show()
        try:
            with (
                sending(loudspeaker.outbox.get, socket.send_bytes),
                suppress(asyncio.TimeoutError, ConnectionError),
            ):
                async for receipt in limited_messages(socket):
                    if not isinstance(receipt, bytes) or len(receipt) != RECEIPT.size:
                        break
                    sent_ms, end = RECEIPT.unpack(receipt)
                    loudspeaker.note_receipt(end)
                    await socket.send_str(repr(sent_ms))
        finally:
            self._loudspeakers.remove(loudspeaker)
            self._show()
        return socket

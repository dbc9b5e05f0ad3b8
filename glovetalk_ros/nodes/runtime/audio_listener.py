"""Hears `audio` for the console. A thread waits for it, since a block cannot wait for a tick."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from glovetalk.msg import Audio
from rclpy.experimental import EventsExecutor
from rclpy.node import Node

from glovetalk_ros.console.sound import PageSound
from glovetalk_ros.model.audio import AudioBlock, AudioOutput
from glovetalk_ros.nodes.runtime.endpoints import subscribe
from glovetalk_ros.transport.topics import AUDIO, AUDIO_OUTPUT

_NAME = "_console_audio"  # hidden. An executor takes whole nodes, so the thread needs its own
_CHECK_EVERY_S = 0.05


@asynccontextmanager
async def hearing_audio(console: Node, sound: PageSound) -> AsyncIterator[None]:
    """Give `sound` each block, on the running event loop, whenever it wants them."""
    loop, ended = asyncio.get_running_loop(), threading.Event()
    subscribe(console, AUDIO_OUTPUT, lambda told: sound.use(AudioOutput(**json.loads(told.data))))
    node = Node(
        _NAME,
        namespace=console.get_namespace(),
        cli_args=["--ros-args", "--remap", f"__node:={_NAME}"],  # outranks the console's own
        enable_rosout=False,
        start_parameter_services=False,
    )

    def hand_over(audio: Audio) -> None:
        pcm = audio.samples.tobytes()
        block = AudioBlock(audio.stream, audio.sample_rate_hz, audio.first_sample, pcm)
        loop.call_soon_threadsafe(sound.hear, block)

    def listen() -> None:
        executor = EventsExecutor(context=node.context)
        executor.add_node(node)
        subscription: Any = None
        while not ended.is_set():
            if sound.wanted and subscription is None:
                subscription = subscribe(node, AUDIO, hand_over)
            elif subscription is not None and not sound.wanted:
                node.destroy_subscription(subscription)
                subscription = None
            executor.spin_once(_CHECK_EVERY_S)
        executor.shutdown()

    thread = threading.Thread(target=listen, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        node.destroy_node()

"""Nodes with the topics of the mapper and the synthesizer that do no work.

They join the graph as ours do and run on the same executor, but they keep no time and report
nothing. The sink's audio callback plays silence.
"""

from contextlib import ExitStack

import rclpy
from rclpy.experimental import EventsExecutor
from rclpy.node import Node

from glovetalk_ros.model.controls import SILENT_FRAME
from glovetalk_ros.model.samples import FrameSample
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.nodes.runtime.endpoints import message_class, publisher, subscribe
from glovetalk_ros.nodes.runtime.joining import join_graph
from glovetalk_ros.support import realtime
from glovetalk_ros.transport.topics import FRAMES, TOPICS
from glovetalk_ros.transport.wire import STAMP, pack


def bytes_relay(node: Node) -> None:
    frames = publisher(node, FRAMES)
    frame = pack(FrameSample(list(SILENT_FRAME)), 0)
    before, after = frame[: STAMP.start], frame[STAMP.stop :]

    def on_glove(raw: bytes) -> None:
        frames.publish(before + raw[STAMP] + after)

    for slot in SLOTS:
        subscribe(node, TOPICS[slot], on_glove if slot == "glove" else lambda _: None, raw=True)


def objects_relay(node: Node) -> None:
    """As most ROS programs would write it, with message objects."""
    frames, frame = publisher(node, FRAMES), message_class(FRAMES)()

    def on_glove(message) -> None:
        frame.header.stamp = message.header.stamp
        frames.publish(frame)

    for slot in SLOTS:
        subscribe(node, TOPICS[slot], on_glove if slot == "glove" else lambda _: None)


def sink(node: Node) -> None:
    from benchmarks.empty_callback import SilentStream

    node.silent = SilentStream("system")
    subscribe(node, FRAMES, lambda _: None, raw=True)


def run(path: str) -> None:
    """One of bytes/relay, bytes/sink, objects/relay and objects/sink."""
    kind, name = path.split("/")
    with ExitStack() as cleanup:
        node = join_graph(lambda: rclpy.create_node(name, namespace=kind), [], cleanup)
        realtime.raise_process()
        {"bytes/relay": bytes_relay, "objects/relay": objects_relay}.get(path, sink)(node)
        print("ready")
        executor = EventsExecutor()
        executor.add_node(node)
        while True:
            executor.spin_once(0.1)

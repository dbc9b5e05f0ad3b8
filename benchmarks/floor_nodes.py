"""Nodes with the topics of the mapper and the synthesizer that do no work, on rclpy's executor."""

import contextlib

import rclpy
from glovetalk.msg import FormantFrame, MapperState

from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.support import realtime
from glovetalk_ros.transport.discovery import limit_discovery
from glovetalk_ros.transport.topics import FRAMES, STATE, TOPICS


def relay(node: rclpy.node.Node) -> None:
    frames = publisher(node, FRAMES)
    states = publisher(node, STATE)
    frame, state = FormantFrame(), MapperState()

    def on_glove(message) -> None:
        frame.header.stamp = message.header.stamp
        frames.publish(frame)
        states.publish(state)

    for slot in SLOTS:
        callback = on_glove if slot == "glove" else lambda _: None
        subscribe(node, TOPICS[slot], callback)


def sink(node: rclpy.node.Node) -> None:
    subscribe(node, FRAMES, lambda _: None)


def run(name: str) -> None:
    limit_discovery()
    rclpy.init()
    node = rclpy.create_node(name, namespace="floor")
    {"relay": relay, "sink": sink}[name](node)
    realtime.raise_process()
    with contextlib.suppress(KeyboardInterrupt, rclpy.executors.ExternalShutdownException):
        rclpy.spin(node)

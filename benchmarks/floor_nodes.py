"""Nodes with the topics of the mapper and the synthesizer that do no work, on rclpy's executor."""

import contextlib

import rclpy
from glovetalk.msg import FormantFrame, MapperState

from glovetalk_ros.model.sensors import SLOTS, TOPICS
from glovetalk_ros.nodes.runtime.base import NEWEST, RELIABLE
from glovetalk_ros.nodes.runtime.messages import SLOT_QOS, SLOT_TYPES
from glovetalk_ros.support import realtime
from glovetalk_ros.transport.discovery import limit_discovery


def relay(node: rclpy.node.Node) -> None:
    frames = node.create_publisher(FormantFrame, "formants", RELIABLE)
    states = node.create_publisher(MapperState, "mapper/state", RELIABLE)
    frame, state = FormantFrame(), MapperState()

    def on_glove(message) -> None:
        frame.header.stamp = message.header.stamp
        frames.publish(frame)
        states.publish(state)

    for slot in SLOTS:
        callback = on_glove if slot == "glove" else lambda _: None
        node.create_subscription(SLOT_TYPES[slot], TOPICS[slot], callback, SLOT_QOS[slot])


def sink(node: rclpy.node.Node) -> None:
    node.create_subscription(FormantFrame, "formants", lambda _: None, NEWEST)


def run(name: str) -> None:
    limit_discovery()
    rclpy.init()
    node = rclpy.create_node(name, namespace="floor")
    {"relay": relay, "sink": sink}[name](node)
    realtime.raise_process()
    with contextlib.suppress(KeyboardInterrupt, rclpy.executors.ExternalShutdownException):
        rclpy.spin(node)

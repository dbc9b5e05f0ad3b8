"""Publishers and subscriptions for the topics of the table."""

import importlib
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from glovetalk_ros.transport.topics import TABLE, Delivery


def message_class(topic: str) -> Any:
    module, _, name = TABLE[topic].type_name.replace("/", ".").rpartition(".")
    return getattr(importlib.import_module(module), name)


def publisher(node: Node, topic: str) -> Any:
    return node.create_publisher(message_class(topic), topic, _offered_qos(topic))


def subscribe(
    node: Node, topic: str, callback: Callable[..., None], depth: int = 0, **options: Any
) -> Any:
    """A `depth` keeps that many messages waiting, in place of only those that playing needs."""
    qos = _offered_qos(topic)
    if TABLE[topic].delivery is Delivery.NEWEST:
        qos = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
    qos.depth = depth or qos.depth
    return node.create_subscription(message_class(topic), topic, callback, qos, **options)


def _offered_qos(topic: str) -> QoSProfile:
    delivery = TABLE[topic].delivery
    latched = delivery is Delivery.LATCHED
    durability = DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE
    return QoSProfile(depth=delivery.publisher_depth, durability=durability)

"""Publishers and subscriptions for the topics of the table."""

import importlib
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from glovetalk_ros.transport.topics import CONFIG, TABLE, Delivery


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
    if topic == CONFIG and not options.get("raw"):
        callback = _unless_recorded(node, callback)
    return node.create_subscription(message_class(topic), topic, callback, qos, **options)


def _unless_recorded(node: Node, callback: Callable[[Any], None]) -> Callable[[Any], None]:
    """A bag plays the config that it recorded, which is older than the live mapper's."""
    newest = (0, 0)

    def hear(config: Any) -> None:
        nonlocal newest
        stamp = (config.header.stamp.sec, config.header.stamp.nanosec)
        if stamp >= newest or node.count_publishers(node.resolve_topic_name(CONFIG)) < 2:
            newest = stamp
            callback(config)

    return hear


def _offered_qos(topic: str) -> QoSProfile:
    delivery = TABLE[topic].delivery
    latched = delivery is Delivery.LATCHED
    durability = DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE
    return QoSProfile(depth=delivery.publisher_depth, durability=durability)

"""Runs a node's callbacks at a fraction of the cost of rclpy's executor.

That executor builds a new wait set, a task and a coroutine for every message. This loop keeps one
wait set, calls subscriptions and timers directly, and leaves all that is rare to the executor.
"""

import inspect
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from rclpy.exceptions import InvalidHandle
from rclpy.executors import SingleThreadedExecutor
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node

# Python sees a signal only between waits.
LONGEST_WAIT_S = 0.1
_EXECUTOR_EVERY_S = 1.0


class Loop:
    """Subscriptions that are ready together run in the order of their creation."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._executor = SingleThreadedExecutor(context=node.context)
        self._executor.add_node(node)
        self._executor_due_s = 0.0
        self._entities: tuple[list[Any], ...] = ()

    def run_once(self, timeout_s: float = LONGEST_WAIT_S) -> None:
        """Wait for something to do, and do all that is ready."""
        node = self._node
        kinds = (node.subscriptions, node.timers, node.guards, node.services, node.clients)
        entities = tuple(map(list, kinds))
        if entities != self._entities:
            self._plan(entities)
        wait_set = self._wait_set
        wait_set.clear_entities()
        for add, handle in self._additions:
            add(handle)
        wait_set.wait(int(min(max(timeout_s, 0.0), LONGEST_WAIT_S) * 1e9))

        ready = wait_set.get_ready_entities
        # An earlier callback may have destroyed a later one's entity.
        with suppress(InvalidHandle):
            for pointer in (*ready("subscription"), *ready("timer"), *ready("guard_condition")):
                self._handlers[pointer]()
        if ready("client"):
            self._executor.spin_once(0)
            self._executor_due_s = 0.0  # for the callbacks of the future that was completed
        elif ready("service"):
            self._executor.spin_once(0)
        elif time.monotonic() > self._executor_due_s:
            self._executor.spin_once(0)
            self._executor_due_s = time.monotonic() + _EXECUTOR_EVERY_S

    def _plan(self, entities: tuple[list[Any], ...]) -> None:
        subscriptions, timers, guards, services, clients = self._entities = entities
        counts = map(len, (subscriptions, guards, timers, clients, services))
        wait_set = rclpy_implementation.WaitSet(*counts, 0, self._node.context.handle)
        adders = (
            wait_set.add_subscription,
            wait_set.add_timer,
            wait_set.add_guard_condition,
            wait_set.add_service,
            wait_set.add_client,
        )
        self._wait_set = wait_set
        self._additions = [
            (add, entity.handle)
            for add, of_one_kind in zip(adders, entities, strict=True)
            for entity in of_one_kind
        ]
        self._handlers: dict[int, Callable[[], None]] = {
            **{each.handle.pointer: _subscription_handler(each) for each in subscriptions},
            **{each.handle.pointer: partial(_run_timer, each) for each in timers},
            **{each.handle.pointer: each.callback for each in guards},
        }


def _subscription_handler(subscription: Any) -> Callable[[], None]:
    handle, callback = subscription.handle, subscription.callback
    try:
        inspect.signature(callback).bind("message")
        argument_count = 1
    except TypeError:
        argument_count = 2

    def take() -> None:
        with handle:
            message_and_info = handle.take_message(subscription.msg_type, subscription.raw)
        if message_and_info is not None:
            callback(*message_and_info[:argument_count])

    return take


def _run_timer(timer: Any) -> None:
    with timer.handle:
        # An earlier callback may have cancelled or reset it.
        if not timer.handle.is_timer_ready():
            return
        timer.handle.call_timer()
    timer.callback()

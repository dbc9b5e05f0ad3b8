"""Starts ROS, and joins the graph as privately as the user has chosen."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from importlib.metadata import version
from typing import TypeVar

import rclpy
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport import discovery
from glovetalk_ros.transport.doorkeeper import Doorkeeper

AnyNode = TypeVar("AnyNode", bound=Node)


def join_graph(
    make_node: Callable[[], AnyNode], args: list[str] | None, cleanup: ExitStack
) -> AnyNode:
    """Make the node, but only once strangers are shut out. `cleanup` then ends ROS."""
    os.environ.update(discovery.discovery_variables(os.environ))
    fast_dds = "fastrtps" in rclpy.get_rmw_implementation_identifier()
    fast_dds_version = 2 if version("rclpy").startswith("7.") else 3
    with ExitStack() as opening:
        try:
            keeper = ports = None
            if fast_dds and not discovery.reaches_other_machines():
                keeper = Doorkeeper(discovery.domain_id(), discovery.admits_every_account())
                ports = cleanup.enter_context(keeper).port, keeper.hidden_port
            with discovery.fast_dds_settings(fast_dds_version, ports):
                rclpy.init(args=args, signal_handler_options=SignalHandlerOptions.NO)
                cleanup.callback(rclpy.try_shutdown)
                opening.callback(_bare_node().destroy_node)
            if keeper:
                keeper.guard()
        except (OSError, RuntimeError) as error:
            raise GloveTalkError(f"ROS could not start: {error}") from error
        return make_node()


def _bare_node() -> Node:
    """DDS opens its sockets for a process's first node, and closes them after its last."""
    return Node(
        f"_glovetalk_{os.getpid()}",
        use_global_arguments=False,
        enable_rosout=False,
        start_parameter_services=False,
        parameter_overrides=[rclpy.Parameter("start_type_description_service", value=False)],
    )

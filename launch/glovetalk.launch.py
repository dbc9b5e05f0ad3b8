"""ros2 launch glovetalk glovetalk.launch.py rig:=RIG [key:=value ...], or include it."""

import atexit
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

from launch import Action, LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, EmitEvent, GroupAction, OpaqueFunction, Shutdown
from launch.events import matches_action
from launch.events.process import ShutdownProcess
from launch.logging import get_logger
from launch_ros.actions import Node

from glovetalk_ros.rigs.keys import KEYS
from glovetalk_ros.rigs.launching import Launching
from glovetalk_ros.rigs.plan import NodePlan
from glovetalk_ros.rigs.rig import NODES, load_rig
from glovetalk_ros.rigs.supervisor import RESTART_DELAY_S, STOP_WITHIN_S
from glovetalk_ros.support.files import config_names

_DEFAULT_RIG = "demo"
# What launch and launch_ros keep among the arguments for themselves.
_NOT_OURS = ("launch-", "ros_", "global_params", "sigterm_", "sigkill_", "emulate_tty")


def generate_launch_description() -> LaunchDescription:
    rigs = f"{', '.join(config_names('rigs'))}, or a path to YAML"
    arguments = [
        DeclareLaunchArgument("rig", default_value=_DEFAULT_RIG, description=rigs),
        *(
            DeclareLaunchArgument(name, default_value="", description=key.description)
            for name, key in KEYS.items()
        ),
    ]
    # The defaults come last, so that an empty value can be told from none, and in a group of their
    # own, so that a parent does not inherit them.
    return LaunchDescription([OpaqueFunction(function=_nodes), GroupAction(arguments)])


def _is_included() -> bool:
    """Launch includes even the file that it was asked for, so only its command line can tell."""
    here = Path(__file__).resolve()
    by_package = ("glovetalk", here.name) in pairwise(w for w in sys.argv if not w.startswith("-"))
    by_path = any(word.endswith(here.name) and Path(word).resolve() == here for word in sys.argv)
    return not (by_package or by_path)


def _nodes(context: LaunchContext) -> list[Node]:
    given, included = dict(context.launch_configurations), _is_included()
    rig, under = given.pop("rig", _DEFAULT_RIG), given.get("ros_namespace", "/")

    def is_ours(key: str) -> bool:
        if included:  # the rest are the parent's
            return key in KEYS or ("." in key and key.partition(".")[0] in NODES)
        return not key.startswith(_NOT_OURS)

    # Parents pass on their own empty defaults, which must not clear the rig's keys.
    overrides = {
        key: value
        for key, value in given.items()
        if is_ours(key) and (value or key not in KEYS or KEYS[key].spoken)
    }
    launching = Launching(load_rig(rig, overrides, under))
    atexit.register(launching.close)
    nodes: dict[str, Node] = {}

    def on_exit(plan: NodePlan, status: int) -> list[Action]:
        if not plan.ends_rig(status):
            return [_stop(nodes[plan.name])] if plan.is_finished(status) else []
        launching.failed |= status != 0
        if included:
            if status:
                get_logger("glovetalk").error(f"{plan.name} could not start")
            return list(map(_stop, nodes.values()))
        if status:
            # An exception is the only way to give `ros2 launch` a failing exit status.
            raise RuntimeError(f"{plan.name} could not start")
        return [Shutdown(reason=f"{plan.name} has finished")]

    nodes |= {plan.name: _node(plan, on_exit) for plan in launching.plans}
    return list(nodes.values())


def _stop(node: Node) -> Action:
    return EmitEvent(event=ShutdownProcess(process_matcher=matches_action(node)))


def _node(plan: NodePlan, on_exit: Any) -> Node:
    return Node(
        package="glovetalk",
        executable="run",
        arguments=[plan.module],
        exec_name=plan.name,
        name=plan.name,
        namespace=None if plan.namespace == "/" else plan.namespace,
        parameters=[str(plan.launcher.path)],
        additional_env=plan.environment,
        output="screen",
        respawn=True,
        respawn_delay=RESTART_DELAY_S,
        on_exit=lambda event, context: (
            None if context.is_shutdown else on_exit(plan, event.returncode)
        ),
        sigterm_timeout=str(STOP_WITHIN_S),
        sigkill_timeout="0",
    )

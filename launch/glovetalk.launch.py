"""ros2 launch glovetalk glovetalk.launch.py rig:=RIG [key:=value ...]"""

import atexit
import shutil
import tempfile
from pathlib import Path
from typing import Any

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import Node

from glovetalk_ros.rigs.keys import KEYS
from glovetalk_ros.rigs.plan import NodePlan, plan_nodes
from glovetalk_ros.rigs.rig import load_rig
from glovetalk_ros.rigs.supervisor import RESTART_DELAY_S, STOP_WITHIN_S
from glovetalk_ros.support.files import config_names

# What launch and launch_ros keep among the arguments for themselves.
_NOT_OURS = ("rig", "launch-", "ros_", "global_params", "sigterm_", "sigkill_", "emulate_tty")


def generate_launch_description() -> LaunchDescription:
    rigs = f"{', '.join(config_names('rigs'))}, or a path to YAML"
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=key.help)
        for name, key in KEYS.items()
    ]
    rig = DeclareLaunchArgument("rig", default_value="demo", description=rigs)
    return LaunchDescription([rig, *arguments, OpaqueFunction(function=_nodes)])


def _nodes(context: LaunchContext) -> list[Node]:
    given = context.launch_configurations
    overrides = {
        key: value for key, value in given.items() if value and not key.startswith(_NOT_OURS)
    }
    rig = load_rig(given["rig"], overrides)
    scratch = tempfile.mkdtemp(prefix="glovetalk-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    return [_node(plan) for plan in plan_nodes(rig, Path(scratch))]


def _node(plan: NodePlan) -> Node:
    def on_exit(event: Any, context: LaunchContext) -> Shutdown | None:
        if context.is_shutdown or not plan.ends_rig(event.returncode):
            return None
        if event.returncode:
            # An exception is the only way to give `ros2 launch` a failing exit status.
            raise RuntimeError(f"{plan.name} could not start")
        return Shutdown(reason=f"{plan.name} has said its text")

    return Node(
        package="glovetalk",
        executable=plan.module,
        name=plan.name,
        namespace=None if plan.namespace == "/" else plan.namespace,
        parameters=[str(plan.launcher.path)],
        additional_env=plan.environment,
        output="screen",
        respawn=True,
        respawn_delay=RESTART_DELAY_S,
        on_exit=on_exit,
        sigterm_timeout=str(STOP_WITHIN_S),
        sigkill_timeout="0",
    )

"""Who can see and drive the graph: this machine alone, unless the user has chosen otherwise."""

import os
from collections.abc import Mapping

from glovetalk_ros.errors import choose

NETWORKS = ("localhost", "subnet")
NETWORK_VARIABLE = "GLOVETALK_NETWORK"
_RANGE_VARIABLE = "ROS_AUTOMATIC_DISCOVERY_RANGE"


def discovery_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables to add to an environment before ROS starts in it."""
    network = choose(NETWORK_VARIABLE, environment.get(NETWORK_VARIABLE) or "localhost", NETWORKS)
    # A sourced ROS sets SUBNET by itself, so that value alone is not a choice.
    if network == "localhost" and environment.get(_RANGE_VARIABLE) in ("OFF", "SYSTEM_DEFAULT"):
        return {}
    return {_RANGE_VARIABLE: network.upper()}


def limit_discovery() -> None:
    """Call before `rclpy.init`."""
    os.environ.update(discovery_variables(os.environ))

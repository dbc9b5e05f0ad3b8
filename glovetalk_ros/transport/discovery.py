"""Who can see and drive the graph: this machine alone, unless the user has chosen otherwise."""

import os
import string
import zlib
from collections.abc import Mapping
from pathlib import Path

from glovetalk_ros.support.errors import choose
from glovetalk_ros.support.files import CONFIG_DIR, cache_dir, write_text

NETWORKS = ("localhost", "subnet")
NETWORK_VARIABLE = "GLOVETALK_NETWORK"
_RANGE_VARIABLE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
_FAST_DDS_2_VARIABLE = "FASTRTPS_DEFAULT_PROFILES_FILE"
_FAST_DDS_3_VARIABLE = "FASTDDS_DEFAULT_PROFILES_FILE"
_PROFILE_PREFIX = "glovetalk-dds-"

# The blanks in config/fastdds.xml.in: by who may join the graph, and by Fast DDS's version.
_PRIVATE = {
    "transports": "<userTransports><transport_id>loopback</transport_id></userTransports>",
    "address": "127.0.0.1",
    "heartbeat_ns": "100000000",
}
_OPEN = {"transports": "", "address": "0.0.0.0", "heartbeat_ns": "10000000"}
_FAST_DDS_2 = {
    "heartbeat_period": "heartbeatPeriod",
    "flow_controller": "<throughputController><bytesPerPeriod>100000000</bytesPerPeriod>"
    "<periodMillisecs>100</periodMillisecs></throughputController>",
}
_FAST_DDS_3 = {
    "heartbeat_period": "heartbeat_period",
    "flow_controller": "<flow_controller_descriptor_list><flow_controller_descriptor>"
    "<name>unlimited</name></flow_controller_descriptor></flow_controller_descriptor_list>",
}


def discovery_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """The discovery range to set in an environment, unless it holds the user's own choice."""
    network = choose(NETWORK_VARIABLE, environment.get(NETWORK_VARIABLE) or "localhost", NETWORKS)
    # A sourced ROS sets SUBNET by itself, so that value alone is not a choice.
    if network == "localhost" and environment.get(_RANGE_VARIABLE) in ("OFF", "SYSTEM_DEFAULT"):
        return {}
    return {_RANGE_VARIABLE: network.upper()}


def reaches_other_machines() -> bool:
    """Whether the user has opened the graph to the network, in any of the ways that ROS has."""
    profiles = filter(None, map(os.getenv, (_FAST_DDS_2_VARIABLE, _FAST_DDS_3_VARIABLE)))
    return bool(
        discovery_variables(os.environ) != {_RANGE_VARIABLE: "LOCALHOST"}
        or os.getenv("ROS_STATIC_PEERS")
        or os.getenv("ROS_DISCOVERY_SERVER")
        or not all(Path(path).name.startswith(_PROFILE_PREFIX) for path in profiles)
    )


def limit_discovery() -> None:
    """Set this process's discovery range and Fast DDS profile. Call before `rclpy.init`."""
    from importlib.metadata import version

    os.environ.update(discovery_variables(os.environ))
    profiles = filter(None, map(os.getenv, (_FAST_DDS_2_VARIABLE, _FAST_DDS_3_VARIABLE)))
    if not all(Path(path).name.startswith(_PROFILE_PREFIX) for path in profiles):
        return
    # With LOCALHOST alone, a node still answers any machine that names it as a static peer.
    # A loopback transport takes the node's ports first, which closes them to the network.
    peers = os.getenv("ROS_STATIC_PEERS") or os.getenv("ROS_DISCOVERY_SERVER")
    private = os.environ[_RANGE_VARIABLE] == "LOCALHOST" and not peers
    jazzy = version("rclpy").startswith("7.")
    blanks = (_PRIVATE if private else _OPEN) | (_FAST_DDS_2 if jazzy else _FAST_DDS_3)
    text = string.Template((CONFIG_DIR / "fastdds.xml.in").read_text()).substitute(blanks)
    path = cache_dir() / f"{_PROFILE_PREFIX}{zlib.crc32(text.encode()):08x}.xml"
    if not path.is_file():
        write_text(path, text)
    os.environ[_FAST_DDS_2_VARIABLE if jazzy else _FAST_DDS_3_VARIABLE] = str(path)

"""Who can see and drive the graph: this machine alone, unless the user has chosen otherwise."""

import os
import string
import zlib
from collections.abc import Mapping
from pathlib import Path

from glovetalk_ros.errors import choose
from glovetalk_ros.files import CONFIG_DIR, cache_dir, write_text

NETWORKS = ("localhost", "subnet")
NETWORK_VARIABLE = "GLOVETALK_NETWORK"
_RANGE_VARIABLE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
_FAST_DDS_2_VARIABLE = "FASTRTPS_DEFAULT_PROFILES_FILE"
_FAST_DDS_3_VARIABLE = "FASTDDS_DEFAULT_PROFILES_FILE"
_PROFILE_PREFIX = "glovetalk-dds-"
_LOOPBACK = "<userTransports><transport_id>loopback</transport_id></userTransports>"


def discovery_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """The discovery range to set in an environment, unless it holds the user's own choice."""
    network = choose(NETWORK_VARIABLE, environment.get(NETWORK_VARIABLE) or "localhost", NETWORKS)
    # A sourced ROS sets SUBNET by itself, so that value alone is not a choice.
    if network == "localhost" and environment.get(_RANGE_VARIABLE) in ("OFF", "SYSTEM_DEFAULT"):
        return {}
    return {_RANGE_VARIABLE: network.upper()}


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
    text = string.Template((CONFIG_DIR / "fastdds.xml.in").read_text()).substitute(
        transports=_LOOPBACK if private else "",
        heartbeat_period="heartbeatPeriod" if jazzy else "heartbeat_period",
        heartbeat_ns=100_000_000 if private else 10_000_000,
    )
    path = cache_dir() / f"{_PROFILE_PREFIX}{zlib.crc32(text.encode()):08x}.xml"
    if not path.is_file():
        write_text(path, text)
    os.environ[_FAST_DDS_2_VARIABLE if jazzy else _FAST_DDS_3_VARIABLE] = str(path)

"""Who can see and drive the graph: by default, this account of this machine alone."""

import os
import string
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from tempfile import NamedTemporaryFile

from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import CONFIG_DIR

NETWORKS, NETWORK_VARIABLE = ("localhost", "subnet"), "GLOVETALK_NETWORK"
ACCOUNTS, ACCOUNTS_VARIABLE = ("own", "all"), "GLOVETALK_ACCOUNTS"
_RANGE_VARIABLE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
_PROFILE_VARIABLES = {2: "FASTRTPS_DEFAULT_PROFILES_FILE", 3: "FASTDDS_DEFAULT_PROFILES_FILE"}
_PEER_VARIABLES = ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER")
_HIGHEST_DOMAIN = 232

# The blanks in config/fastdds.xml.in, by Fast DDS's version.
_DIALECTS = {
    2: {
        "heartbeat_period": "heartbeatPeriod",
        "flow_controller": "<throughputController><bytesPerPeriod>100000000</bytesPerPeriod>"
        "<periodMillisecs>100</periodMillisecs></throughputController>",
    },
    3: {
        "heartbeat_period": "heartbeat_period",
        "flow_controller": "<flow_controller_descriptor_list><flow_controller_descriptor>"
        "<name>unlimited</name></flow_controller_descriptor></flow_controller_descriptor_list>",
    },
}


def domain_id() -> int:
    text = os.getenv("ROS_DOMAIN_ID", "").strip() or "0"
    if not text.isdecimal() or int(text) > _HIGHEST_DOMAIN:
        raise GloveTalkError(f"ROS_DOMAIN_ID must be from 0 to {_HIGHEST_DOMAIN}, not {text!r}")
    return int(text)


def discovery_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """The discovery range to set in an environment, unless it holds the user's own choice."""
    network = choose(NETWORK_VARIABLE, environment.get(NETWORK_VARIABLE) or "localhost", NETWORKS)
    # A sourced ROS sets SUBNET by itself, so that value alone is not a choice.
    if network == "localhost" and environment.get(_RANGE_VARIABLE) in ("OFF", "SYSTEM_DEFAULT"):
        return {}
    return {_RANGE_VARIABLE: network.upper()}


def reaches_other_machines() -> bool:
    """Whether the user has opened the graph to the network, in any of the ways that ROS has."""
    chosen = any(map(os.getenv, (*_PEER_VARIABLES, *_PROFILE_VARIABLES.values())))
    return chosen or discovery_variables(os.environ) != {_RANGE_VARIABLE: "LOCALHOST"}


def admits_every_account() -> bool:
    return choose(ACCOUNTS_VARIABLE, os.getenv(ACCOUNTS_VARIABLE) or "own", ACCOUNTS) == "all"


@contextmanager
def fast_dds_settings(version: int, private_ports: tuple[int, int] | None) -> Iterator[None]:
    """Start ROS and make the first node in here. A profile of the user's own is left alone.

    `private_ports` are where to announce and where to listen, on loopback and nowhere else.
    """
    if any(map(os.getenv, _PROFILE_VARIABLES.values())):
        yield
        return
    template = string.Template((CONFIG_DIR / "fastdds.xml.in").read_text())
    reach = _private_blanks(*private_ports) if private_ports else _open_blanks()
    usual_range = os.environ[_RANGE_VARIABLE]
    # Fast DDS carries on wide open if it cannot read a profile, so none is kept to go bad.
    with NamedTemporaryFile("w", prefix="glovetalk-dds-", suffix=".xml") as profile:
        print(template.substitute(reach | _DIALECTS[version]), file=profile, flush=True)
        os.environ[_PROFILE_VARIABLES[version]] = profile.name
        if private_ports:  # LOCALHOST would add shared memory, which every account can read
            os.environ[_RANGE_VARIABLE] = "SYSTEM_DEFAULT"
        try:
            yield
        finally:
            del os.environ[_PROFILE_VARIABLES[version]]
            os.environ[_RANGE_VARIABLE] = usual_range


def _open_blanks() -> dict[str, str]:
    return {
        "transports": "",
        "listen": _locator("0.0.0.0", 0),
        "discover": "",
        "heartbeat_ns": "10000000",
    }


def _private_blanks(announce_port: int, listen_port: int) -> dict[str, str]:
    listen, announce = _locator("127.0.0.1", listen_port), _locator("127.0.0.1", announce_port)
    return {
        "transports": "<userTransports><transport_id>loopback</transport_id></userTransports>"
        "<useBuiltinTransports>false</useBuiltinTransports>",
        "listen": _locator("127.0.0.1", listen_port + 1),
        "discover": f"<metatrafficUnicastLocatorList>{listen}</metatrafficUnicastLocatorList>"
        f"<initialPeersList>{announce}</initialPeersList>",
        "heartbeat_ns": "100000000",
    }


def _locator(address: str, port: int) -> str:
    return f"<locator><udpv4><address>{address}</address><port>{port}</port></udpv4></locator>"

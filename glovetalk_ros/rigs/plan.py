"""From a rig to the list of processes that `glovetalk up` and the launch file both start."""

import os
import re
import signal
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glovetalk_ros.rigs.keys import (
    DRIVERS,
    KEYS,
    PERFORMERS,
    PORT_DRIVERS,
    SERIAL_DRIVERS,
    SLOT_KEYS,
)
from glovetalk_ros.rigs.launcher_link import LauncherLink
from glovetalk_ros.rigs.rig import Rig
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.parameters import convert
from glovetalk_ros.transport.discovery import NETWORK_VARIABLE, discovery_variables

# Exit statuses that say that a node was stopped from outside, and nothing about its settings.
_STOPPED = (0, -signal.SIGTERM, -signal.SIGKILL)


@dataclass(frozen=True)
class NodePlan:
    name: str
    module: str  # in `glovetalk_ros.nodes`, which is also its name for `ros2 run`
    namespace: str
    parameters: dict[str, Any]
    launcher: LauncherLink
    environment: dict[str, str]  # to add to the launcher's own

    def ends_rig(self, status: int) -> bool:
        """Whether this exit ends the whole graph. After any other, the node is started again."""
        if not self.launcher.started:
            return status not in _STOPPED
        return status == 0 and self.module in PERFORMERS and not self.parameters["repeat"]


def plan_nodes(rig: Rig, scratch: Path) -> list[NodePlan]:
    """Write each node's parameters in `scratch`, a private directory that outlives the nodes."""
    namespace = checked_namespace(str(rig.keys.get("namespace", "")))
    environment = _environment(rig)
    nodes = _voice_nodes(rig) | _input_nodes(rig, scratch) | _recorder(rig)
    if rig.keys.keys() & {"console_port", "console_phone"} or "console" in nodes:
        given = {key: rig.keys.get(f"console_{key}") for key in ("port", "phone")}
        console = {key: value for key, value in given.items() if value is not None}
        nodes["console"] = {"slots": [], **nodes.get("console", {}), **console}
    if not nodes:
        raise GloveTalkError("drivers_only leaves nothing to start: every slot is none")

    plans = []
    for name, own in nodes.items():
        module = name.partition("_")[0]
        keyed = {key: value for key, value in rig.keys.items() if module in KEYS[key].nodes}
        parameters = rig.parameters.get(module, {}) | keyed | own
        if module in PERFORMERS:
            listeners = ["mapper", "synthesizer", *nodes.keys() & {"recorder"}]
            parameters.setdefault("wait_for", listeners)
            # With a player at some of the slots, there is no telling when they have finished.
            alone = all(rig.keys.get(slot) == "sim" for slot in SLOT_KEYS)
            parameters["repeat"] = convert("repeat", parameters.get("repeat", not alone), True)
        launcher = LauncherLink(scratch / f"{name}.yaml", os.getpid())
        launcher.write(parameters)
        variables = environment | launcher.variables
        plans.append(NodePlan(name, module, namespace, parameters, launcher, variables))
    return plans


def _voice_nodes(rig: Rig) -> dict[str, dict[str, Any]]:
    if rig.keys.get("drivers_only"):
        return {}
    return {"synthesizer": {}, "mapper": {"rig": rig.to_yaml()}, "assistant": {}}


def _input_nodes(rig: Rig, scratch: Path) -> dict[str, dict[str, Any]]:
    slots_of: dict[str, list[str]] = defaultdict(list)
    for slot in DRIVERS:
        driver = str(rig.keys.get(slot, "none"))
        if f"{slot}_port" in rig.keys and driver not in (*PORT_DRIVERS, "sim", "console", "none"):
            raise GloveTalkError(f"{slot}_port was given, but the {driver} driver has no port")
        if driver != "none":
            slots_of["simulator" if driver == "sim" else driver].append(slot)
    if rig.keys.get("emulate"):
        return _emulated_nodes(slots_of, scratch)
    nodes: dict[str, dict[str, Any]] = {}
    for driver, slots in slots_of.items():
        keys = [f"{slot}_port" for slot in slots if driver in PORT_DRIVERS]
        ports = {rig.keys[key] for key in keys if key in rig.keys}
        if len(ports) <= 1:
            nodes[driver] = {"slots": slots, **{"port": port for port in ports}}  # noqa: B035
            continue
        for slot, key in zip(slots, keys, strict=True):
            if key not in rig.keys:
                raise GloveTalkError(f"{driver} was given several ports, so {key} is needed too")
            nodes[f"{driver}_{slot}"] = {"slots": [slot], "port": rig.keys[key]}
    return nodes


def _emulated_nodes(slots_of: dict[str, list[str]], scratch: Path) -> dict[str, dict[str, Any]]:
    """Serial drivers get emulated ports. The emulator stands in for other devices directly."""
    nodes: dict[str, dict[str, Any]] = {}
    emulator: dict[str, list[str]] = {"drivers": [], "ports": [], "slots": []}
    for driver, slots in slots_of.items():
        if driver in SERIAL_DRIVERS:
            nodes[driver] = {"slots": slots, "port": str(scratch / driver)}
            emulator["drivers"].append(driver)
            emulator["ports"].append(nodes[driver]["port"])
        elif driver in ("console", "roll"):
            nodes[driver] = {"slots": slots}
        else:
            emulator["slots"] += [slot for slot in slots if slot in SLOT_KEYS]
    return {"emulator": emulator, **nodes} if any(emulator.values()) else nodes


def _recorder(rig: Rig) -> dict[str, dict[str, Any]]:
    if "record" not in rig.keys:
        return {}
    directory = Path(str(rig.keys["record"])).expanduser()
    if directory.exists():
        raise GloveTalkError(f"record: {directory} already exists, and is never overwritten")
    return {"recorder": {"directory": str(directory), "numbered": True}}


def checked_namespace(name: str) -> str:
    if not re.fullmatch(r"/?([A-Za-z_]\w*(/|$))*", name, re.ASCII) or "__" in name:
        raise GloveTalkError(
            f"namespace {name!r} must be letters, digits and single underscores, not starting "
            "with a digit, with / between its parts"
        )
    return "/" + name.strip("/")


def _environment(rig: Rig) -> dict[str, str]:
    chosen = {NETWORK_VARIABLE: str(rig.keys["network"])} if "network" in rig.keys else {}
    return {
        **chosen,
        **discovery_variables({**os.environ, **chosen}),
        # No node's matrices are large, and OpenBLAS's idle threads spin at start-up.
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONUNBUFFERED": "1",
    }

"""From a rig to the list of processes that `glovetalk up` and the launch file both start."""

import os
import signal
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glovetalk_ros.rigs import microphone
from glovetalk_ros.rigs.drivers import SLOTS, SOURCES, installed_drivers
from glovetalk_ros.rigs.keys import NO_DEVICE, PERFORMERS
from glovetalk_ros.rigs.launcher_link import LauncherLink
from glovetalk_ros.rigs.rig import Rig
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.parameters import convert
from glovetalk_ros.transport.discovery import (
    ACCOUNTS_VARIABLE,
    NETWORK_VARIABLE,
    discovery_variables,
)

EMULATED_DRIVERS = ("cyberglove", "lucidgloves", "polhemus", "firmata")
_STAND_INS = ("gamepad", "midi", "sim")  # their hands are made from the profile

Nodes = dict[str, dict[str, Any]]  # the parameters that the plan itself decides, by node's name


@dataclass(frozen=True)
class NodePlan:
    name: str
    module: str
    namespace: str
    parameters: dict[str, Any]
    launcher: LauncherLink
    environment: dict[str, str]  # to add to the launcher's own
    plays_once: bool  # so its success is no reason to start it again
    plays_alone: bool  # so nothing is left to hear after it

    def is_finished(self, status: int) -> bool:
        return status == 0 and self.plays_once and self.launcher.started

    def ends_rig(self, status: int) -> bool:
        """Whether this exit ends the whole graph. If it is not finished either, it is restarted."""
        if not self.launcher.started:
            # Being stopped from outside says nothing about its settings.
            return status not in (0, -signal.SIGTERM, -signal.SIGKILL)
        return self.is_finished(status) and self.plays_alone


def plan_nodes(rig: Rig, scratch: Path) -> list[NodePlan]:
    """Write each node's parameters in `scratch`, a private directory that outlives the nodes."""
    environment = _environment(rig)
    if rig.keys.get("microphone"):
        environment["PULSE_SINK"] = microphone.sink_name(rig)
    inputs = _input_nodes(rig, scratch) | _console(rig)
    nodes = _voice_nodes(rig) | inputs | _take_nodes(rig)
    if rig.keys.get("visualize"):
        nodes["visualizer"] = {}
    if not nodes:
        raise GloveTalkError("drivers_only leaves nothing to start: every slot is none")

    plans = []
    for name, own in nodes.items():
        kind = own.pop("kind", name)
        parameters = rig.parameters_of(kind) | own
        if "use_sim_time" in rig.keys:
            parameters.setdefault("use_sim_time", rig.keys["use_sim_time"])
        if kind in (*PERFORMERS, "player"):
            listeners = ["synthesizer", *nodes.keys() & {"recorder"}]
            # To wait for the mapper is to wait until it hears all four inputs.
            parameters.setdefault("wait_for", ["mapper"] * (kind in PERFORMERS) + listeners)
        if kind in PERFORMERS:
            if parameters.get("text") == "":
                raise GloveTalkError("text is empty, so there is nothing to say")
            if "synthesizer" not in nodes:  # the voice may be a file on the other machine
                parameters.pop("voice", None)
            # With a player at some of the slots, there is no telling when they have finished.
            alone = all(rig.keys.get(slot) == "sim" for slot in SLOTS)
            parameters["repeat"] = convert("repeat", parameters.get("repeat", not alone), True)
        launcher = LauncherLink(scratch / f"{name}.yaml", os.getpid())
        launcher.write(parameters, rig.shared)
        driver = installed_drivers().get(kind)
        plans.append(
            NodePlan(
                name,
                driver.module if driver else f"glovetalk_ros.nodes.{kind}",
                rig.namespace,
                parameters,
                launcher,
                environment | launcher.variables,
                plays_once=kind == "player" or (kind in PERFORMERS and not parameters["repeat"]),
                plays_alone=kind != "player" or not inputs,
            )
        )
    return plans


def _voice_nodes(rig: Rig) -> Nodes:
    if rig.keys.get("drivers_only"):
        if rig.keys.get("microphone"):
            raise GloveTalkError("microphone needs the voice, which drivers_only leaves out")
        return {}
    synthesizer: dict[str, Any] = {"console": True} if rig.has_console else {}
    if rig.keys.get("microphone"):
        synthesizer = microphone.synthesizer_parameters(rig)
    return {"synthesizer": synthesizer, "mapper": {"rig": rig.to_yaml()}, "assistant": {}}


def _console(rig: Rig) -> Nodes:
    given = {key: rig.keys.get(f"console_{key}") for key in ("port", "phone")}
    parameters: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    slots = [slot for slot in SLOTS if rig.keys.get(slot) == "console"]
    if stand_ins := [slot for slot in SLOTS if rig.keys.get(slot) in _STAND_INS]:
        parameters["stand_ins"] = stand_ins
    return {"console": {"slots": slots, **parameters}} if rig.has_console else {}


def _input_nodes(rig: Rig, scratch: Path) -> Nodes:
    with_ports = {name for name, driver in installed_drivers().items() if driver.has_port}
    slots_of: dict[str, list[str]] = defaultdict(list)
    for slot in SOURCES:
        driver = str(rig.keys.get(slot, "none"))
        if f"{slot}_port" in rig.keys and driver not in (*with_ports, *NO_DEVICE):
            raise GloveTalkError(f"{slot}_port was given, but the {driver} driver has no port")
        if driver not in ("none", "console"):
            slots_of["simulator" if driver == "sim" else driver].append(slot)
    if rig.keys.get("emulate"):
        return _emulated_nodes(slots_of, scratch)
    nodes: Nodes = {}
    for driver, slots in slots_of.items():
        keys = [f"{slot}_port" for slot in slots if driver in with_ports]
        ports = {rig.keys[key] for key in keys if key in rig.keys}
        if len(ports) <= 1:
            nodes[driver] = {"slots": slots, **{"port": port for port in ports}}  # noqa: B035
            continue
        for slot, key in zip(slots, keys, strict=True):
            if key not in rig.keys:
                raise GloveTalkError(f"{driver} was given several ports, so {key} is needed too")
            nodes[f"{driver}_{slot}"] = {"kind": driver, "slots": [slot], "port": rig.keys[key]}
    return nodes


def _emulated_nodes(slots_of: dict[str, list[str]], scratch: Path) -> Nodes:
    """Serial drivers get emulated ports. The emulator stands in for other devices directly."""
    nodes: Nodes = {}
    emulator: dict[str, list[str]] = {"drivers": [], "ports": [], "slots": []}
    for driver, slots in slots_of.items():
        if driver in EMULATED_DRIVERS:
            nodes[driver] = {"slots": slots, "port": str(scratch / driver)}
            emulator["drivers"].append(driver)
            emulator["ports"].append(nodes[driver]["port"])
        elif driver == "roll":
            nodes[driver] = {"slots": slots}
        else:
            emulator["slots"] += [slot for slot in slots if slot in SLOTS]
    return {"emulator": emulator, **nodes} if any(emulator.values()) else nodes


def _take_nodes(rig: Rig) -> Nodes:
    nodes: Nodes = {}
    if "record" in rig.keys:
        directory = Path(str(rig.keys["record"])).expanduser()
        if os.path.lexists(directory):
            raise GloveTalkError(f"record: {directory} already exists, and is never overwritten")
        nodes["recorder"] = {"directory": str(directory), "numbered": True}
    if "bag" in rig.keys:
        nodes["player"] = {"directory": rig.keys["bag"]}
    return nodes


def _environment(rig: Rig) -> dict[str, str]:
    variables = {"network": NETWORK_VARIABLE, "accounts": ACCOUNTS_VARIABLE}
    chosen = {name: str(rig.keys[key]) for key, name in variables.items() if key in rig.keys}
    return {
        **chosen,
        **discovery_variables({**os.environ, **chosen}),
        # No node's matrices are large, and OpenBLAS's idle threads spin at start-up.
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONUNBUFFERED": "1",
    }

"""`glovetalk doctor`: what works, what does not, and what to do about it."""

import argparse
import os
from collections.abc import Iterator

from glovetalk_ros.doctor.finding import Finding, Verdict
from glovetalk_ros.support.errors import GloveTalkError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--namespace", default="", help="of the running graph to check")
    parser.add_argument(
        "--output", default="", help="part of the name of the sound device to check"
    )


def run(arguments: argparse.Namespace) -> int:
    from glovetalk_ros.doctor import machine

    sections = {
        "Sound": machine.sound(arguments.output),
        "Serial ports": machine.serial_ports(),
        "Camera": machine.cameras(),
        "Gamepad": machine.gamepads(),
        "MIDI": machine.midi_inputs(),
        "ROS": _ros(arguments.namespace),
    }
    failed = False
    for title, findings in sections.items():
        print(title, flush=True)
        try:
            for finding in findings:
                _show(finding)
                failed |= finding.verdict is Verdict.FAILURE
        except GloveTalkError as error:
            _show(Finding(Verdict.FAILURE, str(error)))
            failed = True
    return int(failed)


def _show(finding: Finding) -> None:
    # Names come from devices and other nodes, and must not be able to steer the terminal.
    text = "".join(each if each.isprintable() else " " for each in finding.text)
    print(f"  {finding.verdict.value:4}  {text}", flush=True)
    if finding.remedy:
        print(f"        -> {finding.remedy}", flush=True)


def _ros(namespace: str) -> Iterator[Finding]:
    from glovetalk_ros.doctor.graph import judge

    try:
        from glovetalk_ros.nodes.doctor import survey_graph
    except ImportError as error:
        remedy = 'build and source your ROS workspace, or run pip install ".[ros]" in the checkout'
        yield Finding(Verdict.FAILURE, f"ROS 2 or our messages cannot be loaded: {error}", remedy)
        return
    survey = survey_graph(namespace)
    domain = os.environ.get("ROS_DOMAIN_ID") or "0"
    reach = os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"].lower()
    yield Finding(Verdict.OK, f"ROS 2 runs, in domain {domain}, with discovery range {reach}")
    yield from judge(survey)

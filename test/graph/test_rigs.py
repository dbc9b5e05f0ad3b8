"""From a rig and its keys to the nodes that start."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.cli import main
from glovetalk_ros.console.remembered import settings_file
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.rigs.launcher_link import LauncherLink
from glovetalk_ros.rigs.plan import plan_nodes
from glovetalk_ros.rigs.rig import load_rig
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import config_names, data_dir
from glovetalk_ros.support.parameters import convert
from glovetalk_ros.transport.discovery import discovery_variables
from test.live.graph import ROOT

VOICE = {"mapper", "synthesizer", "assistant"}


@pytest.fixture
def plan(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    def plan(rig, **keys):
        return {node.name: node for node in plan_nodes(load_rig(str(rig), keys), tmp_path)}

    return plan


@pytest.mark.parametrize("rig", sorted({*config_names("rigs")} - {"external"}))
def test_each_slot_of_a_rig_has_one_node_that_exists(plan, rig):
    nodes = plan(rig).values()
    filled = [
        slot for node in nodes for slot in node.parameters.get("slots", []) if slot != "pitch"
    ]
    assert sorted(filled) == sorted(SLOTS)
    assert all((ROOT / f"{node.module.replace('.', '/')}.py").is_file() for node in nodes)


def test_slots_are_swapped_one_by_one(plan):
    assert plan("external").keys() == VOICE
    nodes = plan("paper", glove="Webcam", pedal="console", tracker_port="/dev/tracker")
    assert nodes.keys() - VOICE == {"webcam", "polhemus", "firmata", "console"}
    assert nodes["webcam"].parameters == {"slots": ["glove"]}
    assert nodes["polhemus"].parameters["port"] == "/dev/tracker"
    assert nodes["firmata"].parameters == {"slots": ["contacts"], "port": "/dev/ttyACM0"}


def test_a_simulator_follows_the_voice_only_on_the_machine_that_has_it(plan):
    assert plan("demo", voice="mine")["simulator"].parameters["voice"] == "mine"
    assert "voice" not in plan("demo", voice="mine", drivers_only="true")["simulator"].parameters


def test_two_ports_make_two_drivers(plan):
    nodes = plan("paper", contacts_port="/dev/a", pedal_port="/dev/b")
    assert nodes["firmata_contacts"].parameters == {"slots": ["contacts"], "port": "/dev/a"}
    assert nodes["firmata_pedal"].parameters == {"slots": ["pedal"], "port": "/dev/b"}


def test_emulation_never_touches_a_real_port(plan, tmp_path):
    nodes = plan("diy", emulate="true", glove_port="/dev/ttyUSB0")
    emulator = nodes["emulator"].parameters
    assert emulator["slots"] == ["tracker"]
    assert emulator["ports"] == [nodes[name].parameters["port"] for name in emulator["drivers"]]
    assert all(port.startswith(str(tmp_path)) for port in emulator["ports"])


def test_only_a_finished_text_or_a_failed_start_ends_the_rig(plan):
    nodes = plan("demo")
    assert nodes["mapper"].ends_rig(2)
    assert not nodes["mapper"].ends_rig(-9)
    for node in nodes.values():
        node.launcher.mark_started()
    assert [name for name, node in nodes.items() if node.ends_rig(0)] == ["simulator"]
    assert not any(node.ends_rig(1) for node in nodes.values())
    assert not plan("external", glove="sim")["simulator"].ends_rig(0)


def test_the_stored_rig_starts_the_same_graph(plan, tmp_path):
    first = plan("diy", pitch="midi", quantize="yes", **{"mapper.scale": "off"})
    stored = tmp_path / "stored.yml"
    stored.write_text(first["mapper"].parameters["rig"])
    assert {name: node.parameters for name, node in plan(stored).items()} == {
        name: node.parameters for name, node in first.items()
    }


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["papr"], ["papr", "paper, webcam"]),
        (["demo", "glvoe:=sim"], ["glvoe", "glove, tracker"]),
        (["demo", "glove:=polhemus"], ["glove", "polhemus", "cyberglove, gamepad"]),
        (["demo", "emulate:=maybe"], ["emulate", "maybe", "true"]),
        (["demo", "console_port:=http"], ["console_port", "http"]),
        (["demo", "network:=wifi"], ["wifi", "localhost, subnet"]),
        (["demo", "namespace:=2nd"], ["namespace", "2nd"]),
        (["demo", "maper.muted:=true"], ["maper", "mapper"]),
        (["demo", "text=hello"], ["text=hello", "key:=value"]),
        (["demo", "record:=."], ["already exists"]),
        (["gamepad", "glove_port:=/dev/x"], ["glove_port", "gamepad"]),
        (["demo", "text:="], ["text is empty"]),
        (["paper", "emulate:=true", "emulator.text:="], ["text is empty"]),
        (["demo", "text:=caf\udce9"], ["text is not UTF-8"]),
        (["microphone:=true", "output:=USB"], ["microphone", "output:=USB"]),
        (["absent.yaml"], ["absent.yaml", "No such file"]),
    ],
)
def test_mistakes_are_refused_by_name(capsys, words, named):
    assert main(["up", *words]) == 1
    error = capsys.readouterr().err
    assert all(text in error for text in named), error


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("version: 2", "version 2"),
        ("nodes: [mapper]", "nodes"),
        ("glove: [a, b]", "glove"),
        ("text: [HH AY1]", "in quotes"),
        ("nodes: {mapper: {muted: true}}\nNodes: {}", "twice"),
        ("nodes: {mapper: {muted: true, Muted: false}}", "twice"),
        ("nodes: {mapper: {muted: true}}\nmapper.muted: false", "twice"),
    ],
)
def test_a_bad_rig_file_is_refused(plan, tmp_path, text, named):
    (tmp_path / "rig.yml").write_text(text)
    with pytest.raises(GloveTalkError, match=f"rig.yml.*{named}"):
        plan(tmp_path / "rig.yml")


@pytest.mark.parametrize("text", ["No", "9:05", "2024-13-45", "010", "1.50", "null", "1e3", "0x10"])
def test_a_rig_is_read_as_written(plan, tmp_path, text):
    path = tmp_path / "rig.yml"
    for content in (f"text: {text}\nvoice: ~", f"nodes:\n  simulator:\n    text: {text}"):
        path.write_text(f"glove: sim\n{content}")
        nodes = plan(path)
        assert nodes["simulator"].launcher.read()["text"] == text
        assert "text" not in nodes["mapper"].parameters["rig"]
        assert nodes["synthesizer"].parameters == {}


def test_ros_reads_each_value_as_the_rig_wrote_it(graph, tmp_path):
    texts = ["No", "010", "1e3", " a\x85b\u2028\x7f\t", "\"'\\ #: é👋", ""]
    link = LauncherLink(tmp_path / "own.yaml", 0)
    link.write({"texts": texts, "text": "off", "use_sim_time": "yes"}, shared={"pace": "2"})
    link.write({**link.read(), "muted": True})
    empty = LauncherLink(tmp_path / "empty.yaml", 0)
    empty.write({}, shared={})
    parent = tmp_path / "parent.yaml"
    parent.write_text("/**: {ros__parameters: {a: 1}}\n/n: {ros__parameters: {muted: false}}")
    code = (
        "import json, rclpy; rclpy.init();"
        "node = rclpy.create_node('n', automatically_declare_parameters_from_overrides=True);"
        "print(json.dumps({k: v.value for k, v in node.get_parameters_by_prefix('').items()}))"
    )
    files = [word for path in (parent, link.path, empty.path) for word in ("--params-file", path)]
    private = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
    node = graph.start(sys.executable, "-c", code, "--ros-args", *files, env=private)
    wanted = {"texts": texts, "text": "off", "use_sim_time": True, "pace": "2", "muted": True}
    read = json.loads(node.wait_for_line("texts"))
    assert {name: read[name] for name in wanted} == wanted


def test_a_parameters_file_lies_between_the_rig_and_the_command_line(plan, tmp_path):
    path = tmp_path / "params.yml"
    path.write_text(
        """
/**: {ros__parameters: {use_sim_time: true, profile: anna, wheel_m: 0.1}}
lucidgloves: {ros__parameters: {port: /dev/mine, baud: 9600}}
left: {mapper: {ros__parameters: {scale: off, quantize: true}}}
/right/mapper: {ros__parameters: {muted: true}}
/**/synthesizer: {ros__parameters: {voice: lower}}
/camera: {ros__parameters: {limits: {fps: 30}}}
"""
    )
    nodes = plan("diy", params_file=str(path), namespace="left", voice="higher")
    assert nodes["lucidgloves"].parameters["port"] == "/dev/mine"
    assert nodes["synthesizer"].parameters == {"voice": "higher"}
    del nodes["mapper"].parameters["rig"]
    assert nodes["mapper"].parameters == {"profile": "anna", "scale": "off", "quantize": "true"}
    assert nodes["firmata"].launcher.read("/**") == {"use_sim_time": True, "wheel_m": "0.1"}
    path.write_text("mapper: {muted: true}")
    with pytest.raises(GloveTalkError, match=r"params\.yml: mapper/muted .* 'ros__parameters:'"):
        plan("diy", params_file=str(path))


def test_the_consoles_choices_yield_to_all_that_the_user_writes(plan, tmp_path):
    with settings_file(data_dir()).changing() as chosen:
        chosen.update(voice="lower", scale="C major", profile="since removed")
    (tmp_path / "mine.yml").write_text("glove: console\nvoice: loud")

    def voice(rig, **keys):
        return plan(rig, **keys)["synthesizer"].parameters.get("voice")

    assert voice("console") == voice("diy", console_port="0") == "lower"
    assert voice("console", voice="higher") == "higher"
    assert voice(tmp_path / "mine.yml") == "loud"
    assert voice("diy") is None
    mapper = plan("diy", console_port="0")["mapper"].parameters
    assert (mapper["scale"], mapper["profile"]) == ("C major", "five-finger")


def test_the_later_of_a_key_and_a_parameter_wins(plan):
    assert plan("diy", **{"mapper.profile": "anna"})["mapper"].parameters["profile"] == "anna"
    both = {"mapper.profile": "anna", "profile": "ben"}
    assert plan("diy", **both)["mapper"].parameters["profile"] == "ben"


def test_a_bag_replaces_the_simulated_player_and_is_played_once(plan):
    alone, beside = plan("demo", bag="take"), plan("console", bag="take")
    assert alone.keys() == VOICE | {"player"}
    alone["player"].launcher.mark_started()
    assert alone["player"].ends_rig(0)
    assert beside["player"].is_finished(0)
    assert not beside["player"].ends_rig(0)


@settings(derandomize=True, deadline=None)
@given(
    value=st.one_of(st.text(), st.floats(), st.booleans(), st.none(), st.lists(st.integers())),
    like=st.sampled_from([True, 0, 0.0, "", [], [0]]),
)
def test_any_value_is_converted_or_refused(value, like):
    try:
        converted = convert("key", value, like)
    except GloveTalkError:
        return
    assert type(converted) is type(like)


@pytest.mark.parametrize(
    ("environment", "chosen"),
    [
        ({}, "LOCALHOST"),
        ({"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET"}, "LOCALHOST"),
        ({"ROS_AUTOMATIC_DISCOVERY_RANGE": "OFF"}, "OFF"),
        ({"GLOVETALK_NETWORK": "Subnet"}, "SUBNET"),
    ],
)
def test_discovery_stays_on_this_machine_unless_chosen(environment, chosen):
    result = environment | discovery_variables(environment)
    assert result["ROS_AUTOMATIC_DISCOVERY_RANGE"] == chosen


def test_a_built_in_profile_chosen_in_the_console_does_not_replace_a_devices_own():
    with settings_file(data_dir()).changing() as chosen:
        chosen["profile"] = "webcam"
    assert load_rig("console", {}).keys["profile"] == "webcam"
    assert load_rig("diy", {"console_port": "0"}).keys["profile"] == "five-finger"


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "glovetalk_ros", "--help"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "render" in result.stdout
    assert not any(module in result.stderr for module in ("numpy", "numba", "rclpy"))

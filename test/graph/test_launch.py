"""`ros2 launch`, `ros2 run` and `ros2 bag`, where they are installed."""

import importlib.util
import os
import signal

import psutil
import pytest

from glovetalk_ros.cli import main
from test.live.audio import GrowingAudio, sounding
from test.live.waiting import wait_for

pytest.importorskip("launch_ros")
LAUNCH = ("ros2", "launch", "glovetalk", "glovetalk.launch.py")


def test_the_demo_speaks_and_ends(graph):
    assert graph.start(*LAUNCH, "rig:=demo", "text:=one, two", f"output:={graph.wav}").wait() == 0
    assert sounding(graph.audio.samples()).sum() > 30


def test_a_killed_node_is_restarted_and_ctrl_c_ends_all(graph):
    launch = graph.start(*LAUNCH, "rig:=external", "namespace:=left", f"output:={graph.wav}")
    graph.outsider("left").play()
    graph.audio.wait_for_sound()
    os.kill(launch.pid_of("mapper"), signal.SIGKILL)
    graph.audio.wait_for_silence(0.1)
    graph.audio.wait_for_sound()
    nodes = psutil.Process(launch.pid).children()
    launch.interrupt(timeout_s=2)
    assert not any(node.is_running() for node in nodes)
    assert "Traceback" not in launch.output


@pytest.mark.parametrize(("setting", "named"), [("glvoe:=sim", "glove"), ("voice:=x", "breathy")])
def test_mistakes_are_refused_by_name(graph, setting, named):
    launch = graph.start(*LAUNCH, "rig:=external", "output:=none", setting)
    assert launch.wait() != 0
    assert named in launch.output


def test_one_node_runs_by_itself(graph):
    graph.start("ros2", "run", "glovetalk", "mapper")
    graph.outsider().health("mapper", "nothing has arrived")


def test_a_parent_keeps_its_arguments_and_its_clock_and_outlives_the_demo(graph):
    from rcl_interfaces.srv import GetParameters

    parent = graph.directory / "parent.launch.xml"
    parent.write_text(
        f"""<launch>
  <arg name="robot" default="arm"/>
  <set_parameter name="use_sim_time" value="true"/>
  <executable cmd="sleep 600"/>
  <group>
    <push_ros_namespace namespace="left"/>
    <include file="$(find-pkg-share glovetalk)/launch/glovetalk.launch.py">
      <arg name="text" value="one, two, three, four, five"/>
      <arg name="output" value="{graph.wav}"/>
    </include>
  </group>
</launch>"""
    )
    launch = graph.start("ros2", "launch", parent)
    request = GetParameters.Request(names=["use_sim_time"])
    answer = graph.outsider("left").call(GetParameters, "mapper/get_parameters", request)
    assert answer.values[0].bool_value
    wait_for(lambda: not launch.nodes(), "the demo to end")
    assert sounding(graph.audio.samples()).sum() > 100
    assert [child.name() for child in psutil.Process(launch.pid).children()] == ["sleep"]


def test_the_arguments_show_their_choices(graph):
    shown = graph.start(*LAUNCH, "--show-args")
    assert shown.wait() == 0
    assert all(name in shown.output for name in ("polhemus", "subnet", "external"))


def test_a_missing_library_is_named_without_a_traceback(graph):
    (graph.directory / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    path = {"PYTHONPATH": f"{graph.directory}:{graph.env['PYTHONPATH']}"}
    launch = graph.start(*LAUNCH, "output:=none", env=path)
    assert launch.wait() != 0
    assert "lacks a library" in launch.output
    assert "Traceback" not in launch.output


@pytest.mark.skipif(not importlib.util.find_spec("ros2bag"), reason="ros2 bag is not installed")
def test_ros_plays_the_whole_of_a_short_take(graph):
    take = graph.directory / "take"
    assert main(["say", "no", "--bag", str(take), "-o", str(graph.directory / "no.wav")]) == 0
    graph.up("external")
    graph.outsider().health("synthesizer", "playing")
    private = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
    assert graph.start("ros2", "bag", "play", take, env=private).wait() == 0
    graph.audio.wait_for_silence()
    said = sounding(GrowingAudio(graph.directory / "no.wav").samples()).sum()
    assert sounding(graph.audio.samples()).sum() == pytest.approx(said, abs=10)

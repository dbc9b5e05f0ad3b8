"""`ros2 launch` and `ros2 run`, where they are installed."""

import os
import signal

import psutil
import pytest

from test.live.audio import sounding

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

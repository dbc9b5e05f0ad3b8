import pytest

from glovetalk_ros.profiles import load_profile
from test.live.waiting import wait_for
from test.profiles.hands import saved, simulated
from test.profiles.newcomer import Newcomer
from test.profiles.terminal import obey, wearing

pytest.importorskip("rclpy")


def test_a_captured_shape_reaches_the_running_mapper(graph, command):
    from glovetalk.msg import MapperState

    newcomer = Newcomer()
    graph.up("external")
    with wearing(graph, newcomer) as outsider:
        states = outsider.listen("mapper/state", MapperState)
        outsider.health("assistant")
        words = ("capture", "vowel", "SH", "--takes", 1, "--profile", "me.json")
        output = obey(graph, newcomer, *words, answers=["", "r"])
        assert output.count("[red]") == 3
        assert "cannot be played" not in output
        assert load_profile("me.json").examples.repetition_count("SH") == 1

        states.clear()
        newcomer.pedal = newcomer.pedal_down
        wait_for(lambda: [state.sound for state in states[-50:]] == ["SH"] * 50, "the new SH")

        outsider.play(joint_names=[f"other_{index}" for index in range(22)])
        command("train", "--examples", saved(simulated()), "--profile", "other")
        using = graph.run("profiles", "use", "other")
        assert using.wait() == 1
        assert "glove lacks: thumb_rotation" in using.output

"""What ROS's own tools expect of a node: typed parameters, simulated time and a log."""

import subprocess
import sys

import pytest
import yaml

from test.live.waiting import wait_for

messages = pytest.importorskip("glovetalk.msg")


def test_importing_the_nodes_leaves_the_garbage_collector_alone():
    program = (
        "import gc; before = gc.get_threshold(), gc.isenabled();"
        "import glovetalk_ros.nodes.run, glovetalk_ros.nodes.runtime.base;"
        "assert (gc.get_threshold(), gc.isenabled()) == before"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_parameters_simulated_time_and_the_log(graph):
    from rcl_interfaces import srv
    from rcl_interfaces.msg import Log, ParameterType
    from rclpy.parameter import parameter_dict_from_yaml_file, parameter_value_to_python
    from rclpy.qos import DurabilityPolicy, QoSProfile
    from rosgraph_msgs.msg import Clock

    graph.up("demo", "text:=Note: marmalade", "simulator.repeat:=true", "use_sim_time:=true")
    tool = graph.outsider()
    log = tool.listen("/rosout", Log, QoSProfile(depth=99, durability=DurabilityPolicy(1)))
    frames = tool.listen("formants", messages.FormantFrame)
    graph.audio.wait_for_sound()  # though the simulated clock has not started

    clock, now = tool.node.create_publisher(Clock, "/clock", 5), Clock()
    now.clock.sec = 42
    tool.node.create_timer(0.05, lambda: clock.publish(now))
    wait_for(lambda: frames and frames[-1].header.stamp.sec == 42, "a simulated stamp")
    graph.audio.wait_for_sound()

    def dump(node):
        names = tool.call(
            srv.ListParameters, f"{node}/list_parameters", srv.ListParameters.Request()
        ).result.names
        request = srv.GetParameters.Request(names=names)
        values = tool.call(srv.GetParameters, f"{node}/get_parameters", request).values
        return dict(zip(names, map(parameter_value_to_python, values), strict=True))

    # `ros2 param set` reads its value as YAML.
    for name, typed, kept in [
        ("scale", "off", "off"),
        ("quantize", "1", True),
        ("keep_live", "pitch", ["pitch"]),
        ("keep_live", "[]", []),
    ]:
        assert tool.set_parameter("mapper", name, yaml.safe_load(typed)).successful
        assert dump("mapper")[name] == kept
    assert not tool.set_parameter("assistant", "volume", 7.0).successful
    assert "'legs'" in tool.set_parameter("mapper", "keep_live", ["legs"]).reason

    request = srv.DescribeParameters.Request(names=["volume"])
    answer = tool.call(srv.DescribeParameters, "assistant/describe_parameters", request)
    (volume,) = answer.descriptors
    assert volume.type == ParameterType.PARAMETER_DOUBLE
    assert volume.floating_point_range[0].to_value == 1

    # As `ros2 param dump` and `load` do.
    for node in ("mapper", "synthesizer", "simulator", "assistant"):
        before, path = dump(node), graph.directory / "dump.yaml"
        path.write_text(yaml.dump({f"/{node}": {"ros__parameters": before}}))
        request = srv.SetParameters.Request(
            parameters=list(parameter_dict_from_yaml_file(str(path), False, [node]).values())
        )
        results = tool.call(srv.SetParameters, f"{node}/set_parameters", request).results
        assert all(each.successful or "read-only" in each.reason for each in results)
        assert dump(node) == before

    assert not tool.say("marmalade", pace=99.0).accepted
    assert any("writing" in each.msg for each in log)
    assert not any("marmalade" in each.msg.lower() for each in log)

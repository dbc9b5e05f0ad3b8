"""The driver nodes and the doctor, as processes, over real DDS."""

import itertools
import json
import os
import socket
from dataclasses import replace

import pytest
from pythonosc.osc_message_builder import build_msg

from glovetalk_ros.doctor import machine
from glovetalk_ros.doctor.finding import Verdict
from glovetalk_ros.doctor.graph import LEAST_RATES_HZ, Survey, judge
from glovetalk_ros.profiles import profile_json
from test.devices.workbench import RESTING, Workbench, free_udp_address, in_thread
from test.live.audio import pitch_hz
from test.live.waiting import wait_for


def keep(graph, send):
    """Call `send` 50 times a second until the test ends."""

    def repeat(stop):
        while not stop.wait(0.02):
            send()

    in_thread(graph, repeat)


def in_order(wanted, sounds):
    remaining = iter(sounds)
    return all(sound in remaining for sound in wanted)


@pytest.mark.parametrize("rig", [["paper"], ["diy", "pedal:=roll"]])
def test_an_emulated_rig_says_its_text_through_the_real_drivers(graph, rig):
    from glovetalk.msg import MapperState

    states = graph.outsider().listen("mapper/state", MapperState)
    up = graph.up(*rig, "emulate:=true", "text:=see bars@A3:1", "pace:=0.4", "voice:=lower")
    graph.audio.wait_for_sound()

    def sounds():
        return [sound for sound, _ in itertools.groupby(state.sound for state in states)]

    wait_for(lambda: in_order(["S", "IY", "B", "AA", "R", "Z", ""], sounds()), sounds)
    assert pitch_hz(graph.audio.samples()) == pytest.approx(220, rel=0.02)
    assert "firmata" in up.nodes()
    assert up.interrupt() == 0
    assert "Traceback" not in up.output


def test_a_pressed_pedal_an_unplugged_board_and_what_the_doctor_says(graph, pulse):
    outsider = graph.outsider()
    outsider.play(["glove", "tracker"])
    bench = graph.enter_context(Workbench("firmata", graph.directory))
    graph.up("external", "contacts:=firmata", "pedal:=firmata", f"pedal_port:={bench.path}")
    outsider.health("firmata", "does not exist")
    bench.pose = replace(RESTING, pedal=1.0)
    bench.plug()
    outsider.health("firmata", "silent until it moves")
    outsider.health("mapper", "mapping")
    assert not graph.audio.samples().any()
    bench.pose = replace(RESTING, pedal=0.8)
    graph.audio.wait_for_sound()

    bench.unplug()
    graph.audio.wait_for_silence()
    doctor = graph.run("doctor", env=pulse.env)
    assert doctor.wait() == 1
    assert " ms at 48000 Hz" in doctor.output
    assert " Hz from outsider" in doctor.wait_for_line("glove/joints:")
    assert "FAIL  pedal: 0 Hz from firmata" in doctor.output
    assert "plug the device in" in doctor.wait_for_line("FAIL  firmata:")


def test_the_gamepad_rig_plays_from_joy_with_a_reversed_pedal_in_the_profile(graph):
    from glovetalk.msg import MapperState
    from sensor_msgs.msg import Joy

    outsider = graph.outsider()
    states = outsider.listen("mapper/state", MapperState)
    publisher = outsider.node.create_publisher(Joy, "joy", 10)
    profile = json.loads(profile_json("builtin"))
    profile["reach"] |= {"pedal_up": 0.96, "pedal_down": 0.04}
    (graph.directory / "reversed.json").write_text(json.dumps(profile))
    joy = Joy(axes=[0.0] * 6, buttons=[0] * 21)
    keep(graph, lambda: publisher.publish(joy))
    graph.up("gamepad", f"profile:={graph.directory / 'reversed.json'}")
    outsider.health("gamepad", "running")
    outsider.health("mapper", "mapping")
    wait_for(lambda: len(graph.audio.samples()))
    assert not graph.audio.samples().any()
    joy.axes[5], joy.buttons[2] = -1.0, 1
    wait_for(lambda: states and states[-1].sound == "S")
    joy.axes = []
    outsider.health("gamepad", "not a gamepad's")
    graph.audio.wait_for_silence()


def test_osc_plays_every_slot_from_a_surface_and_then_by_its_own_addresses(graph):
    from glovetalk.msg import MapperState

    address, outsider = free_udp_address(), graph.outsider()
    states = outsider.listen("mapper/state", MapperState)
    slots = [f"{slot}:=osc" for slot in ("glove", "tracker", "contacts", "pedal", "pitch")]
    jobs = "osc.addresses:=/1/fader1=pedal,/1/xy=vowel"
    graph.up("external", *slots, f"osc.port:={address[1]}", jobs)
    outsider.health("mapper", "mapping")
    assert not graph.audio.samples().any()
    sender = graph.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    state = {"/1/xy": [0.0, 1.0], "/1/fader1": 1.0, "/pitch": 200}
    keep(graph, lambda: [sender.sendto(build_msg(*each).dgram, address) for each in state.items()])
    assert pitch_hz(graph.audio.wait_for_sound(0.4)) == pytest.approx(200, rel=0.02)
    wait_for(lambda: states[-1].sound == "IY")
    state = {"/glove/joints": [0] * 10, "/tracker/pose": [0.3, 0, 0.2], "/contacts/*": 0}
    state |= {"/pedal": 1}
    wait_for(lambda: states[-1].sound == "AX")


def test_a_slot_that_a_driver_cannot_fill_is_refused(graph):
    node = graph.node("cyberglove", slots="pedal")
    assert node.wait() == 2
    assert "choose from: glove" in node.output


def test_the_doctor_judges_each_topic():
    publishers = [["cyberglove"], ["polhemus", "webcam"], [], ["firmata"], ["mapper"]]
    survey = Survey(
        dict(zip(LEAST_RATES_HZ, publishers, strict=True)),
        dict(zip(LEAST_RATES_HZ, [100, 150, 0, 12, 100], strict=True)),
    )
    findings = list(judge(survey))
    assert [each.verdict.value for each in findings] == ["ok", "FAIL", "FAIL", "warn", "ok"]
    assert all(each.remedy for each in findings if each.verdict is not Verdict.OK)


def test_the_doctor_gives_the_remedy_for_a_forbidden_port(tmp_path, monkeypatch):
    assert machine.access(tmp_path, "an adapter").verdict is Verdict.OK
    monkeypatch.setattr(os, "access", lambda *_: False)  # root is never refused
    finding = machine.access(tmp_path, "an adapter")
    assert finding.verdict is Verdict.FAILURE
    assert "sudo" in finding.remedy

"""Drivers on one host and the voice on another, over a cable that loses packets."""

import math
import sys
import time

import pytest

from glovetalk_ros.mapping.model import Reach
from test.live.audio import SILENCE_DB, GrowingAudio, level_db, pitch_hz, sounding
from test.live.hosts import Network, can_make_hosts
from test.live.wall_clock import WallClock

NEUTRAL_HZ = Reach().neutral_pitch_hz
SUBNET = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET"}
# A plain ROS program: it holds a vowel, and says whether any frame has reached it.
SINGER = """
import os, time
from glovetalk.msg import FormantFrame
from test.live.outsider import Outsider
singer = Outsider(int(os.environ["ROS_DOMAIN_ID"]))
frames = singer.listen("formants", FormantFrame)
singer.play()
print("singing")
while not frames:
    time.sleep(0.1)
print("heard a frame")
time.sleep(600)
"""
# Our own nodes' base, with a hand that rises steadily, so that pitch tells the time.
RISING_HAND = """
import time
from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.nodes.runtime.messages import SlotPublisher
def make():
    node = GloveTalkNode("hand")
    inputs = SlotPublisher(node, SLOTS)
    node.every(0.01, lambda: inputs.publish(
        joints_rad=[0.0] * 22, contacts=[0] * 9, pedal=1,
        position_m=(0.3, 0, 0.2 + 0.2 * (time.monotonic() / 10 % 1)),
    ))
    return node
run_node(make)
"""


@pytest.fixture
def network(graph):
    if not can_make_hosts():
        pytest.skip("network namespaces need root, iproute2 and nftables")
    with Network(graph) as network:
        yield network


def test_by_default_another_host_sees_and_drives_nothing(graph, network):
    private = network.desk.up("external", f"output:={graph.wav}", env=SUBNET)
    private.wait_for_line("[mapper]")
    aimed = SUBNET | {"ROS_STATIC_PEERS": network.desk.address}
    stranger = network.stage.start(sys.executable, "-c", SINGER, env=aimed)
    stranger.wait_for_line("singing")
    graph.audio.next(5.0)
    assert level_db(graph.audio.samples()) < SILENCE_DB
    assert "heard a frame" not in stranger.output

    # The same program does both from the same host, and from the other once it is invited.
    neighbour = network.desk.start(sys.executable, "-c", SINGER, env=SUBNET)
    neighbour.wait_for_line("heard a frame")
    graph.audio.wait_for_sound()
    private.interrupt()
    network.desk.up("external", "output:=none", "network:=subnet")
    stranger.wait_for_line("heard a frame")


def test_loss_and_a_partition_with_clocks_an_hour_apart(graph, network):
    network.desk.up("external", f"output:={graph.wav}", "network:=subnet")
    env = WallClock(graph.directory, -3600).env | {"GLOVETALK_NETWORK": "subnet"}
    network.stage.start(sys.executable, "-c", RISING_HAND, env=env)
    graph.audio.wait_for_sound(0.3)
    network.lose(5)
    assert sounding(graph.audio.next(4.0)).all()

    network.lose(100)
    assert graph.audio.falls_silent_within(0.25)
    graph.audio.next(1.5)
    network.lose(5)
    first = graph.audio.wait_for_sound(0.1, timeout_s=3)
    octaves_now = time.monotonic() / 10
    octaves_heard = math.log2(pitch_hz(first) / NEUTRAL_HZ)
    age_s = 10 * ((octaves_now - octaves_heard + 0.5) % 1 - 0.5)
    assert 0 < age_s < 0.6, "the first sound should be the hand as it is now, not a backlog"


def test_a_rig_can_be_split_between_hosts(graph, network):
    network.lose(5)
    network.desk.up("external", f"output:={graph.wav}", "network:=subnet")
    stage = network.stage.up("demo", "drivers_only:=true", "network:=subnet", "text:=one two")
    assert stage.wait() == 0
    assert sounding(graph.audio.samples()).sum() > 30

    network.lose(0)
    quiet_from_s = graph.audio.now_s + 0.3
    rival = network.stage.up("demo", "output:=none", "network:=subnet")
    assert rival.wait() == 2
    assert "already running elsewhere" in rival.output
    graph.audio.next(0.3)
    assert level_db(graph.audio.samples(quiet_from_s)) < SILENCE_DB


def test_two_players_in_two_namespaces_do_not_disturb_each_other(graph):
    players, voices = {}, {}
    for name, height_m in (("left", 0.2), ("right", 0.4)):
        graph.up("external", f"namespace:={name}", f"output:={name}.wav")
        voices[name] = GrowingAudio(graph.directory / f"{name}.wav")
        players[name] = graph.outsider(name)
        players[name].play(position_m=(0.3, 0, height_m))
    assert pitch_hz(voices["left"].wait_for_sound(0.3)) == pytest.approx(NEUTRAL_HZ, rel=0.02)
    assert pitch_hz(voices["right"].wait_for_sound(0.3)) == pytest.approx(2 * NEUTRAL_HZ, rel=0.02)

    start_s = voices["right"].now_s
    assert players["left"].say("she sells").accepted
    assert players["left"].set_parameter("mapper", "muted", True).successful
    voices["left"].wait_for_silence()
    assert sounding(voices["right"].samples(start_s)).all()
    assert players["right"].health("mapper").message == "mapping"

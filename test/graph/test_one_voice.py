"""No sound that the player did not ask for, judged by what is heard."""

import os
import signal
import socket

import numpy as np
import psutil
import pytest

from glovetalk_ros.mapping.model import Reach
from test.live.audio import SILENCE_DB, GrowingAudio, level_db, pitch_hz
from test.live.waiting import wait_for

messages = pytest.importorskip("glovetalk.msg")
qos = pytest.importorskip("rclpy.qos")
TAKE_HZ = 220.0
VOWEL = {"alf": -60, "f1": 700, "a1": -10, "f2": 1200, "a2": -15, "f3": 2500, "a3": -25, "ahf": -60}
LONG_TEXT = "We were away a year ago, and all along we ran in a narrow yellow lane. " * 3


def play_frames(bag):
    """As `ros2 bag play` does, past the mapper. Returns the timer."""
    publisher = bag.node.create_publisher(messages.FormantFrame, "formants", 5)
    frame = messages.FormantFrame(**{k: float(v) for k, v in VOWEL.items()}, v=1.0, f0=TAKE_HZ)
    return bag.node.create_timer(0.01, lambda: publisher.publish(frame))


def test_a_muted_rig_is_silent_whoever_publishes_and_whatever_restarts(graph):
    up = graph.up("external", "mapper.muted:=true")
    player = graph.outsider()
    player.play()
    take = play_frames(player)
    player.health("mapper", "another node is playing frames")
    player.health("synthesizer", "2 publishers share /formants")

    for second in (graph.run("up", "demo", "output:=b.wav"), graph.node("synthesizer")):
        assert second.wait() != 0
        assert "already running" in second.output
        assert "namespace:=" in second.output
    assert not (graph.directory / "b.wav").exists()
    assert level_db(graph.audio.samples()) < SILENCE_DB

    # A take holds the config of its own day, which drivers must not be left with.
    configs = player.listen("mapper/config", messages.MapperConfig)
    recorded = messages.MapperConfig(profile_name="recorded")
    latched = qos.QoSProfile(depth=1, durability=qos.DurabilityPolicy.TRANSIENT_LOCAL)
    old_configs = player.node.create_publisher(messages.MapperConfig, "mapper/config", latched)
    wait_for(lambda: configs, "the mapper to notice another publisher")
    recorded.header.stamp = player.node.get_clock().now().to_msg()
    old_configs.publish(recorded)
    wait_for(lambda: recorded in configs and configs[-1].profile_name == "builtin", "its answer")

    # Unmuted, the take is heard alone, and then the player again.
    assert player.set_parameter("mapper", "muted", False).successful
    assert pitch_hz(graph.audio.wait_for_sound(0.5)) == pytest.approx(TAKE_HZ, rel=0.01)
    take.cancel()
    player.health("mapper", "mapping")
    assert pitch_hz(graph.audio.wait_for_sound(0.3)) == pytest.approx(
        Reach().neutral_pitch_hz, rel=0.02
    )

    # A mute while the mapper is down, which then outlives both nodes.
    mapper = up.nodes()["mapper"]
    mapper.suspend()
    graph.audio.wait_for_silence()
    start_s = graph.audio.now_s
    assert player.set_parameter("synthesizer", "muted", True).successful
    mapper.kill()
    wait_for(lambda: up.nodes().get("mapper", mapper) != mapper, "another mapper")
    player.health("mapper", "muted by the player")
    take.reset()
    graph.audio.next(0.3)
    assert level_db(graph.audio.samples(start_s)) < SILENCE_DB
    os.kill(up.pid_of("synthesizer"), signal.SIGKILL)
    later = GrowingAudio(graph.directory / "out-2.wav")
    assert level_db(later.samples(0, 1.0)) < SILENCE_DB
    assert player.set_parameter("mapper", "muted", False).successful
    later.wait_for_sound()


def test_a_port_in_use_ends_the_rig_with_its_message(graph):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        up = graph.up("demo", f"console_port:={taken.getsockname()[1]}")
        assert up.wait() == 2
    assert "in use" in up.output
    assert "restarting" not in up.output
    assert not graph.wav.exists()


def test_nothing_is_spoken_on_waking(graph, pulse):
    speaker = GrowingAudio(graph.directory / "speaker.wav")
    pulse.record(speaker.path)
    up = graph.up("external", "output:=pulse", env=pulse.env)
    player = graph.outsider()
    player.health("synthesizer", "playing")
    buffered_s = float(player.health_values("synthesizer")["granted latency (ms)"]) / 1000
    assert player.say(sound="AA", duration_s=10.0).accepted
    assert player.say(LONG_TEXT).accepted
    speaker.wait_for_sound(0.3)
    os.killpg(up.pid, signal.SIGSTOP)
    speaker.wait_for_silence(1.2)
    start_s = speaker.now_s
    os.killpg(up.pid, signal.SIGCONT)
    player.health("assistant", "idle")
    speaker.next(0.5)
    # What PulseAudio's client and server each held at the stop cannot be taken back.
    heard_s = np.count_nonzero(speaker.samples(start_s)) / speaker.sample_rate
    assert heard_s <= 2 * buffered_s < 0.025
    assert player.say("again").accepted
    speaker.wait_for_sound(0.05)


@pytest.mark.parametrize("upset", [psutil.Process.suspend, psutil.Process.kill])
def test_a_simulator_that_is_held_up_or_restarted_says_no_more(graph, upset):
    up = graph.up("demo", f"text:={LONG_TEXT}")
    graph.audio.wait_for_sound()
    simulator = up.nodes()["simulator"]
    upset(simulator)
    start_s = graph.audio.now_s + 0.4
    if upset is psutil.Process.suspend:
        graph.audio.next(1.3)
        simulator.resume()
    assert up.wait() == 0
    assert level_db(graph.audio.samples(start_s)) < SILENCE_DB

"""The running graph, driven from outside over real DDS and judged by its audio."""

import json
import math
import time
import wave

import numpy as np
import psutil
import pytest

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.model.controls import F0
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.transport.topics import FRAMES
from glovetalk_ros.voice.timbre import tune_of
from test.live.audio import SILENCE_DB, level_db, pitch_hz, sounding
from test.live.waiting import wait_for

messages = pytest.importorskip("glovetalk.msg")
NEUTRAL_HZ = Reach().neutral_pitch_hz


def test_outside_program_plays_the_voice_and_ctrl_c_ends_it(graph):
    up = graph.up("external")
    player = graph.outsider()
    frames = player.listen("formants", messages.FormantFrame)
    player.play(position_m=(0.30, 0.0, 0.30))
    graph.audio.wait_for_sound()

    count, start_s = len(frames), time.monotonic()
    heard = graph.audio.next(2.0)
    assert (len(frames) - count) / (time.monotonic() - start_s) == pytest.approx(100, abs=5)
    assert pitch_hz(heard) == pytest.approx(NEUTRAL_HZ * 2**0.5, rel=0.02)
    assert frames[-1].f0 == pytest.approx(NEUTRAL_HZ * 2**0.5, rel=0.001)
    stamp = frames[-1].header.stamp
    assert abs(time.time() - (stamp.sec + stamp.nanosec * 1e-9)) < 1

    graph.audio.wait_for_sound()
    player.stop()
    assert graph.audio.falls_silent_within(0.25)
    player.health("mapper", "stale")

    player.play()
    graph.audio.wait_for_sound()
    nodes = up.nodes()
    assert set(nodes) == {"mapper", "synthesizer", "assistant"}
    assert up.interrupt(timeout_s=2) == 0
    assert not any(node.is_running() for node in nodes.values())
    assert "Traceback" not in up.output
    with wave.open(str(graph.wav)) as file:
        assert file.getnframes() == len(graph.audio.samples())
    assert level_db(graph.audio.samples()[-100:]) < SILENCE_DB, "it should fade, not click"


def test_simulated_glove_joins_three_outside_inputs(graph):
    graph.up("external", "glove:=sim", "text:=hello")
    player = graph.outsider()
    states = player.listen("mapper/state", messages.MapperState)
    player.play(["tracker", "contacts", "pedal"], position_m=(0.30, 0.0, 0.40))
    wait_for(lambda: {"H", "L"} <= {state.sound for state in states}, "the glove's consonants")
    assert pitch_hz(graph.audio.next(2.0)) == pytest.approx(2 * NEUTRAL_HZ, rel=0.02)
    assert player.node.count_publishers("glove/joints") == 1
    assert player.node.count_publishers("pedal") == 1


def test_demo_says_its_text_and_ends_without_a_sound_card(graph):
    alsa = graph.directory / "alsa.conf"
    alsa.write_text("pcm.absent { type hw; card 99 }")
    no_card = {"ALSA_CONFIG_PATH": str(alsa), "JACK_DEFAULT_SERVER": "absent"}
    up = graph.run("up", "demo", "text:=one two", f"wav:={graph.wav}", env=no_card)
    assert up.wait() == 0
    loud = sounding(graph.audio.samples())
    assert loud.sum() > 30
    assert not loud[:5].any()
    assert not loud[-5:].any()


def test_bad_input_fades_the_voice_and_is_named(graph):
    up = graph.up("external")
    player = graph.outsider()
    good = {"joint_names": JOINTS, "joints_rad": [0] * 22, "position_m": (0.3, 0, 0.2), "pedal": 1}
    player.play(**good)
    loudest = np.abs(graph.audio.wait_for_sound(0.3)).max()
    for bad, cause in [
        ({"joints_rad": [math.nan] * 22}, "not finite"),
        ({"position_m": (0.3, math.inf, 0.2)}, "tracker/pose: y"),
        ({"pedal": 1e6}, "pedal: depression is out of range"),
        ({"joint_names": JOINTS[4:], "joints_rad": [0] * 18}, "thumb_rotation"),
        ({"joint_names": (), "joints_rad": ()}, "missing joints"),
    ]:
        player.play(**good | bad)
        player.health("mapper", cause)
        graph.audio.wait_for_silence(0.1)
        player.play(**good)
        graph.audio.wait_for_sound()
    assert np.abs(graph.audio.samples()).max() < 1.5 * loudest
    assert "restarting" not in up.output


def test_live_parameters_phrases_and_pitch(graph):
    from rclpy.qos import DurabilityPolicy, QoSProfile
    from std_msgs.msg import Float32

    graph.up("external", "namespace:=left")
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    player = graph.outsider("left")
    configs = player.listen("mapper/config", messages.MapperConfig, latched)
    states = player.listen("mapper/state", messages.MapperState)
    wait_for(lambda: states and configs, "the mapper")
    player.health("synthesizer", "playing")

    assert player.say("she").accepted
    graph.audio.wait_for_sound(0.05)
    wait_for(lambda: "SH" in {state.sound for state in states}, "the phrase")
    refusal = player.say(sound="Q")
    assert not refusal.accepted
    assert "'Q'" in refusal.message

    # With the timing kept live, a phrase waits for the player's pedal.
    player.play(pedal=0)
    assert player.set_parameter("mapper", "keep_live", ["timing"]).successful
    wait_for(lambda: json.loads(configs[-1].settings)["keep_live"] == ["timing"], "the config")
    wait_for(lambda: player.node.count_subscribers("pedal") == 2, "the assistant to listen")
    graph.audio.wait_for_silence()
    states.clear()
    assert player.say("me").accepted
    assert level_db(graph.audio.next(1.0)) < SILENCE_DB
    player.play(pedal=1)
    wait_for(lambda: "M" in {state.sound for state in states}, "the phrase to move on")

    for node, name, value in [("mapper", "scale", "H dur"), ("synthesizer", "voice", "robot")]:
        result = player.set_parameter(node, name, value)
        assert not result.successful
        assert value in result.reason
    assert player.set_parameter("mapper", "muted", True).successful
    graph.audio.wait_for_silence()
    player.health("assistant", "idle")
    keyboard = player.node.create_publisher(Float32, "pitch", 5)
    player.node.create_timer(0.02, lambda: keyboard.publish(Float32(data=330.0)))
    assert player.set_parameter("mapper", "muted", False).successful
    # The pedal that played the phrase is the player's own again once it has been lifted.
    player.play(pedal=0)
    assert level_db(graph.audio.next(1.0)) < SILENCE_DB
    player.play(pedal=1)
    assert pitch_hz(graph.audio.wait_for_sound(0.5)) == pytest.approx(330, rel=0.02)
    assert player.set_parameter("synthesizer", "voice", "lower").successful
    wait_for(lambda: json.loads(configs[-1].settings)["voice_semitones"] < 0, "the voice")
    assert pitch_hz(graph.audio.wait_for_sound(0.5)) == pytest.approx(330, rel=0.02)


def test_a_phrase_has_the_tune_of_a_learned_voice(graph):
    text, mapping = "Many men live here.", load_mapping("builtin")
    tuned_hz, by_rule_hz = (
        Mapper(mapping).play(perform(text, mapping, tune=tune).gestures)[:, F0].max()
        for tune in (tune_of("natural"), None)
    )
    assert tuned_hz > 1.05 * by_rule_hz
    graph.up("external", "voice:=natural")
    player = graph.outsider()
    frames = player.listen(FRAMES, messages.FormantFrame)
    player.health("synthesizer", "playing")

    def is_reached():
        player.say(text)  # again and again, since the assistant may not know the voice at first
        time.sleep(0.5)
        return any(frame.f0 > (tuned_hz + by_rule_hz) / 2 for frame in list(frames))

    wait_for(is_reached, "the speaker's own accent")


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ("output:=no-such-card", ["no-such-card", "none"]),
        ("mapper.mutd:=true", ["mutd", "muted"]),
    ],
)
def test_a_setting_that_a_node_refuses_ends_the_rig(graph, setting, named):
    up = graph.up("external", setting)
    assert up.wait() == 2
    assert all(word in up.output for word in named)
    assert "Traceback" not in up.output


def test_nodes_end_when_the_launcher_is_killed(graph):
    up = graph.up("external")
    graph.outsider().health("mapper")
    nodes = list(up.nodes().values())
    up.popen.kill()

    def ended(node):
        try:
            return node.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert len(nodes) == 3
    wait_for(lambda: all(map(ended, nodes)), "the orphans to end")

"""Recording and replaying over real DDS."""

import json
import os
import signal
import sys
import time

import numpy as np
import pytest

pytest.importorskip("rclpy")

from glovetalk.msg import FormantFrame, Pedal
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Float32

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.sensors import Gestures
from glovetalk_ros.nodes.runtime.endpoints import message_class
from glovetalk_ros.profiles import load_mapping, profile_json
from glovetalk_ros.recordings.codec import decode
from glovetalk_ros.recordings.performance import write_performance
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.transport.topics import CONFIG, FRAMES, MEANT, STATE, TOPICS, VOICE
from glovetalk_ros.transport.wire import Decoder
from test.live.audio import pitch_hz, sounding
from test.live.waiting import wait_for
from test.recordings.bags import errors_against_live, read_messages, rendered, write_take


def test_a_rig_records_a_take_that_maps_to_its_live_frames(graph):
    take = graph.directory / "take"
    assert graph.up("demo", f"record:={take}", "text:=Pack my box with five dozen jugs").wait() == 0
    messages = read_messages(take)
    assert {topic for _, topic, _ in messages} == {
        *TOPICS.values(),
        FRAMES,
        STATE,
        CONFIG,
        VOICE,
        MEANT,
    }
    assert "glove: sim" in decode(CONFIG, next(m[2] for m in messages if m[1] == CONFIG)).rig
    errors = errors_against_live(take)
    assert len(errors) > 100
    assert np.median(errors) < 0.005
    assert np.percentile(errors, 90) < 0.05


def start_recording(graph, *options):
    """A recorder, and a best-effort publisher of the pedal that it is known to hear."""
    outsider = graph.outsider("/solo")
    qos = QoSProfile(depth=5, reliability=ReliabilityPolicy.BEST_EFFORT)
    pedal = outsider.node.create_publisher(Pedal, "pedal", qos)
    recorder = graph.run("record", "take", "--namespace", "solo", *options)
    wait_for(lambda: pedal.publish(Pedal()) or "Recording" in recorder.output, "the recorder")
    return recorder, pedal


def count_out(pedal, count):
    """Publish 1, 2, 3... at 200 Hz, and return when each was sent."""
    sent_s = []
    for number in range(1, count + 1):
        sent_s.append(time.monotonic())
        pedal.publish(Pedal(depression=float(number)))
        time.sleep(0.005)
    return np.array(sent_s)


def counted(path):
    with open_take(path) as take:
        found = [
            (time_s, Decoder("pedal")(raw)[1].depression)
            for time_s, _, raw in take.messages(["pedal"])
        ]
    return map(np.array, zip(*(each for each in found if each[1]), strict=True))


def test_every_message_is_kept_with_its_own_arrival_time(graph):
    recorder, pedal = start_recording(graph)
    sent_s = count_out(pedal, 300)
    time.sleep(0.2)
    assert recorder.interrupt() == 0
    arrived_s, numbers = counted(graph.directory / "take")
    assert numbers.tolist() == list(range(1, 301))
    delays_s = arrived_s - sent_s
    assert np.median(delays_s - delays_s.min()) < 0.01  # they are collected every 100 ms
    again = graph.run("record", "take")
    assert again.wait() == 1
    assert "exists already" in again.output


def test_a_killed_recorder_loses_under_a_second(graph):
    recorder, pedal = start_recording(graph)
    sent_s = count_out(pedal, 400)
    os.kill(recorder.pid, signal.SIGKILL)
    recorder.wait()
    _, numbers = counted(graph.directory / "take")
    assert numbers.tolist() == list(range(1, len(numbers) + 1))
    assert sent_s[-1] - sent_s[len(numbers) - 1] < 1
    assert len(read_messages(graph.directory / "take")) >= len(numbers)


def test_the_voice_outlasts_its_recorder(graph):
    resource = pytest.importorskip("resource")
    if sys.platform != "linux":
        pytest.skip("limits another process's file size")
    first, second = graph.directory / "take", graph.directory / "take-2"
    rig, player = graph.up("external", f"record:={first}"), graph.outsider()
    player.play()
    graph.audio.wait_for_sound()
    wait_for(lambda: sum(part.stat().st_size for part in first.glob("*.mcap")) > 30_000, "a take")
    os.kill(rig.pid_of("recorder"), signal.SIGKILL)
    wait_for(lambda: sum(part.stat().st_size for part in second.glob("*.mcap")) > 30_000, "another")

    resource.prlimit(rig.pid_of("recorder"), resource.RLIMIT_FSIZE, (40_000, 40_000))
    player.health("recorder", "stopped: File too large")
    graph.audio.wait_for_sound()
    assert rig.interrupt() == 0
    assert not (graph.directory / "take-3").exists()
    for take in (first, second):
        assert rendered(take).std() > 100


def test_a_take_replays_into_a_rig_with_live_pitch_and_no_rival_frames(graph, take, messages):
    graph.up("external")
    singer = graph.outsider()
    singer.health("synthesizer")
    pitch = singer.node.create_publisher(Float32, "pitch", 5)
    singer.node.create_timer(0.02, lambda: pitch.publish(Float32(data=200.0)))
    replay = graph.run("replay", take, "--loop", "--rate", "0.5")
    replay.wait_for_line("Playing")
    graph.audio.wait_for_sound()
    assert pitch_hz(graph.audio.next(1.5)) == pytest.approx(200, rel=0.02)
    assert singer.node.count_publishers("/formants") == 1

    # A driver that starts later gets its topic back, and the take plays on.
    singer.play(["pedal"], pedal=0.0)
    wait_for(lambda: singer.node.count_publishers("/assist/pedal") == 2, "the player to move")
    wait_for(lambda: singer.node.count_publishers("/pedal") == 1, "the player to leave")
    graph.audio.wait_for_sound()
    assert replay.interrupt() == 0
    graph.audio.wait_for_silence()

    graph.run("replay", take, "--frames", "--loop").wait_for_line("on formants")
    graph.audio.wait_for_sound()


def test_a_slot_with_a_live_driver_is_replayed_through_assist(graph, take):
    graph.up("external")
    player = graph.outsider()
    player.play(pedal=0.0)
    player.health("mapper", "mapping")
    replay = graph.run("replay", take, "--slots", "glove,pedal", "--loop")
    assert replay.wait_for_line("Playing").endswith("on assist/pedal, assist/glove/joints\n")
    graph.audio.wait_for_sound()
    assert player.node.count_publishers("/pedal") == 1

    # A phrase has the assistant's topics to itself.
    player.say(sound="S", duration_s=4.0)
    states = player.listen(STATE, message_class(STATE))
    wait_for(lambda: [state.sound for state in states[-150:]] == ["S"] * 150, "an unbroken S", 5)


def test_bare_frames_play_to_the_end_where_there_is_no_mapper(graph, messages):
    frames = [message for message in messages if message[1] == FRAMES]
    heard = graph.outsider().listen(FRAMES, FormantFrame, 1000)
    take = write_take(graph.directory / "frames", frames)
    assert graph.run("replay", take, "--rate", "2", "--start", "0.5").wait() == 0
    expected = [decode(FRAMES, raw).f2 for _, _, raw in frames[50:]]
    wait_for(lambda: len(heard) >= len(expected), "every frame", 5)
    assert [frame.f2 for frame in heard] == expected
    assert abs(heard[-1].header.stamp.sec - time.time()) < 10


@pytest.fixture
def sung_take(tmp_path):
    """A held vowel, which its own profile puts at 285 Hz and its own scale at D4, 294 Hz."""
    profile = json.loads(profile_json("builtin"))
    profile["reach"]["neutral_pitch_hz"] = 285.0
    (tmp_path / "high.json").write_text(json.dumps(profile))
    name, settings = str(tmp_path / "high.json"), Settings(scale="C major")
    rows = np.ones((150, 1))
    held = Gestures(rows * np.zeros(22), rows * (0.3, 0, 0.2), rows * np.zeros(9) > 0, rows[:, 0])
    frames = Mapper(load_mapping(name), settings).play(held)
    write_performance(tmp_path / "sung", held, frames, name, settings, "default")
    return tmp_path / "sung"


def test_a_replay_sounds_as_recorded_and_even_a_killed_one_leaves_no_setting(graph, sung_take):
    graph.up("external", "voice:=lower", "scale:=F# blues")
    player = graph.outsider()

    def heard_hz():
        graph.audio.wait_for_sound()
        return pitch_hz(graph.audio.wait_for_sound(0.3))

    player.play()
    own_hz = heard_hz()
    player.play(pedal=0.0)
    graph.audio.wait_for_silence()
    replay = graph.run("replay", sung_take, "--loop")
    replay.wait_for_line("Playing")
    assert heard_hz() == pytest.approx(293.7, rel=0.01)
    os.kill(replay.pid, signal.SIGKILL)
    player.play(pedal=1.0)
    wait_for(lambda: heard_hz() == pytest.approx(own_hz, rel=0.01), "the live settings")

    player.play(pedal=0.0)
    graph.audio.wait_for_silence()
    graph.run("replay", sung_take, "--loop", "--live").wait_for_line("Playing")
    assert heard_hz() == pytest.approx(own_hz, rel=0.01)


def test_a_rig_plays_a_bag_once_and_its_own_keys_win(graph, sung_take):
    assert graph.up("demo", f"bag:={sung_take}", "scale:=off").wait() == 0
    samples = graph.audio.samples()
    assert 130 < sounding(samples).sum() < 200
    start = sounding(samples).argmax() * 480
    assert pitch_hz(samples[start + 4800 : start + 24000]) == pytest.approx(285, rel=0.01)


def test_a_failed_start_or_an_empty_recording_leaves_nothing_in_the_way(graph):
    assert graph.up("demo", "record:=tk", "profile:=absent").wait() != 0
    empty = graph.run("record", "tk", "--duration", "0.1")
    assert empty.wait() == 1
    assert "nothing was heard" in empty.output
    assert not list(graph.directory.glob("tk*"))
    assert not graph.wav.exists()

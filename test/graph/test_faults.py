"""Things that break on stage, each judged by what is heard."""

import os
import signal
import time
import wave

import numpy as np
import psutil
import pytest

from glovetalk_ros.mapping.model import Reach
from test.live.audio import SILENCE_DB, GrowingAudio, level_db, pitch_hz, sounding
from test.live.waiting import wait_for
from test.live.wall_clock import WallClock

messages = pytest.importorskip("glovetalk.msg")
NEUTRAL_HZ = Reach().neutral_pitch_hz


def sing(graph, *settings, env=None, slots=("glove", "tracker", "contacts", "pedal")):
    up = graph.up("external", *settings, env=env)
    player = graph.outsider()
    player.play(slots)
    graph.audio.wait_for_sound(0.3)
    return up, player


def biggest_step(samples):
    return np.abs(np.diff(samples)).max()


def test_a_frozen_or_killed_mapper_fades_and_comes_back_as_it_was(graph):
    up, player = sing(graph)
    smooth = biggest_step(graph.audio.next(0.3))
    os.kill(up.pid_of("mapper"), signal.SIGSTOP)
    assert graph.audio.falls_silent_within(0.25)
    os.kill(up.pid_of("mapper"), signal.SIGCONT)
    graph.audio.wait_for_sound()

    assert player.set_parameter("mapper", "scale", "C# pentatonic").successful
    snapped_hz = pitch_hz(graph.audio.wait_for_sound(0.5))
    assert snapped_hz != pytest.approx(NEUTRAL_HZ, rel=0.02)
    os.kill(up.pid_of("mapper"), signal.SIGKILL)
    assert graph.audio.falls_silent_within(0.25)
    assert pitch_hz(graph.audio.wait_for_sound(0.3)) == pytest.approx(snapped_hz, rel=0.01)
    assert biggest_step(graph.audio.samples()) < 2 * smooth, "a click"


def test_a_frozen_or_killed_driver_fades_and_comes_back(graph):
    settings = ("tracker:=sim", "text:=aa")
    up, player = sing(graph, *settings, slots=("glove", "contacts", "pedal"))
    os.kill(up.pid_of("simulator"), signal.SIGSTOP)
    assert graph.audio.falls_silent_within(0.25)
    player.health("mapper", "tracker/pose: stale")
    os.kill(up.pid_of("simulator"), signal.SIGCONT)
    graph.audio.wait_for_sound()
    os.kill(up.pid_of("simulator"), signal.SIGKILL)
    assert graph.audio.falls_silent_within(0.25)
    graph.audio.wait_for_sound()


def test_a_killed_synthesizer_is_silent_and_then_writes_a_new_file(graph, pulse):
    speaker = GrowingAudio(graph.directory / "speaker.wav")
    pulse.record(speaker.path)
    up, player = sing(graph, "output:=pulse", f"wav:={graph.wav}", env=pulse.env)
    assert pitch_hz(speaker.wait_for_sound(0.3)) == pytest.approx(NEUTRAL_HZ, rel=0.02)

    os.kill(up.pid_of("synthesizer"), signal.SIGSTOP)
    speaker.wait_for_silence()
    os.kill(up.pid_of("synthesizer"), signal.SIGCONT)
    speaker.wait_for_sound()
    assert int(player.health_values("synthesizer")["dropouts"]) > 0

    os.kill(up.pid_of("synthesizer"), signal.SIGKILL)
    speaker.wait_for_silence()
    first = graph.wav.read_bytes()
    speaker.wait_for_sound()
    GrowingAudio(graph.directory / "out-2.wav").wait_for_sound()
    assert graph.wav.read_bytes() == first
    with wave.open(str(graph.wav)) as file:
        assert file.getnframes() > 0.3 * file.getframerate()


def test_the_voice_carries_on_without_the_recorder_and_the_console(graph):
    up, player = sing(graph, "record:=take", "console_port:=0")
    for node in ("recorder", "console"):
        player.health(node)
    start_s = graph.audio.now_s
    for node in ("recorder", "console"):
        os.kill(up.pid_of(node), signal.SIGSTOP)
    graph.audio.next(1.0)
    take = {path: path.read_bytes() for path in (graph.directory / "take").iterdir()}
    for node in ("recorder", "console"):
        os.kill(up.pid_of(node), signal.SIGKILL)
    wait_for((graph.directory / "take-2").exists, "a second take")
    assert sounding(graph.audio.samples(start_s)).all()
    assert {path: path.read_bytes() for path in (graph.directory / "take").iterdir()} == take


@pytest.mark.parametrize(("kind", "device"), [("pulse", "pulse"), ("jack", "system")])
def test_the_sound_device_vanishes_and_returns(graph, request, kind, device):
    server = request.getfixturevalue(kind)
    up, player = sing(graph, f"output:={device}", f"wav:={graph.wav}", env=server.env)
    assert player.health("synthesizer").hardware_id == device

    os.kill(server.process.pid, signal.SIGKILL)
    server.stop()
    player.health("synthesizer", "device", level=b"\x02")
    server.start()
    speaker = GrowingAudio(graph.directory / "speaker.wav")
    server.record(speaker.path)
    assert pitch_hz(speaker.wait_for_sound(0.3)) == pytest.approx(NEUTRAL_HZ, rel=0.02)
    assert up.interrupt(timeout_s=2) == 0


def test_a_full_disk_keeps_the_wav_and_the_voice(graph, pulse):
    speaker = GrowingAudio(graph.directory / "speaker.wav")
    pulse.record(speaker.path)
    up, player = sing(graph, "output:=pulse", f"wav:={graph.wav}", env=pulse.env)
    limit = graph.wav.stat().st_size + 50_001
    psutil.Process(up.pid_of("synthesizer")).rlimit(psutil.RLIMIT_FSIZE, (limit, limit))
    player.health("synthesizer", "stopped writing")
    speaker.wait_for_sound(0.3)
    assert up.interrupt() == 0
    with wave.open(str(graph.wav)) as file:
        assert limit - 50_001 < 44 + 2 * file.getnframes() <= limit


def test_the_wall_clock_jumps(graph):
    clock = WallClock(graph.directory)
    _, player = sing(graph, env=clock.env)
    configs = player.listen("mapper/config", messages.MapperConfig)
    states = player.listen("mapper/state", messages.MapperState)
    for jump_s in (-3600, 3600):
        start_s = graph.audio.now_s
        clock.set_offset(jump_s)
        player.play(clock_offset_s=jump_s)
        player.health("mapper")
        configs.clear()
        assert player.set_parameter("mapper", "quantize", False).successful
        stamp = wait_for(lambda: configs, "the mapper's config")[0].header.stamp
        assert stamp.sec - time.time() == pytest.approx(jump_s, abs=60)
        assert sounding(graph.audio.samples(start_s, graph.audio.now_s + 0.3)).all()
        states.clear()
        player.play(contacts=["p"])
        wait_for(lambda: "P" in {state.sound for state in states}, "a press to count")
        player.play(contacts=[])
        graph.audio.wait_for_sound(0.3)


def test_a_flooding_sensor_changes_neither_the_rate_nor_the_sound(graph):
    up, player = sing(graph)
    frames = player.listen("formants", messages.FormantFrame)
    flooder = graph.outsider(name="flooder")
    flooder.play(["glove"], rate_hz=2000)
    player.health("mapper", "2 publishers share /glove/joints: flooder, outsider")
    assert int(player.health_values("mapper")["glove/joints (Hz)"]) > 500

    memory = psutil.Process(up.pid_of("mapper")).memory_info
    count, start_s, before = len(frames), time.monotonic(), memory().rss
    heard = graph.audio.next(2.0)
    assert (len(frames) - count) / (time.monotonic() - start_s) == pytest.approx(100, abs=5)
    assert sounding(heard).all()
    assert pitch_hz(heard) == pytest.approx(NEUTRAL_HZ, rel=0.02)
    assert memory().rss - before < 5e6
    flooder.stop()
    player.stop()
    assert graph.audio.falls_silent_within(0.25), "a backlog"


def test_a_contact_bounces_and_then_sticks(graph):
    _, player = sing(graph)
    states = player.listen("mapper/state", messages.MapperState)
    wait_for(lambda: states, "the mapper's state")
    player.play(contacts=["t"])
    for index in range(7):
        player.send("contacts", contacts=[] if index % 2 else ["t"])
    wait_for(lambda: states[-1].sound == "T", "the closure")
    graph.audio.wait_for_silence(0.1)
    sounds = "".join("T" if state.sound == "T" else " " for state in states)
    assert len(sounds.split()) == 1, "one press, not four"

    player.health("mapper", "contact t seems stuck")
    assert level_db(graph.audio.next(0.2)) < SILENCE_DB
    player.play(pedal=0)
    graph.audio.next(0.3)
    player.play(pedal=1)
    assert pitch_hz(graph.audio.wait_for_sound(0.3)) == pytest.approx(NEUTRAL_HZ, rel=0.02)


def test_wild_frames_stay_under_the_ceiling(graph):
    from glovetalk_ros.model.controls import CONTROLS
    from glovetalk_ros.voice.resonators import CEILING

    graph.node("synthesizer", output=graph.wav)
    outsider = graph.outsider()
    publisher = outsider.node.create_publisher(messages.FormantFrame, "formants", 5)
    values = [0.0, -1.0, 1.0, 700.0, 3e38, -3e38]
    random = np.random.default_rng(0)

    def publish():
        frame = {name: float(random.choice(values)) for name in CONTROLS}
        publisher.publish(messages.FormantFrame(**frame))

    outsider.node.create_timer(0.005, publish)
    graph.audio.wait_for_sound(0.02)
    values.append(float("nan"))
    outsider.health("synthesizer", "not finite")
    assert np.abs(graph.audio.samples()).max() <= CEILING

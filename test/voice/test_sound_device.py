"""Sound devices that stall, or that have only a sample rate that is not the synthesizer's."""

import ctypes
import os
import sys
import time

import numpy as np
import pytest

from glovetalk_ros.support.clock import STALL_S
from glovetalk_ros.voice.callback import RING_SAMPLES, Callback
from glovetalk_ros.voice.resampling import resampled
from glovetalk_ros.voice.synthesizer import Synthesizer
from test.live.audio import GrowingAudio, level_db, pitch_hz
from test.live.graph import private_domain
from test.live.processes import Process
from test.live.sound_servers import JackServer

VOWEL = [-10, 700, -5, 1200, -12, 2500, -20, -30, 1, 120]
SING = f"""
import time
from glovetalk_ros.voice.output import Output
from glovetalk_ros.voice.sound_device import SoundDevice
from glovetalk_ros.voice.synthesizer import Synthesizer
output = Output(Synthesizer(48000), SoundDevice("system"), [])
print("problem:", output.device_problem, flush=True)
try:
    while True:
        output.set_frame({VOWEL})
        time.sleep(0.02)
except KeyboardInterrupt:
    pass
"""


def tone(hz, rate_hz, count, delay_s=0.0):
    return 0.5 * np.sin(2 * np.pi * hz * (np.arange(count) / rate_hz - delay_s), dtype=float)


@pytest.mark.parametrize("to_hz", [8000, 22050, 44100, 192000])
def test_resampling_keeps_a_tone_however_the_blocks_are_cut(to_hz):
    source = tone(2500, 48000, 9600).astype(np.float32)
    cuts = np.sort(np.random.default_rng(to_hz).integers(0, len(source), 200))
    out = np.concatenate(list(resampled(np.split(source, cuts), 48000, to_hz)))
    assert len(out) == pytest.approx(0.2 * to_hz, abs=1)
    wanted = tone(2500, to_hz, len(out), np.ceil(16 * max(48000 / to_hz, 1)) / 48000)
    assert level_db((out - wanted)[200:]) < -70


def test_what_a_slow_device_cannot_carry_does_not_alias():
    (out,) = resampled([tone(6000, 48000, 4800).astype(np.float32)], 48000, 8000)
    assert level_db(out[100:]) < -70


def ask_as_a_device(callback, blocks):
    call = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_size_t] * 6)(callback.address)
    for block in blocks:
        call(0, block.ctypes.data, len(block), 0, 0, callback.user_data)


def test_not_one_sample_of_the_old_sound_is_made_after_a_stall():
    callback, out = Callback(Synthesizer(48000)), np.ones((200, 128, 1), np.float32)
    callback.suit(1, 48000)
    callback.synthesizer.set_frame(VOWEL)
    ask_as_a_device(callback, out[:10])
    time.sleep(1.05 * STALL_S)
    ask_as_a_device(callback, out[10:])
    assert np.abs(out[9]).max() > 0.01
    assert not out[10:].any()


def test_the_callback_resamples_smoothly_across_the_end_of_its_ring():
    callback, out = Callback(Synthesizer(48000)), np.zeros((40, 128, 2), np.float32)
    start = RING_SAMPLES - 1000
    callback.run_unheard(start)
    callback.suit(2, 44100)
    callback.synthesizer.set_frame(VOWEL)
    ask_as_a_device(callback, out)
    made = np.append(callback.newest(start), np.zeros(100, np.float32))
    # With the 18 by which `resampled` is late, that is 160 samples in and 147 out.
    (wanted,) = resampled([np.append(np.zeros(142, np.float32), made)], 48000, 44100)
    assert np.abs(out).max() > 0.05
    for channel in out.reshape(-1, 2).T:
        assert channel == pytest.approx(wanted[147 : 147 + len(channel)], abs=1e-4)


@pytest.mark.skipif(not JackServer.installed(), reason="jackd is not installed")
def test_a_device_of_44100_hz_that_appears_late_plays_in_tune_and_nothing_crashes(tmp_path):
    with JackServer(44100, 1024) as jack:
        singer = Process([sys.executable, "-c", SING], os.environ | jack.env)
        jack.callback(singer.end)
        assert "system" in singer.wait_for_line("problem:")
        jack.start().record(tmp_path / "speaker.wav")
        speaker = GrowingAudio(tmp_path / "speaker.wav")
        heard = speaker.wait_for_sound(0.3)
        assert speaker.sample_rate == 44100
        assert pitch_hz(heard, 44100) == pytest.approx(120, rel=0.005)
        assert singer.interrupt() == 0

        jack.env["ROS_DOMAIN_ID"] = str(jack.enter_context(private_domain()))
        doctor = jack.run(sys.executable, "-m", "glovetalk_ros", "doctor", "--output", "system")
        assert "at 44100 Hz" in doctor.stdout
        assert doctor.returncode in (0, 1)

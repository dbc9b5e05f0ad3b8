"""The compiled callback, and the files that keep what it plays."""

import numpy as np
import pytest
import soundfile

from glovetalk_ros.voice import wav_file
from glovetalk_ros.voice.callback import RING_SAMPLES, Callback
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.wav_file import GrowingWav

VOWEL = [-10, 700, -5, 1200, -12, 2500, -20, -30, 1, 120]


def test_the_callback_gives_the_synthesizers_own_samples_across_the_end_of_its_ring():
    callback, reference = Callback(Synthesizer(48000)), Synthesizer(48000)
    start = RING_SAMPLES - 1000
    callback.run_unheard(start)
    expected = np.empty(4000, np.float32)
    for synthesizer in (callback.synthesizer, reference):
        synthesizer.set_frame(VOWEL)
    callback.run_unheard(len(expected))
    reference.fill(expected)
    assert np.abs(expected).max() > 0.05
    assert callback.newest(start) == pytest.approx(expected, abs=1e-6)


def test_samples_that_the_ring_has_lost_become_silence():
    callback = Callback(Synthesizer(48000))
    callback.run_unheard(RING_SAMPLES)
    callback.synthesizer.set_frame(VOWEL)
    callback.run_unheard(4000)
    samples = callback.newest(0)
    assert not samples[:RING_SAMPLES].any()
    assert samples[RING_SAMPLES:].any()


def test_a_wav_is_valid_while_it_grows_and_never_replaces_another(tmp_path, monkeypatch):
    monkeypatch.setattr(wav_file, "MAX_SAMPLES", 150)
    (tmp_path / "take.wav").write_text("precious")
    wav = GrowingWav(tmp_path / "take.wav", 16000)
    for _ in range(3):
        wav.write(np.full(100, 0.5, np.float32))
    assert (tmp_path / "take.wav").read_text() == "precious"
    assert soundfile.read(tmp_path / "take-2.wav")[0] == pytest.approx(np.full(200, 0.5), abs=1e-4)
    assert soundfile.info(tmp_path / "take-3.wav").frames == 100
    wav.close()

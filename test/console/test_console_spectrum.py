import base64

import numpy as np
import pytest
from scipy.signal import welch

from glovetalk_ros import voice
from glovetalk_ros.console.spectrum import ROW_HZ, Spectrogram
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.controls import SILENT_FRAME
from glovetalk_ros.voice.timbre import load_voice

VOICE = load_voice("default")


def frame_of(name):
    sounds = Sounds.load()
    if name in sounds.vowels:
        return np.array([*sounds.vowel(name), 1.0, 110.0])
    return np.array([*sounds.consonant(name), 110.0])


def bands_db(power):
    return np.maximum(10 * np.log10(power.reshape(-1, 8).mean(axis=1) / power.max() + 1e-12), -50)


@pytest.mark.parametrize("name", ["IY", "AA", "UW", "S", "SH", "M"])
def test_the_drawn_spectrum_is_like_that_of_the_real_voice(name):
    frame = frame_of(name)
    hz, power = welch(voice.render(np.tile(frame, (100, 1)), 48000), 48000, nperseg=2048)
    spectrogram = Spectrogram()
    for _ in range(20):
        spectrogram.add(frame, VOICE)
    shades = [list(base64.b64decode(column)) for column in spectrogram.describe()["columns"]]
    real, drawn = np.interp(ROW_HZ, hz, power), np.mean(10 ** (np.array(shades) / 51), axis=0)
    assert np.corrcoef(bands_db(real), bands_db(drawn))[0, 1] > 0.85


def test_it_scrolls_with_sound_and_rests_in_silence():
    spectrogram, counts = Spectrogram(), []
    for frame in (SILENT_FRAME, frame_of("AA"), SILENT_FRAME, SILENT_FRAME):
        for _ in range(100):
            spectrogram.add(frame, VOICE)
        counts.append(spectrogram.describe()["count"])
    assert counts == [0, 100, 125, 125]

import base64

import numpy as np
import pytest

from glovetalk_ros.console.spectrum import ROW_HZ, Spectrogram
from glovetalk_ros.model.audio import AudioBlock


def add(spectrogram, rate_hz, hz, level):
    """Two seconds of a tone, in blocks of uneven length."""
    samples = (32767 * level * np.sin(2 * np.pi * hz * np.arange(2 * rate_hz) / rate_hz)).round()
    for block in np.split(
        samples, np.sort(np.random.default_rng(0).integers(0, len(samples), 300))
    ):
        spectrogram.add(AudioBlock(1, rate_hz, 0, block.astype(np.int16).tobytes()))
    return spectrogram.describe()


@pytest.mark.parametrize("rate_hz", [16000, 44100, 96000])
def test_a_tone_is_drawn_at_its_own_height_and_level(rate_hz):
    shades = list(
        base64.b64decode(add(Spectrogram(), rate_hz, 4000, 10 ** (-50 / 20))["columns"][-1])
    )
    assert ROW_HZ[np.argmax(shades)] == 4000
    assert max(shades) == pytest.approx(127, abs=2)


def test_it_scrolls_with_sound_and_rests_in_silence():
    spectrogram = Spectrogram()
    counts = [add(spectrogram, 48000, 440, level)["count"] for level in (0, 0.1, 0, 0)]
    assert counts == [0, 100, 126, 126]

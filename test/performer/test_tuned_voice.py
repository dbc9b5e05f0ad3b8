"""The voice has not drifted from the one whose word errors were measured.

These figures were read from that voice. After a new fit, measure its word errors, and only
then write its figures here.
"""

import numpy as np
import parselmouth
import pytest

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import A1, A2, A3, AHF, V
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render

# F1, F2 and F3 in hertz, a third and two thirds of the way through the vowel of "h_d".
VOWEL_FORMANTS_HZ = {
    "IY": [293, 2400, 2770, 294, 2410, 2780],
    "IH": [389, 1980, 2580, 373, 1960, 2590],
    "EY": [494, 1980, 2540, 413, 2080, 2520],
    "EH": [607, 1790, 2530, 603, 1800, 2530],
    "AE": [788, 1630, 2350, 783, 1650, 2370],
    "AH": [712, 1230, 2710, 706, 1240, 2710],
    "AA": [710, 1000, 2680, 693, 1060, 2690],
    "AO": [579, 801, 2640, 616, 805, 2650],
    "OW": [527, 1260, 2520, 419, 1030, 2420],
    "UH": [426, 1060, 2420, 421, 1040, 2430],
    "UW": [299, 1060, 2460, 279, 1080, 2460],
    "ER": [475, 1380, 1930, 475, 1400, 1900],
    "AY": [717, 1230, 2720, 637, 1660, 2570],
    "AW": [752, 1580, 2460, 694, 1290, 2710],
    "OY": [504, 670, 2600, 466, 1040, 2500],
}
# In milliseconds, between two vowels: the closure, and from the burst to the onset of voice.
STOP_TIMES_MS = {
    "B": [100, 10],
    "D": [50, 20],
    "G": [90, 50],
    "JH": [80, 70],
    "P": [110, 60],
    "T": [80, 50],
    "K": [90, 70],
    "CH": [80, 100],
}
MAPPING = load_mapping("builtin")


def spoken(text):
    """The frames, and the middle sound's segment."""
    performance = perform(text, MAPPING)
    return Mapper(MAPPING).play(performance.gestures), performance.segments[1]


def formants_hz(vowel):
    frames, segment = spoken(f"[HH {vowel}1 D]")
    sound = parselmouth.Sound(render(frames, 16000).astype(float), 16000)
    track = sound.to_formant_burg(max_number_of_formants=5, maximum_formant=5000)
    times_s = np.linspace(segment.start_s, segment.end_s, 4)[1:3]
    return [track.get_value_at_time(number, time_s) for time_s in times_s for number in (1, 2, 3)]


def stop_times_ms(stop):
    frames, segment = spoken(f"[AA1 {stop} AA1]")
    frames = frames[round((segment.start_s - 0.05) * RATE_HZ) :]
    closed = frames[:, [A2, A3, AHF]].max(axis=1) < -45
    closure = closed.argmax()
    burst = closure + closed[closure:].argmin()
    voiced = (frames[burst:, V] > 0.5) & (frames[burst:, A1] > -20)
    return [1000 * int(count) // RATE_HZ for count in (burst - closure, voiced.argmax())]


@pytest.mark.parametrize("vowel", VOWEL_FORMANTS_HZ)
def test_the_vowels_formants(vowel):
    assert formants_hz(vowel) == pytest.approx(VOWEL_FORMANTS_HZ[vowel], rel=0.03)


@pytest.mark.parametrize("stop", STOP_TIMES_MS)
def test_the_stops_timing(stop):
    assert stop_times_ms(stop) == STOP_TIMES_MS[stop]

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
    "IY": [293, 2360, 2750, 294, 2380, 2760],
    "IH": [378, 1930, 2480, 369, 1920, 2510],
    "EY": [488, 1960, 2490, 402, 2060, 2480],
    "EH": [606, 1770, 2490, 603, 1780, 2500],
    "AE": [781, 1640, 2360, 779, 1650, 2380],
    "AH": [723, 1280, 2710, 719, 1270, 2710],
    "AA": [764, 1070, 2670, 739, 1140, 2690],
    "AO": [654, 846, 2630, 674, 883, 2640],
    "OW": [524, 1240, 2520, 413, 1040, 2410],
    "UH": [422, 1060, 2400, 415, 1060, 2410],
    "UW": [296, 1050, 2430, 276, 1080, 2430],
    "ER": [467, 1480, 1940, 468, 1470, 1910],
    "AY": [732, 1260, 2720, 637, 1630, 2550],
    "AW": [745, 1580, 2460, 719, 1320, 2720],
    "OY": [501, 746, 2570, 462, 1040, 2490],
}
# In milliseconds, between two vowels: the closure, and from the burst to the onset of voice.
STOP_TIMES_MS = {
    "B": [110, 10],
    "D": [70, 10],
    "G": [90, 40],
    "JH": [80, 70],
    "P": [90, 60],
    "T": [80, 60],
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

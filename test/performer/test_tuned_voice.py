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
    "IY": [293, 2440, 2780, 293, 2440, 2790],
    "IH": [399, 2050, 2660, 377, 2040, 2640],
    "EY": [503, 1990, 2570, 421, 2100, 2550],
    "EH": [611, 1830, 2550, 606, 1830, 2540],
    "AE": [795, 1630, 2330, 786, 1650, 2360],
    "AH": [702, 1190, 2710, 696, 1200, 2710],
    "AA": [682, 929, 2700, 666, 961, 2700],
    "AO": [581, 819, 2660, 601, 778, 2660],
    "OW": [532, 1270, 2520, 436, 995, 2440],
    "UH": [434, 1060, 2440, 438, 1010, 2440],
    "UW": [306, 1060, 2500, 273, 1040, 2500],
    "ER": [475, 1380, 1930, 475, 1400, 1900],
    "AY": [706, 1190, 2720, 639, 1690, 2580],
    "AW": [758, 1570, 2450, 675, 1270, 2700],
    "OY": [525, 730, 2610, 473, 1030, 2510],
}
# In milliseconds, between two vowels: the closure, and from the burst to the onset of voice.
STOP_TIMES_MS = {
    "B": [100, 10],
    "D": [50, 20],
    "G": [90, 50],
    "JH": [80, 70],
    "P": [110, 60],
    "T": [80, 30],
    "K": [90, 90],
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

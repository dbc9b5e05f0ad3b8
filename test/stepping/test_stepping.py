"""A syllable for each press, through the real mapper and synthesizer."""

from itertools import groupby

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.stepped_player import stepped
from glovetalk_ros.devices.gamepad import Gamepad
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import F0, F2, LEVELS, OFF_DB
from glovetalk_ros.model.sensors import CONTACTS, RATE_HZ
from glovetalk_ros.performer import built_in_style
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.stepping.presses import Presses
from glovetalk_ros.stepping.stepper import Stepper
from glovetalk_ros.stepping.steps import read_steps
from glovetalk_ros.voice.synthesizer import Synthesizer
from test.live.audio import level_db
from test.mapping.named_sounds import named_sounds

MAPPING = load_mapping("builtin")


def stepper_for(text):
    return Stepper(read_steps(text, built_in_style()), MAPPING)


def frames_of(text, *presses_s):
    return Mapper(MAPPING).play(stepped(stepper_for(text), np.array(presses_s)))


def sounds_of(text, *presses_s):
    """What the mapper names in each frame: a vowel is *, and silence is nothing."""
    sounds = named_sounds(stepped(stepper_for(text), np.array(presses_s)), MAPPING)
    return ["*" if sound in MAPPING.vowel_map else sound for sound in sounds]


def in_order(sounds):
    return " ".join(sound or "|" for sound, run in groupby(sounds) if len(list(run)) > 1)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Twinkle, twinkle little star", "Twin|kle, |twin|kle |lit|tle |star. "),
        ("Glo-_-ri-a _ 21?", "Glo|_|ri|a|_ |twen|ty |one? "),
    ],
)
def test_lyrics_are_shown_a_syllable_for_each_press(text, written):
    assert "|".join(step.written for step in stepper_for(text).steps) == written


@pytest.mark.parametrize("word", "par tar bar car char star far ha ma la ah".split())
def test_a_press_is_heard_within_ten_milliseconds(word):
    press_s = 6.0 if word == "par" else 0.5  # after a long wait with a contact closed
    frames = frames_of(word, (press_s - 1e-6, press_s + 0.3))[round(press_s * RATE_HZ) - 40 :]
    samples = Synthesizer(16000).render(frames)
    assert not samples[:6400].any()
    assert level_db(samples[6400:6560]) > -60


def test_the_vowel_is_held_and_the_release_ends_the_syllable():
    sounds = sounds_of("smile", (0.3, 1.5))
    assert in_order(sounds) == "| S M * L |"
    assert set(sounds[55:150]) == {"*"}
    assert not any(sounds[190:])
    second_hz = frames_of("my", (0.3, 1.5))[:, F2]
    assert np.ptp(second_hz[60:150]) < 20
    assert second_hz[158] > second_hz[149] + 300


def test_overlapping_presses_join_and_lose_nothing():
    sounds = sounds_of("some fish", (0.3, 0.7), (0.6, 1.0))
    assert in_order(sounds) == "| S * M F * SH |"


def test_a_held_syllable_has_its_consonants_once():
    assert in_order(sounds_of("soon _ _", (0.3, 0.7), (0.6, 0.9), (1.3, 1.6))) == "| S * | * N |"


def test_pitch_is_the_note_or_the_hand_or_the_phrases_tune():
    def pitches_hz(text, heights_m, hz=0.0):
        stepper, heard = stepper_for(text), []
        for now_s, height_m in enumerate(heights_m):
            stepper.follow_hand(MAPPING.reach.neutral_m[2] + height_m)
            stepper.press(now_s, hz)
            heard.append(Mapper(MAPPING).play(stepper.sensors(now_s + 0.9))[0, F0])
        return np.array(heard) / MAPPING.reach.neutral_pitch_hz

    assert pitches_hz("You know?", [0, 0])[1] > 1.4 * pitches_hz("You know.", [0, 0])[1]
    assert pitches_hz("You know?", [0, MAPPING.reach.octave_m])[1] == pytest.approx(2)
    assert pitches_hz("You know?", [0, 0.1], hz=360) == pytest.approx([3, 3])


def test_back_and_restart():
    stepper, places = stepper_for("one two three"), []
    for move in "back press press back press press back restart back".split():
        getattr(stepper, move)(*[len(places)] * (move == "press"))
        places.append(stepper.next)
    assert places == [0, 1, 2, 1, 2, 0, 2, 0, 0]


WORDS = "strengths a hmm sing little that day eye _ [B] judge texts".split()


@settings(max_examples=20, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(WORDS), max_size=5),
    st.lists(st.tuples(st.floats(0.001, 0.3), st.floats(0.001, 0.3)), min_size=1, max_size=25),
)
def test_any_presses_are_sung_and_soon_end_in_silence(words, moves_s):
    downs_s = 0.2 + np.cumsum([wait_s for wait_s, _ in moves_s])
    presses_s = [
        (down_s, down_s + held_s) for down_s, (_, held_s) in zip(downs_s, moves_s, strict=True)
    ]
    frames = frames_of(" ".join(["la", *words]), *presses_s)
    assert np.isfinite(frames).all()
    assert frames[:, LEVELS].max() > -30
    assert (frames[:20, LEVELS] == OFF_DB).all()
    assert (frames[-1, LEVELS] == OFF_DB).all()


def presses_after(script):
    """Messages 20 ms apart: n is a note's number, p the pedal, c a contact, and . nothing."""
    presses = Presses()
    presses.stepper = stepper = stepper_for("la " * 9)
    for index, (kind, *value) in enumerate(script.split()):
        now_s, number = index * 0.02, int("".join(value) or 0)
        if kind == "n":
            presses.note("keys", number, 220.0, 1.0, now_s)
        elif kind == "p":
            presses.pedal(number / 9, now_s)
        elif kind == "c":
            presses.contacts([bool(number >> bit & 1) for bit in range(len(CONTACTS))], now_s)
        presses.expire(now_s)
    return stepper.next, not stepper.is_silent(100.0)


@pytest.mark.parametrize(
    ("script", "sung", "held"),
    [
        ("n0 n1 n1 n2 n0", 2, False),
        ("p0 p9 p9 p0 p9", 2, True),
        ("c0 c1 c3 c2 c0", 2, False),
        ("p9 p9 p9", 0, False),  # it was down before the lyrics began
        ("p0 p2 p1 p2 p1", 1, True),  # it trembles
        ("p0 n1 p9 n0 p0", 1, False),  # a keyboard's key is the pedal too
        ("p0 p9 n1 n1 n0", 1, False),
        ("p0 n1 p0 n1 p0 p9 n1 p0", 1, True),  # breath, under a note
        ("n1 . . . . . . . . n1", 1, False),  # the keyboard fell silent
    ],
)
def test_each_press_counts_once(script, sung, held):
    assert presses_after(script) == (sung, held)


def test_a_gamepads_face_buttons_are_presses():
    gamepad = Gamepad(MAPPING)
    held = ([], [0], [0], [0, 3], [3], [], [9])
    states = ([int(button in each) for button in range(11)] for each in held)
    presses = [gamepad.read([0.0] * 6, each, now_s).note.press for now_s, each in enumerate(states)]
    assert presses == [0, 1, 1, 2, 2, 0, 0]

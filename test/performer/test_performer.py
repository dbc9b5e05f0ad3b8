"""The performer is a possible human, and says whatever it is given."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import F0, LEVELS, OFF_DB
from glovetalk_ros.model.sensors import CONSONANTS, CONTACTS, JOINTS, RATE_HZ
from glovetalk_ros.performer import hold, perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError

MAPPING = load_mapping("builtin")
PHONEMES = (
    "AA AE1 AH0 AH AO AW AY EH ER0 EY IH IH0 IY OW OY UH UW2 "
    "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH"
).split()
words = st.lists(st.sampled_from(PHONEMES), min_size=1, max_size=6).map(
    lambda p: f"[{' '.join(p)}]"
)
endings = st.sampled_from([" ", " ", ", ", "? ", ". ", "@C2 ", "@A4:0.1,C3 "])
texts = st.lists(st.tuples(words, endings).map("".join), min_size=1, max_size=6).map("".join)


def assert_humanly_possible(gestures):
    slack = 1 + 1e-9
    columns = [JOINTS.index(joint) for joint in MAPPING.hand.joints]
    ranges_rad = np.ptp(list(MAPPING.hand.shapes_rad.values()), axis=0)
    finger_speeds = np.abs(np.diff(gestures.joints_rad[:, columns], axis=0)) * RATE_HZ
    assert (finger_speeds <= slack * ranges_rad / 0.060).all()
    assert np.abs(np.diff(gestures.pedal)).max() * RATE_HZ <= slack / 0.080
    assert np.linalg.norm(np.diff(gestures.position_m, axis=0), axis=1).max() * RATE_HZ < 2
    assert np.linalg.norm(np.diff(gestures.position_m, 2, axis=0), axis=1).max() * RATE_HZ**2 < 50
    for contact in gestures.contacts.T:
        edges = np.flatnonzero(np.diff(contact, prepend=False, append=False))
        assert (np.diff(edges)[::2] >= 0.040 * RATE_HZ).all()
    assert gestures.pedal[0] == gestures.pedal[-1] == 0


@settings(max_examples=300, deadline=None, derandomize=True)
@given(texts, st.sampled_from([1.0, 0.5, 1.7, 4.0]))
def test_every_movement_is_humanly_possible(text, pace):
    assert_humanly_possible(perform(text, MAPPING, pace).gestures)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.text(max_size=30) | st.text("abeghiorstuy' .,-/$:@[]0123456789AB", max_size=30))
def test_any_text_is_spoken_or_refused_clearly(text):
    try:
        performance = perform(text, MAPPING)
    except GloveTalkError:
        return
    assert performance.gestures.pedal.max() > 0.2
    assert_humanly_possible(performance.gestures)


@pytest.mark.parametrize(
    ("text", "pace", "cause"),
    [
        ("...", 1, "nothing to say"),
        ("hello 世界", 1, "世界"),
        ("[Q]", 1, "unknown phoneme 'Q'"),
        ("la@C9", 1, "C9 is outside"),
        ("a " * 20000, 1, "the limit is 20000"),
        ("hello", float("nan"), "pace must be"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, pace, cause):
    with pytest.raises(GloveTalkError, match=cause):
        perform(text, MAPPING, pace)


def pitches_hz(text, before_end_s):
    performance = perform(text, MAPPING)
    frames = Mapper(MAPPING).play(performance.gestures)
    return [
        frames[round((each.end_s - before_end_s) * RATE_HZ), F0] for each in performance.segments
    ]


def test_statements_fall_and_questions_rise():
    assert pitches_hz("You know?", 0.05)[-1] > 1.5 * pitches_hz("You know.", 0.05)[-1]


def test_a_starred_word_is_the_longest_highest_and_loudest():
    def measured(text):
        performance = perform(text, MAPPING)
        frames = Mapper(MAPPING).play(performance.gestures)
        vowel = [each for each in performance.segments if each.word == "my"][-1]
        rows = slice(round(vowel.start_s * RATE_HZ), round(vowel.end_s * RATE_HZ))
        assert ("*" in text) == (frames[rows, F0].max() == frames[:, F0].max())
        return vowel.end_s - vowel.start_s, performance.gestures.pedal[rows].max()

    plain, stressed = measured("That is my red coat"), measured("That is *my* red coat")
    assert stressed[0] > 1.5 * plain[0]
    assert stressed[1] > 1.2 * plain[1]


def test_a_stretched_word_is_drawn_out():
    plain, stretched = (perform(text, MAPPING).segments[-1] for text in ("No!", "Nooooo!"))
    assert stretched.sound == plain.sound
    assert stretched.end_s - stretched.start_s > 2 * (plain.end_s - plain.start_s)


def test_sung_notes_are_in_tune():
    performance = perform("la@A2 la@E3 la@A3:1", MAPPING)
    frames = Mapper(MAPPING).play(performance.gestures)
    spans = [(note.start_s * RATE_HZ, note.end_s * RATE_HZ) for note in performance.notes]
    heard_hz = [np.median(frames[round(start) : round(end), F0]) for start, end in spans]
    assert heard_hz == pytest.approx([110, 164.81, 220], rel=0.002)


def test_pace_scales_the_duration():
    slow, fast = (perform("one more time now", MAPPING, pace).segments for pace in (0.5, 1))
    assert slow[-1].end_s - slow[0].start_s == pytest.approx(
        2 * (fast[-1].end_s - fast[0].start_s), rel=0.05
    )


def test_pauses_are_silent():
    performance = perform("Stop. Go", MAPPING)
    frames = Mapper(MAPPING).play(performance.gestures)
    end_s, start_s = performance.segments[3].end_s, performance.segments[4].start_s
    assert (
        frames[round(end_s * RATE_HZ) + 5 : round(start_s * RATE_HZ) - 5, LEVELS] == OFF_DB
    ).all()


@pytest.mark.parametrize("sound", [*CONSONANTS, *MAPPING.vowel_map, *map(str.upper, CONTACTS)])
def test_any_sound_can_be_held(sound):
    gestures, mapper = hold(sound.lower(), MAPPING, 0.3).gestures, Mapper(MAPPING)
    assert_humanly_possible(gestures)
    mapper.play(type(gestures)(*(part[:16] for part in vars(gestures).values())))
    assert mapper.sound == sound

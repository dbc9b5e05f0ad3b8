"""The performer is a possible human, and says whatever it is given."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import F0, LEVELS, OFF_DB
from glovetalk_ros.model.sensors import CONSONANTS, CONTACTS, JOINTS, RATE_HZ
from glovetalk_ros.performer import hold, perform
from glovetalk_ros.performer.lexicon import pronounce
from glovetalk_ros.performer.text import read_text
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
    ("text", "said"),
    [
        ("42", "forty two"),
        ("-3.05%", "minus three point zero five percent"),
        ("the 3rd of 1,200", "the third of one thousand two hundred"),
        ("in 1984 at 9:05", "in nineteen eighty four at nine oh five"),
        ("$1 or £2.50", "one dollar or two pounds fifty"),
        ("007 5551234", "zero zero seven five five five one two three four"),
        ("Dr. Café & me@home.org", "Dr Cafe and me at home dot org"),
        ("it\u2019s well-known", "it's well known"),
        ("3:30pm or 9 AM or 5 p.m. today", "three thirty p.m or nine a.m or five p.m. today"),
        ("dial 911 or 555-0123", "dial nine one one or five five five zero one two three"),
        ("1 kg and 1500mg", "one kilogram and one thousand five hundred milligrams"),
        ("3/4 or 1½ but 24/7", "three quarters or one and one half but twenty four seven"),
        ("5-6 days in the 1980s", "five to six days in the nineteen eighties"),
        (
            "100-2000 on 2027-11-12",
            "one hundred to two thousand on twenty twenty seven eleven twelve",
        ),
    ],
)
def test_numbers_and_symbols_are_written_out(text, said):
    (phrase,) = read_text(text)
    assert " ".join(word.text for word in phrase.words) == said


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("CLOSE the door", "K L OW1 Z"),
        ("too CLOSE", "K L OW1 S"),
        ("EXCUSE me", "IH0 K S K Y UW1 Z"),
        ("no EXCUSE", "IH0 K S K Y UW1 S"),
        ("we LIVE here", "L IH1 V"),
        ("a LIVE band", "L AY1 V"),
        ("can you READ it", "R IY1 D"),
        ("I have READ it", "R EH1 D"),
        ("PERFECT", "P ER1 F IH0 K T"),
        ("the U.K. too", "Y UW1 K EY1"),
    ],
)
def test_a_word_is_read_by_its_neighbours(text, phonemes):
    (phrase,) = read_text(text)
    (word,) = (word for word in phrase.words if word.text.isupper() and word.text != "I")
    assert " ".join(word.phonemes) == phonemes


@pytest.mark.parametrize(
    ("word", "phonemes"),
    [
        ("Hello", "HH AH0 L OW1"),
        ("glovetalk", "G L AH1 V T AO2 K"),
        ("ungloved", "AH0 N G L AH1 V D"),
        ("blogged", "B L AO1 G D"),
        ("blick", "B L IH1 K"),
        ("splime", "S P L AY1 M"),
        ("XKCD", "EH1 K S K EY1 S IY1 D IY1"),
    ],
)
def test_known_and_unknown_words(word, phonemes):
    assert " ".join(pronounce(word)) == phonemes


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


def test_sung_notes_are_in_tune():
    assert pitches_hz("la@A2 la@E3 la@A3:1", 0.15)[1::2] == pytest.approx(
        [110, 164.81, 220], rel=0.002
    )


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

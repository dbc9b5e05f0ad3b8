import dataclasses

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.key_players import Press, articulated
from glovetalk_ros.articulator import Articulator
from glovetalk_ros.cli import main
from glovetalk_ros.console.display import describe_instrument
from glovetalk_ros.console.lessons import PASS_PERCENT, Course, Lesson, take_lesson
from glovetalk_ros.console.scoring import Span, score, spans_of
from glovetalk_ros.console.take_lessons import read_line
from glovetalk_ros.console.take_shelf import TakeShelf
from glovetalk_ros.console.target import Target
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.model.controls import F0
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir

LESSONS = Course(data_dir()).lessons


def row(sounds, each_s=0.5, pitches_hz=None):
    return [
        Span(sound, i * each_s, (i + 1) * each_s, [pitches_hz[i] if pitches_hz else 110.0])
        for i, sound in enumerate(sounds.split())
    ]


def verdicts(result):
    return [f"{mark.verdict} {mark.heard}".strip() for mark in result.marks]


def heard_from(mapping, gestures):
    mapper, readings = Mapper(mapping), []
    for index in range(len(gestures)):
        now_s = index / 100
        mapper.set_joints(JOINTS, gestures.joints_rad[index], now_s)
        mapper.set_position(gestures.position_m[index], now_s)
        mapper.set_contacts(gestures.contacts[index], now_s)
        mapper.set_pedal(gestures.pedal[index], now_s)
        pitch_hz = mapper.step(now_s)[F0]
        readings.append((now_s, mapper.sound, pitch_hz))
    return spans_of(readings)


def test_each_sound_gets_its_own_verdict():
    result = score(row("H EH L UW"), row("H AE L"))
    assert verdicts(result) == ["right", "wrong AE", "right", "missed"]
    assert result.percent == 50


def test_silence_and_the_wrong_order_do_not_pass():
    assert score(row("S IY"), []).percent == 0
    assert score(row("S IY M"), row("M IY S")).percent < 50


def test_sweeping_through_every_vowel_does_not_pass():
    sweep = "IY IH EY EH AE AX AH AA AO UH UW " * 8
    for each_s in (0.03, 0.1, 0.3):
        assert score(row("IY AE AA UW", 1.25), row(sweep, each_s)).percent < PASS_PERCENT


def test_a_passing_sound_is_forgiven_and_a_held_one_is_not():
    def attempt(stray_s):
        times_s = [(0, 0.5), (0.5, 0.5 + stray_s), (0.5 + stray_s, 1.5)]
        return [Span(s, *span, [110]) for s, span in zip(("S", "H", "IY"), times_s, strict=True)]

    assert score(row("S IY"), attempt(0.05)).percent == 100
    assert score(row("S IY"), attempt(0.4)).strays == ["H"]


def test_a_melody_may_be_in_any_key_but_must_keep_its_shape():
    target = row("AA IY UW", pitches_hz=[100, 126, 150])
    assert score(target, row("AA IY UW", pitches_hz=[200, 252, 300])).percent == 100
    monotone = score(target, row("AA IY UW"))
    assert verdicts(monotone) == ["sharp", "right", "flat"]
    assert monotone.percent < PASS_PERCENT


rows = st.lists(st.sampled_from(["AA", "S", "M", "B"]), min_size=1, max_size=12).map(" ".join)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(rows, rows, st.floats(0, 0.7))
def test_any_attempt_is_scored_and_a_late_copy_is_perfect(wanted, other, late_s):
    target = row(wanted)
    result = score(target, row(other))
    assert len(result.marks) == len(target)
    assert 0 <= result.percent <= 100
    late = [
        dataclasses.replace(span, start_s=span.start_s + late_s, end_s=span.end_s + late_s)
        for span in target
    ]
    assert score(target, late).percent == 100


@pytest.mark.parametrize("speed", [0.25, 1.0])
@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS.values() if each.text], ids=lambda x: x.id
)
def test_following_the_ghost_exactly_passes_and_saying_something_else_does_not(lesson, speed):
    mapping = load_mapping("builtin")
    target = Target(lesson, "", mapping, speed)
    heard = heard_from(mapping, perform(lesson.text, mapping, speed).gestures)
    assert score(target.spans, heard).percent >= 90
    other = heard_from(mapping, perform("Fish cheese, shoes.", mapping, speed).gestures)
    assert score(target.spans, other).percent < 50


@pytest.mark.parametrize(
    ("language", "text"), [("en", "Yes, a little spin."), ("es", "¿Y tu perro?")]
)
def test_a_take_is_a_lesson_for_another_hand_at_another_speed(language, text, tmp_path):
    options = ["--language", language, "--pace", "0.8", "--bag", str(tmp_path / "line")]
    assert not main(["say", text, *options])
    (listed,) = TakeShelf(tmp_path).listed()
    line, _ = read_line(tmp_path / "line")
    mapping = load_mapping("five-finger", language)
    mapping = dataclasses.replace(mapping, reach=Reach(neutral_m=(0.1, 0.2, 0.5), octave_m=0.1))
    target = Target(take_lesson(listed), line, mapping, 0.5)
    typed = Target(dataclasses.replace(LESSONS["own-words"], pitch=True), text, mapping, 0.4)
    assert listed.has_words
    assert listed.duration_s == pytest.approx(line.times_s[-1], abs=0.1)
    assert [step.name for step in target.steps] == [step.name for step in typed.steps]
    assert target.duration_s == pytest.approx(typed.duration_s, rel=0.15)
    ghost = line.performed(mapping, 0.5).gestures
    assert score(target.spans, heard_from(mapping, ghost)).percent >= 90
    ours, theirs = ([s.pitch_hz(s) for s in t.spans if s.pitches_hz] for t in (target, typed))
    assert ours == pytest.approx(theirs, rel=0.06)
    with pytest.raises(GloveTalkError, match=f"choose {language} first"):
        line.performed(load_mapping("builtin", "es" if language == "en" else "en"), 0.5)


def played(mapping, keys, times_s):
    """What the mapper hears when keys are rolled, as the page names them."""
    names = describe_instrument(mapping, [])["keys"]
    presses = [Press(names[key], *times) for key, times in zip(keys, times_s, strict=True)]
    return heard_from(mapping, articulated(presses, Articulator(mapping)))


@pytest.mark.parametrize(
    "lesson", [x for x in LESSONS.values() if x.text or x.hold], ids=lambda x: x.id
)
def test_the_keys_on_a_lessons_chips_get_every_sound_right(lesson):
    mapping = load_mapping("builtin")
    target = Target(dataclasses.replace(lesson, pitch=False), "", mapping, 0.4)
    times_s = [(step.spans[0].start_s, step.spans[-1].end_s + 0.03) for step in target.steps]
    heard = played(mapping, [chip["key"] for chip in target.describe()], times_s)
    result = score(target.spans, heard)
    assert result.percent == 100, (verdicts(result), result.strays)


@pytest.mark.parametrize("interval_s", [0.15, 0.3])
@pytest.mark.parametrize(
    ("word", "keys", "passes"),
    [
        ("hello", "helou", True),
        ("hello", "hel\\", True),
        ("no", "nou", True),
        ("yes", "ies", True),
        ("by", "baI", True),
        ("by", "ba", False),
        ("boat", "bOt", False),
        ("ship", "xip", False),
        ("sheep", "xIp", False),
    ],
)
def test_a_word_is_scored_by_its_own_sounds(word, keys, passes, interval_s):
    mapping = load_mapping("builtin")
    target = Target(LESSONS["own-words"], word, mapping, 0.4)
    downs_s = 0.2 + interval_s * np.arange(len(keys))
    heard = played(mapping, keys, zip(downs_s, downs_s + interval_s + 0.03, strict=True))
    result = score(target.spans, heard)
    assert (result.percent >= PASS_PERCENT) == passes, (verdicts(result), result.strays)


def test_the_chips_spell_each_word_in_keys_that_play():
    chips = Target(
        LESSONS["own-words"], "boat by by, sing, stop", load_mapping("builtin"), 1
    ).describe()
    assert " ".join(chip["sound"] for chip in chips) == "B OW T B AY B AY S IH NG S T AA P"
    assert "".join(chip["key"] for chip in chips) == "b\\tb'b'sI,stap"
    assert [chip["word"] for chip in chips if chip["word"]] == ["boat", "by", "by", "sing", "stop"]


@pytest.mark.parametrize("name", ["question", "three-notes"])
def test_the_right_sounds_on_one_note_do_not_pass_a_lesson_on_pitch(name):
    target = Target(LESSONS[name], "", load_mapping("builtin"), 0.4)
    monotone = [dataclasses.replace(span, pitches_hz=[110.0]) for span in target.spans]
    assert score(target.spans, monotone).percent < PASS_PERCENT


def test_the_ghost_waits_in_the_first_shape_then_follows_the_target():
    target = Target(LESSONS["hisses"], "", load_mapping("builtin"), 0.5)
    waiting = target.ghost(-2)
    assert (waiting["sound"], waiting["pedal"]) == ("H", 0)
    assert waiting["joints"] == target.ghost(target.spans[0].end_s - 0.1)["joints"] != {}
    for span in target.spans:
        ghost = target.ghost(span.start_s + span.length_s / 2)
        assert ghost["sound"] == span.sound
        assert ghost["pedal"] > 0.5
    assert target.ghost(1000)["sound"] == "SH"


def test_a_lesson_in_the_players_own_words_needs_some():
    with pytest.raises(GloveTalkError, match="characters to practise"):
        Target(Lesson("own", "", ""), " ", load_mapping("builtin"), 1.0)


def test_there_are_eight_stages_and_only_the_best_score_is_kept(tmp_path):
    course = Course(tmp_path)
    assert len(course.stages) == 8
    for percent in (40, 90, 60):
        course.record(course.lesson("hello"), percent)
    assert Course(tmp_path).best_percents() == {"hello": 90}


def test_a_wrong_sound_that_is_broken_in_two_is_one_mistake():
    heard = [Span(*each, [110.0]) for each in [("IY", 0, 1), ("S", 1, 1.4), ("S", 1.6, 2)]]
    assert score(row("IY AE", 1), heard).percent == 50

"""Keys through the articulator and the mapper, judged by the frames."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import gamepad_player
from benchmarks.key_players import QUICK, STEADY, TAPPING, Press, articulated
from glovetalk_ros.articulator import Articulator
from glovetalk_ros.articulator.tracks import Track
from glovetalk_ros.console.keys import word_keys
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import A1, A2, A3, AHF, F0, F1, F2, F3, LEVELS, OFF_DB, V
from glovetalk_ros.model.sensors import CONTACTS, RATE_HZ
from glovetalk_ros.profiles import load_mapping
from test.mapping.named_sounds import named_sounds

MAPPING = load_mapping("builtin")


def played(*presses):
    return articulated([Press(*press) for press in presses], Articulator(MAPPING))


def rolled(keys, interval_s=0.15):
    starts_s = 0.1 + interval_s * np.arange(len(keys))
    return played(*((key, s, s + interval_s + 0.03) for key, s in zip(keys, starts_s, strict=True)))


def frames(gestures):
    return Mapper(MAPPING).play(gestures)


def sounding(gestures):
    return frames(gestures)[:, LEVELS].max(axis=1) > OFF_DB


def is_vowel(frames):
    return (frames[:, V] > 0.8) & (frames[:, A1] > -25) & (frames[:, A2] > -35)


def sounds(gestures):
    named = named_sounds(gestures, MAPPING)
    return [name for name, run in itertools.groupby(named) if name and len(list(run)) > 3]


@pytest.mark.parametrize("stop", CONTACTS[:-1])
def test_a_stop_adds_no_vowel_at_either_end_of_a_word(stop):
    first = frames(rolled([stop, "AA"]))
    assert first[:25, [A2, A3, AHF]].max() < -45
    assert first[25:27, [A2, A3, AHF]].max() > -40  # it opens as the next key goes down
    last = frames(rolled(["AA", stop]))
    assert not is_vowel(last[34:]).any()
    assert last[43:, [A2, A3, AHF]].max() > -50


def test_a_stop_after_a_first_s_is_not_aspirated():
    def contacts(keys):
        return [CONTACTS[index] for index in np.flatnonzero(rolled(keys).contacts.any(axis=0))]

    assert (contacts(["S", "t", "AA"]), contacts(["AA", "S", "t"])) == (["d"], ["t"])


def test_a_pedal_that_is_a_little_early_is_cut_off_by_the_first_consonant():
    assert not is_vowel(frames(played(("pedal", 0.1, 0.4), ("S", 0.12, 0.4)))[13:40]).any()


def test_one_vowel_glides_to_the_next():
    steps_m = np.linalg.norm(np.diff(rolled(["AA", "IY"]).position_m[15:45, :2], axis=0), axis=1)
    assert steps_m.max() < 0.2 * steps_m.sum()


@pytest.mark.parametrize(
    ("key", "control", "change_hz"),
    [("AY", F2, 400), ("OY", F2, 600), ("AW", F2, -300), ("OW", F1, -80), ("EY", F2, 100)],
)
def test_a_diphthong_has_one_key(key, control, change_hz):
    held = frames(played((key, 0.1, 0.5)))[:, control]
    assert (held[48] - held[12]) / change_hz > 1


def test_er_and_y_have_keys():
    assert frames(played(("ER", 0.1, 0.5)))[30, F3] < 2000
    assert sounds(rolled(word_keys(["Y", "EH1", "S"]), 0.2))[::2] in (["IY", "S"], ["IY", "EH"])


def test_a_tapped_word_has_no_gaps():
    taps = [
        (key, 0.1 + 0.24 * step, 0.21 + 0.24 * step) for step, key in enumerate(["M", "AA"] * 2)
    ]
    assert sounding(played(*taps))[10:90].all()


def test_one_stray_overlap_does_not_end_the_bridging():
    starts_s = [0.1, 0.34, 0.58, 0.82, 1.06, 1.14, 1.38, 1.62]
    taps = [(key, s, s + 0.11) for key, s in zip(["M", "AA"] * 4, starts_s, strict=True)]
    assert sounding(played(*taps))[10:170].all()


@pytest.mark.parametrize(
    ("presses", "longest_s"),
    [
        ([("AA", 0.1, 0.6)], 0.1),
        ([("S", 0.1, 0.25), ("IY", 0.22, 0.35)], 0.1),
        ([("pedal", 0.1, 0.2)], 0.05),
        ([("AA", 0.1, 0.2)], 0.2),
        ([("M", 0.1, 0.2), ("AA", 0.35, 0.45), ("M", 0.6, 0.65)], 0.27),
    ],
)
def test_a_key_that_is_let_go_does_not_linger(presses, longest_s):
    assert np.flatnonzero(sounding(played(*presses)))[-1] / RATE_HZ < presses[-1][2] + longest_s


def test_a_held_key_comes_to_rest_at_full_volume_and_the_players_pitch():
    for key in ("AA", "M"):
        gestures = played((key, 0.1, 2.0))
        assert gestures.pedal[100:200] == pytest.approx(1)
        assert frames(gestures)[100:200, F0] == pytest.approx(MAPPING.reach.neutral_pitch_hz)


@pytest.mark.parametrize("play", [QUICK.play, STEADY.play, TAPPING.play, gamepad_player.play])
def test_each_player_makes_the_sounds_of_a_word(play):
    heard = iter(sounds(play("sheep", MAPPING, np.random.default_rng(0))))
    assert all(sound in heard for sound in ("SH", "IY", "P"))


changes = st.tuples(
    st.floats(0.001, 0.4), st.lists(st.sampled_from(sorted(Articulator(MAPPING).keys)), max_size=3)
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(changes, max_size=12))
def test_any_keys_are_played_causally_and_end_in_silence(sequence):
    articulator, now_s, seen = Articulator(MAPPING), 0.0, {}
    for wait_s, held in [*sequence, (0.1, [])]:
        seen[now_s + wait_s / 2] = articulator.sensors(now_s + wait_s / 2)
        now_s += wait_s
        articulator.hold(held, now_s)
    whole = articulator.gestures(np.array([*seen, now_s + 0.8]))
    for row, then in enumerate(seen.values()):
        assert whole.pedal[row] == pytest.approx(then.pedal[0])
        assert whole.position_m[row] == pytest.approx(then.position_m[0])
    assert ((whole.pedal >= 0) & (whole.pedal <= 1)).all()
    assert (whole.pedal[-1], whole.contacts[-1].any()) == (0, False)


def test_a_track_forgets_its_distant_past_and_keeps_its_present():
    track = Track(0.0)
    for step in range(5000):
        track.move(step, 0.5, step)
    assert track.at(4999.25) == pytest.approx(4998.5)
    assert track.at(10.75) > 1000

"""Landmarks to readings."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.transform import Rotation

from benchmarks.drawn_hands import WIDTH, draw_hand, other_hand, speaking_hand
from benchmarks.outside_data import needs, outside
from benchmarks.webcam_player import PINCHES, PRACTISED
from glovetalk_ros.devices import hands, landmarks
from glovetalk_ros.devices.hands import Hands
from glovetalk_ros.devices.roll import roll_depression
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.model.sensors import CONTACTS
from glovetalk_ros.profiles import load_mapping
from test.devices.test_rig_sounds import SHAPES, heard

seeded = settings(derandomize=True, deadline=None, max_examples=40)


def sound_of(points):
    return heard(Hands().read(points, other_hand(), WIDTH), load_mapping("webcam"))


def pressed(reading):
    return [name for name, held in zip(CONTACTS, reading.contacts, strict=True) if held]


@seeded
@given(st.tuples(*[st.floats(-3, 3)] * 3), st.floats(0.01, 100), st.sampled_from([1, -1]))
def test_angles_ignore_the_view_the_size_and_which_hand_it_is(turn, scale, mirror):
    points = draw_hand(SHAPES["Z"])
    seen = scale * Rotation.from_rotvec(turn).apply(points * (mirror, 1, 1)) + 5
    assert np.allclose(landmarks.joint_angles(seen), landmarks.joint_angles(points), atol=1e-4)


@seeded
@given(arrays(float, (21, 3), elements=st.floats(-2, 2, width=16)))
def test_any_landmarks_give_finite_values(points):
    reading = Hands().read(points, points, WIDTH)
    assert np.isfinite([*reading.angles_rad, *reading.position_m, reading.pedal]).all()


def test_nearness_is_pitch_and_leaning_works_the_roll_pedal():
    near = Hands().read(speaking_hand(size=2 * hands.NEUTRAL_PALM, lean_deg=55), None, WIDTH)
    assert near.position_m == pytest.approx(np.add(Reach().neutral_m, (0, 0, Reach().octave_m)))
    assert roll_depression(near.orientation) == 0
    assert roll_depression(Hands().read(speaking_hand(), None, WIDTH).orientation) == 1


def test_a_missing_hand_reports_nothing():
    alone = Hands().read(speaking_hand(), None, WIDTH)
    assert (alone.contacts, alone.pedal) == (None, None)
    alone = Hands().read(None, other_hand(down=0.8), WIDTH)
    assert (alone.angles_rad, alone.position_m, alone.pedal) == (None, None, 0)


def test_a_pinch_keeps_its_stop_until_it_opens():
    reader = Hands()
    poses = [other_hand(0), other_hand(0, lean_deg=40), other_hand(), other_hand(0, lean_deg=40)]
    assert [pressed(reader.read(None, pose, WIDTH)) for pose in poses] == [["p"], ["p"], [], ["b"]]


def test_a_left_handed_player_is_the_mirror_image():
    def mirrored(points):
        return points * (-1, 1, 1) + (WIDTH, 0, 0)

    both = (speaking_hand(SHAPES["M"]), other_hand(1, lean_deg=40))
    right, left = Hands().read(*both, WIDTH), Hands(True).read(*map(mirrored, both), WIDTH)
    assert left.position_m == pytest.approx(right.position_m)
    assert left.angles_rad == pytest.approx(right.angles_rad)
    assert pressed(left) == pressed(right) == ["d"]


@pytest.fixture(scope="module")
def letters():
    data = np.load(outside("hand_landmarks.npz"))
    points, names = data["landmarks"] * (16 / 9, 1, 16 / 9), data["letter"]
    return lambda letter: points[names == letter][::10]


@needs("hand_landmarks.npz")
@pytest.mark.parametrize(
    ("letter", "sound"), {"A": "W", "B": "S", "L": "L", "U": "V", "W": "F", "Y": "W"}.items()
)
def test_real_spelled_letters_that_are_also_our_shapes(letters, letter, sound):
    assert {sound_of(points) for points in letters(letter)} == {sound}


@needs("hand_landmarks.npz")
@pytest.mark.parametrize(
    ("letter", "finger"), {"F": 0, "D": 1, "W": 3, "B": None, "C": None}.items()
)
def test_a_real_pinch_closes_and_a_real_open_hand_does_not(letters, letter, finger):
    fingers = [
        next((PINCHES[name][0] for name in pressed(Hands().read(None, each, WIDTH))), None)
        for each in letters(letter)
    ]
    assert fingers.count(finger) >= (1.0 if finger is None else 0.9) * len(fingers)


@needs("hand_landmarks.npz")
def test_the_webcam_player_says_a_word_through_the_cameras_code():
    mapping, generator = load_mapping("webcam"), np.random.default_rng(0)
    sounds = [mapper.sound for mapper, _ in PRACTISED.steps("beast", mapping, generator)]
    held = [sound for sound, rows in itertools.groupby(sounds) if len([*rows]) > 4]
    assert [sound for sound in held if sound in ("B", "IY", "S", "T")] == ["B", "IY", "S", "T"]

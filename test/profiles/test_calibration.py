import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, VOWEL, Gestures
from glovetalk_ros.profiles import StoredProfile, load_mapping, load_profile, profile_names
from glovetalk_ros.training.calibration import Calibration
from glovetalk_ros.training.evaluation import predict
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import built_in_shapes, whole_finger_shapes
from glovetalk_ros.training.guidance import LiveInputs
from glovetalk_ros.training.inputs import finger_of
from test.profiles.hands import me
from test.profiles.newcomer import Newcomer


def calibrated(newcomer, skipping=(), **options):
    calibration = Calibration(me(), **options)
    assert newcomer.calibrate(calibration, skipping) < 60
    return calibration.save().profile


def play(newcomer, position_m, pedal):
    """The mapper after the open hand has been at those positions."""
    mapper, count = Mapper(load_mapping("me")), len(position_m)
    joints_rad = np.tile(newcomer.open_rad, (count, 1))
    contacts = np.zeros((count, 9), bool)
    frames = mapper.play(Gestures(joints_rad, position_m, contacts, np.full(count, pedal)))
    return mapper, frames


@pytest.mark.parametrize("left_hand", [False, True])
def test_every_vowel_lies_within_five_centimetres_of_reach(left_hand):
    newcomer = Newcomer(seed=3)
    mapping = calibrated(newcomer, left_hand=left_hand).mapping
    for name, place in mapping.vowel_map.items():
        offset_m = place @ mapping.reach.plane_m
        assert np.linalg.norm(offset_m) < 0.0255
        right, far = newcomer.axes[:2, :2] @ offset_m / np.linalg.norm(mapping.reach.across_m)
        assert (-right if left_hand else right, far) == pytest.approx(place, abs=0.01)
        position_m = newcomer.centre_m + np.r_[offset_m, 0]
        assert play(newcomer, position_m[None], newcomer.pedal_down)[0].sound == name


def test_height_spans_the_chosen_pitches_and_the_pedal_its_own_ends():
    newcomer = Newcomer()
    calibrated(newcomer, pitch_hz=200, octaves=2)
    for height_m, pitch_hz in ((-0.025, 100), (0, 200), (0.025, 400)):
        position_m = newcomer.centre_m + np.array([[0, 0, height_m]])
        _, frames = play(newcomer, position_m, newcomer.pedal_down)
        assert frames[0, -1] == pytest.approx(pitch_hz, rel=0.01)
    assert play(newcomer, position_m, newcomer.pedal_up)[0].sound == ""


@pytest.mark.parametrize(
    "fingers",
    [
        ("thumb", "index", "middle", "ring", "little"),
        ("thumb", "middle", "ring", "little"),
        ("index", "middle", "ring"),
        ("thumb", "index"),
        ("index",),
    ],
)
def test_every_sound_can_be_reached_with_the_fingers_that_move(fingers):
    newcomer = Newcomer(fingers=fingers)
    profile = calibrated(newcomer)
    assert profile.fingers.usable == fingers
    curls = profile.suggested_sounds
    angles_rad = np.array([[*profile.fingers.suggested_rad(sound).values()] for sound in curls])
    angles_rad += newcomer.random.normal(0, 0.005, angles_rad.shape)
    hands = Examples(JOINTS, angles_rad, np.array(list(curls)), np.arange(15))
    assert predict(profile.mapping, hands).tolist() == list(curls)


def test_a_tremor_is_steadied_and_a_still_hand_is_not_slowed():
    assert calibrated(Newcomer()).mapping.reach.steadying_s == 0
    newcomer = Newcomer(tremor_m=0.006)
    mapping = calibrated(newcomer).mapping
    for name, place in mapping.vowel_map.items():
        mapper, heard = Mapper(mapping), []
        for now_s in np.arange(100) / 100:
            position_m = (
                newcomer.reading(now_s).position_m + np.r_[place @ mapping.reach.plane_m, 0]
            )
            mapper.set_position(position_m, now_s)
            mapper.set_joints(JOINTS, newcomer.open_rad, now_s)
            mapper.set_contacts([False] * 9, now_s)
            mapper.set_pedal(newcomer.pedal_down, now_s)
            mapper.step(now_s)
            heard.append(mapper.sound)
        assert set(heard[50:]) == {name}


@pytest.mark.parametrize("skipped", ["left", "far"])
def test_skipped_steps_leave_their_settings_and_a_square_plane(skipped):
    newcomer, before = Newcomer(), load_mapping("builtin").reach
    reach = calibrated(newcomer, skipping=("fist", "pedal", skipped, "high")).mapping.reach
    assert (reach.octave_m, reach.pedal_down) == (before.octave_m, before.pedal_down)
    directions = reach.plane_m / np.linalg.norm(reach.plane_m, axis=1, keepdims=True)
    assert directions == pytest.approx(newcomer.axes[:2, :2], abs=0.01)


def test_a_step_that_fails_is_asked_for_again():
    calibration, newcomer = Calibration(me()), Newcomer()
    for tick in range(230):
        calibration.feed(LiveInputs(newcomer.reading().joints_rad, (0, 0, np.nan)), tick / 50)
    assert calibration.step == "rest"
    assert "tracker or the pedal" in calibration.message
    for tick in range(230, 700):
        calibration.feed(newcomer.reading(), tick / 50)
    assert (calibration.step, calibration.message[:15]) == ("fist", "No finger moved")
    calibration.answer("finish")
    assert calibration.save().profile.fingers == load_profile("builtin").fingers


def test_finishing_early_keeps_the_poses_so_far_and_cancelling_keeps_none():
    for choice, saves in (("cancel", False), ("finish", True)):
        calibration, newcomer, tick = Calibration(me()), Newcomer(), 0
        while calibration.step != "right":
            newcomer.take_pose(calibration.step)
            calibration.feed(newcomer.reading(), (tick := tick + 1) / 10)
        calibration.answer(choice)
        calibration.save()
        assert ("me" in profile_names()) == saves
    profile = load_profile("me")
    assert profile.mapping.reach.pedal_down == pytest.approx(newcomer.pedal_down, abs=0.05)
    assert list(profile.fingers.open_rad.values()) == pytest.approx(newcomer.open_rad, abs=0.02)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["pose", "skip", "back"]), max_size=12))
@example(["pose", "skip", "skip", "skip", "back"])
def test_any_order_of_skipping_and_going_back_ends_in_a_profile(answers):
    calibration, newcomer = Calibration(me()), Newcomer()
    for answer in answers:
        if answer == "pose":
            newcomer.take_pose(calibration.step)
            for now_s in (0, 3, 4, 5):
                calibration.feed(newcomer.reading(), now_s)
        else:
            calibration.answer(answer)
    newcomer.calibrate(calibration)
    assert calibration.save().profile.mapping.reach == load_mapping("me").reach


@pytest.mark.parametrize(
    ("start", "shapes"), [("builtin", built_in_shapes), ("five-finger", whole_finger_shapes)]
)
def test_the_shapes_that_a_player_has_learned_outlast_calibration(start, shapes):
    newcomer, calibration = Newcomer(), Calibration(StoredProfile("me", load_profile(start)))
    newcomer.calibrate(calibration)
    calibration.save()
    sounds = np.array([VOWEL, *CONSONANTS])
    closed_rad = np.max([*built_in_shapes().values()], axis=0)
    shares = np.array([shapes()[sound] for sound in sounds]) / np.maximum(closed_rad, 1e-9)
    # Unless the thumb is hissing, the ring and little fingers may close too.
    following = np.outer(shares[:, 0] == 0, [finger_of(j) in ("ring", "little") for j in JOINTS])
    for closed in shares, shares + following:
        angles_rad = newcomer.open_rad + closed * newcomer.travel_rad
        hands = Examples(JOINTS, angles_rad, sounds, np.arange(15))
        assert predict(load_mapping("me"), hands).tolist() == sounds.tolist()

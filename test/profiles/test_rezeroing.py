from dataclasses import replace

import numpy as np
import pytest

from benchmarks import hands as real
from benchmarks.outside_data import needs
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.profiles import Profile, load_mapping, load_profile
from glovetalk_ros.training.capture import Capture
from glovetalk_ros.training.drift import DriftWatch
from glovetalk_ros.training.evaluation import predict
from glovetalk_ros.training.fingers import built_in_shapes
from glovetalk_ros.training.guidance import LiveInputs
from glovetalk_ros.training.rezeroing import Rezeroing
from test.profiles.hands import me, saved, simulated
from test.profiles.newcomer import Newcomer

SHIFT_RAD = np.random.default_rng(0).normal(0.3, 0.4, len(JOINTS))


@pytest.fixture(autouse=True)
def trained(command):
    command("train", "--examples", saved(simulated()), "--profile", "me")


def rezero(hand=lambda sound: sound):
    """Follow it for six seconds, with the glove shifted."""
    guide, shapes = Rezeroing(me()), built_in_shapes()
    for now_s in np.arange(0, 6, 0.02):
        if guide.step:
            angles_rad = shapes[hand(guide.step)] + SHIFT_RAD
            guide.feed(LiveInputs(dict(zip(JOINTS, angles_rad, strict=True))), now_s)
    return guide


def watched(mapping, examples, pedal=1.0, watch=None):
    """Whether re-zeroing is on offer after each of these hands."""
    watch, offered = watch or DriftWatch(mapping), []
    for angles in np.random.default_rng(0).permutation(examples.angles):
        watch.look(dict(zip(examples.joints, angles, strict=True)), pedal)
        offered.append(watch.drifted)
    return offered


def test_a_glove_put_on_again_is_noticed_and_mended_in_six_seconds():
    next_day = simulated(seed=1).shifted(SHIFT_RAD)
    assert np.mean(predict(load_mapping("me"), next_day) != next_day.sounds) > 0.2
    assert watched(load_mapping("me"), next_day, pedal=0.0)[-1]
    guide = rezero()
    assert guide.phase == "done"
    guide.save()
    for profile in load_profile("me"), me().change(Profile.trained):
        assert predict(profile.mapping, next_day).tolist() == next_day.sounds.tolist()
        assert not any(watched(profile.mapping, next_day))


def test_a_hand_that_has_matched_may_rest_anyhow_while_the_pedal_is_up():
    mapping, elsewhere = load_mapping("me"), simulated().shifted(SHIFT_RAD)
    watch = DriftWatch(mapping)
    assert not any(watched(mapping, simulated(seed=1), 0.0, watch))
    assert not any(watched(mapping, elsewhere, 0.0, watch))
    assert watched(mapping, elsewhere, 1.0, watch)[-1]
    assert not watched(mapping, simulated(seed=1), 0.0, watch)[-1]


def test_wrong_poses_are_asked_for_again_and_never_saved():
    guide = rezero(hand=lambda sound: "vowel")
    assert (guide.step, guide.message[:14]) == ("vowel", "Those were not")
    guide.answer("cancel")
    assert guide.save().profile is None


def test_a_capture_is_undone_across_a_rezeroing(command):
    first = load_profile("me").examples.shapes()["S"]
    newcomer, capture = Newcomer(), Capture(me(), ["S"], 1, redo=True)
    newcomer.angles_for = lambda curls: built_in_shapes()["NG"] / 2
    newcomer.capture(capture)
    capture.save()
    me().change(lambda now: now.shifted(dict(zip(JOINTS, SHIFT_RAD, strict=True))))
    command("capture", "S", "--undo", "--profile", "me")
    assert load_profile("me").examples.shapes()["S"] == pytest.approx(first + SHIFT_RAD, abs=1e-5)


@needs("hands")
def test_real_wearers_are_left_alone_until_their_glove_has_moved():
    for number in set(real.WEARERS) - {real.DRIFTED}:
        training, test = real.wearer(number)
        start = replace(load_profile("builtin"), examples=training, suggests_shapes=False)
        mapping = start.trained().mapping
        assert not any(watched(mapping, test))
        assert any(watched(mapping, test.shifted(80 * SHIFT_RAD)))

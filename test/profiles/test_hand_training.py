import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import hands as real
from benchmarks.outside_data import needs
from glovetalk_ros.devices.cyberglove import to_counts
from glovetalk_ros.mapping.mapper import steady_frames
from glovetalk_ros.model.controls import F0, to_unit
from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, SHAPE_SOUNDS
from glovetalk_ros.profiles import load_mapping, load_profile, mapping_from_json
from glovetalk_ros.profiles.encoding import encode_profile, to_text
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.confusions import confusion_report
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import built_in_shapes
from glovetalk_ros.training.inputs import FINGERS
from test.profiles.hands import gate, inputs, saved, simulated

needs_real_hands = needs("hands", "hand_landmarks.npz")


def evaluate(command, examples, *options):
    words = ("evaluate", "--examples", saved(examples, "test.csv"), "--profile", "me", "--json")
    return json.loads(command(*words, *options))


@pytest.mark.parametrize("design", DESIGNS)
def test_each_design_learns_the_shapes_with_ng(command, design):
    examples = saved(simulated(sounds=SHAPE_SOUNDS))
    command("train", "--examples", examples, "--profile", "me", "--design", design)
    test = simulated(sounds=SHAPE_SOUNDS, seed=1)
    result = evaluate(command, test)
    assert (result["examples"], result["wrong"]) == (96, 0)
    assert result["predicted"] == test.sounds.tolist()


def test_the_later_system_has_its_sizes_and_moves_its_centres(command):
    examples = saved(simulated(each=30, sounds=SHAPE_SOUNDS))
    moved = {}
    for design in ("paper", "later"):
        command("train", "--examples", examples, "--profile", design, "--design", design)
        hand = load_mapping(design).hand
        means = inputs(hand, np.array([hand.shapes_rad[sound] for sound in hand.unit_sounds]))
        moved[design] = np.abs(hand.consonants.layers[0].centres - means).max()
    assert [layer.weights.shape for layer in hand.gate.layers] == [(12, 10), (10, 1)]
    assert hand.consonants.layers[0].centres.shape == (15, 12)
    assert moved["paper"] < 1e-12 < moved["later"]


def test_evaluate_counts_wrong_rows(command):
    command("train", "--examples", saved(simulated()), "--profile", "me")
    result = evaluate(command, simulated(each=2, seed=1, S=built_in_shapes()["M"]))
    assert result["wrong"] == 2
    assert result["confusions"] == [{"meant": "S", "heard": "M", "rows": 2, "out_of": 2}]


def test_the_default_ignores_the_wrist_and_keeps_the_gates_habits(command):
    command("train", "--examples", saved(simulated()), "--profile", "me")
    hand = load_mapping("me").hand
    assert hand.joints == JOINTS[:-2]
    flexing = np.array([joint.endswith(("mcp", "ip")) for joint in hand.joints])
    assert gate(hand, -0.8 * flexing) > 0.99
    for finger in FINGERS[:4]:
        alone = flexing * [joint.startswith(finger) for joint in hand.joints]
        assert gate(hand, 1.5 * alone) < 0.01, finger


def test_moving_between_two_shapes_glides(command):
    command("train", "--examples", saved(simulated()), "--profile", "me")
    mapping, way = load_mapping("me"), np.linspace(0, 1, 101)[:, None]
    largest_steps = []
    for start, end in itertools.combinations(mapping.hand.shapes_rad.values(), 2):
        frames = steady_frames(mapping, mapping.hand.joints, start + way * (end - start))
        steps = np.linalg.norm(np.diff(to_unit(frames[:, :F0]), axis=0), axis=1)
        largest_steps.append(steps.max() / steps.sum())
    assert np.median(largest_steps) < 0.15
    assert max(largest_steps) < 0.4


def test_alike_shapes_and_stray_rows_are_reported(command):
    examples = simulated(Z=built_in_shapes()["S"])
    examples.angles[7] = built_in_shapes()["N"]
    report = command("train", "--examples", saved(examples), "--profile", "me")
    assert "S was heard as Z" in report
    assert report.count("was heard as") == 2
    assert "set aside for: DH." in report
    assert "rows 9." in report


def test_a_few_sounds_with_one_example_each_still_train(command):
    examples = simulated(each=1, sounds=("vowel", "S"))
    report = command("train", "--examples", saved(examples.only(["index_mcp"])), "--profile", "me")
    assert "only one repetition: vowel, S." in report
    assert "cannot say: DH, F," in report
    assert evaluate(command, examples)["predicted"] == ["vowel", "S"]


def test_examples_that_cannot_train_are_refused(command):
    for examples, options, message in [
        (simulated(sounds=("S", "Z")), (), "needs examples of 'vowel'"),
        (simulated().only(["wrist_yaw"]), (), "no finger joint differs"),
        (simulated().only(JOINTS[:13]), ("--design", "later"), "joints: little_mcp, little_pip"),
    ]:
        words = ("train", "--examples", saved(examples), "--profile", "me", *options)
        assert message in command(*words, status=1)


def test_another_devices_joints_are_refused_by_name(command):
    command("train", "--examples", saved(simulated()), "--profile", "me")
    fewer = saved(simulated().only(JOINTS[2:]))
    refusal = command("evaluate", "--examples", fewer, "--profile", "me", status=1)
    assert "thumb_rotation, thumb_mcp" in refusal


def test_counts_are_evaluated_but_played_only_once_converted(command):
    radians = simulated()
    counts = replace(radians, angles=to_counts(radians.angles, JOINTS))
    command("train", "--examples", saved(counts), "--profile", "me")
    assert evaluate(command, counts)["wrong"] == 0
    mixed = command("evaluate", "--examples", saved(radians), "--profile", "me", status=1)
    assert "in radians, but the profile was trained on counts" in mixed
    with pytest.raises(GloveTalkError, match="raw counts"):
        load_mapping("me")

    command("train", "--profile", "me", "--device", "cyberglove")
    assert load_mapping("me").hand.shapes_rad["S"] == pytest.approx(radians.shapes()["S"][:-2])
    assert evaluate(command, counts, "--device", "cyberglove")["wrong"] == 0


@needs_real_hands
@pytest.mark.parametrize("numbers", [real.WEARERS, [real.DRIFTED]])
def test_real_wearers_get_no_more_wrong_sounds_than_from_the_best_stock_classifier(numbers):
    splits = [real.wearer(number) for number in numbers]
    best = [real.peers()[name] for name in ("class means", "extra trees")]
    assert real.wrong_rows(splits, "auto") <= min(real.peers_wrong_rows(splits, p) for p in best)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    joints=st.lists(st.sampled_from(JOINTS[:-2]), min_size=1, max_size=4, unique=True),
    counts=st.lists(st.integers(1, 4), min_size=2, max_size=5),
    scale=st.sampled_from([1e-4, 1.0, 1e5]),
    seed=st.integers(0, 1000),
)
def test_degenerate_examples_give_a_usable_profile_or_a_refusal(joints, counts, scale, seed):
    sounds = np.repeat(SHAPE_SOUNDS[: len(counts)], counts)
    angles = scale * np.random.default_rng(seed).integers(0, 2, (len(sounds), len(joints)))
    examples = Examples(tuple(joints), angles, sounds, np.arange(len(sounds)))
    start = replace(load_profile("builtin"), examples=examples, suggests_shapes=False)
    if not np.ptp(list(examples.shapes().values()), axis=0).any():
        with pytest.raises(GloveTalkError, match="no finger joint differs"):
            start.trained()
        return
    with np.errstate(divide="raise", invalid="raise"):
        profile = start.trained()
        assert confusion_report(profile).missing == list(CONSONANTS[len(counts) - 1 :])
    mapping = mapping_from_json(to_text(encode_profile(profile)))
    assert np.isfinite(steady_frames(mapping, joints, angles)).all()

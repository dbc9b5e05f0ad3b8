"""What an earlier release stored still opens whole. Add files here; never change one."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from glovetalk_ros.cli import main
from glovetalk_ros.model.controls import to_unit
from glovetalk_ros.profiles import load_profile
from glovetalk_ros.support.tables import leaves
from test.recordings.bags import frames_of, rendered

HERE = Path(__file__).parent


def test_a_version_1_profile_keeps_its_examples_and_knows_them(capsys):
    profile, examples = str(HERE / "profile_v1.json"), str(HERE / "examples_v1.csv")
    assert load_profile(profile).examples.angles.shape == (30, 10)
    assert main(["evaluate", "--examples", examples, "--profile", profile, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["examples"], result["wrong"]) == (30, 0)


@pytest.mark.parametrize("name", ["profile_v1.json", "suggested_v1.json"])
def test_a_version_1_profile_is_saved_again_with_all_that_it_held(name, tmp_path):
    assert main(["profiles", "copy", str(HERE / name), str(tmp_path / name)]) == 0
    then, now = (dict(leaves(json.loads((at / name).read_text()))) for at in (HERE, tmp_path))
    del then["version",]
    assert {keys: now[keys] for keys in then} == then


def test_a_version_1_profile_keeps_its_suggested_shapes_when_trained_again():
    profile = load_profile(HERE / "suggested_v1.json")
    assert profile.suggested_sounds
    then, now = profile.mapping.hand, profile.trained().mapping.hand
    columns = [now.joints.index(joint) for joint in then.joints]
    for sound, shape_rad in then.shapes_rad.items():
        assert now.shapes_rad[sound][columns] == pytest.approx(shape_rad, abs=1e-6)


def test_a_version_1_take_maps_to_the_frames_that_it_had(tmp_path):
    take = Path(shutil.copytree(HERE / "take_v1", tmp_path / "take"))
    (now_s, now), (then_s, then) = frames_of(take), frames_of(take, recorded_frames=True)
    assert len(then) == 178
    same_moments = np.searchsorted(now_s, then_s + 1e-4) - 1
    errors = np.abs(to_unit(now[same_moments]) - to_unit(then)).max(axis=1)
    assert np.median(errors) < 1e-3
    assert np.percentile(errors, 90) < 0.05
    assert rendered(take).std() > 500

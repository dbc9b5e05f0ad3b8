"""What an earlier release stored still opens whole. Add files here; never change one."""

import json
import shutil
from pathlib import Path

import numpy as np

from glovetalk_ros.cli import main
from glovetalk_ros.model.controls import to_unit
from glovetalk_ros.profiles import load_profile
from test.recordings.bags import frames_of, rendered

HERE = Path(__file__).parent


def test_a_version_1_profile_keeps_its_examples_and_knows_them(capsys):
    profile, examples = str(HERE / "profile_v1.json"), str(HERE / "examples_v1.csv")
    assert load_profile(profile).examples.angles.shape == (30, 10)
    assert main(["evaluate", "--examples", examples, "--profile", profile, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["examples"], result["wrong"]) == (30, 0)


def test_a_version_1_take_maps_to_the_frames_that_it_had(tmp_path):
    take = Path(shutil.copytree(HERE / "take_v1", tmp_path / "take"))
    (now_s, now), (then_s, then) = frames_of(take), frames_of(take, recorded_frames=True)
    assert len(then) == 178
    same_moments = np.searchsorted(now_s, then_s + 1e-4) - 1
    errors = np.abs(to_unit(now[same_moments]) - to_unit(then)).max(axis=1)
    assert np.median(errors) < 1e-3
    assert np.percentile(errors, 90) < 0.05
    assert rendered(take).std() > 500

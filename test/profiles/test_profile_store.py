import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from glovetalk_ros.cli import main
from glovetalk_ros.devices.cyberglove import to_counts
from glovetalk_ros.model.controls import from_unit
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.profiles import (
    Profile,
    StoredProfile,
    checked_name,
    load_mapping,
    load_profile,
    mapping_from_json,
    profile_json,
    profile_names,
)
from glovetalk_ros.profiles.encoding import encode_mapping, to_text
from glovetalk_ros.support.errors import GloveTalkError
from test.profiles.hands import saved, simulated


@pytest.fixture
def me(command):
    command("train", "--examples", saved(simulated()), "--profile", "me")


def test_a_profile_is_listed_shared_and_taken_in(command, me):
    assert "90 examples of 15 sounds" in command("profiles")
    command("profiles", "copy", "me", "shared/mine.json")
    command("profiles", "copy", "shared/mine.json", "friend")
    assert profile_names()[-2:] == ["friend", "me"]
    assert profile_json("friend") == profile_json("me")
    assert "examples" not in json.loads(profile_json("me"))
    assert command("profiles", "examples", "friend") == command("profiles", "examples", "me")
    assert "exists" in command("profiles", "copy", "builtin", "me", status=1)


def test_the_text_in_a_recording_gives_the_same_mapping(me):
    text = profile_json("me")
    assert to_text(encode_mapping(mapping_from_json(text))) == text


def test_retraining_and_removing_keep_earlier_versions(command, me):
    first = profile_json("me")
    command("train", "--examples", saved(simulated(seed=1)), "--profile", "me")
    second = profile_json("me")
    command("profiles", "remove", "me")
    assert "me" not in profile_names()
    command("profiles", "restore", "me")
    assert profile_json("me") == second != first
    command("profiles", "restore", "me", 1)
    assert profile_json("me") == first
    assert "Version 3" in command("profiles", "show", "me")


def test_vowels_can_be_moved_and_the_plane_scaled(command, me):
    before = load_mapping("me")
    command("profiles", "vowels", "me", "--move", "ih", -1, 0.9, "--scale", 0.75)
    command("train", "--profile", "me")
    mapping = load_mapping("me")
    heard = from_unit(mapping.vowels(np.array([-1, 0.9])))
    assert heard == pytest.approx(mapping.sounds.vowel("IH"), abs=0.1)
    assert mapping.reach.plane_m == pytest.approx(0.75 * before.reach.plane_m)
    assert "apart" in command("profiles", "vowels", "me", "--move", "IH", 0, 0, status=1)
    assert "two numbers" in command("profiles", "vowels", "me", "--move", "IH", "nan", 0, status=1)


@pytest.mark.parametrize("name", ["", "..", "../x", "a/b", "a\\b", ".hidden", "x.json", "a\n"])
def test_a_bare_name_stays_in_the_data_folder(name):
    with pytest.raises(GloveTalkError, match="cannot name a profile"):
        checked_name(name)


def test_unknown_built_in_and_foreign_files_are_refused(command):
    assert "choose from: builtin" in command("profiles", "show", "nobody", status=1)
    examples = saved(simulated())
    assert "built in" in command("train", "--examples", examples, "--profile", "builtin", status=1)
    before = Path(examples).read_text()
    command("train", "--examples", examples, "--profile", f"./{examples}", status=1)
    assert Path(examples).read_text() == before


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.update(version=3), "version 3, and this release reads up to 2"),
        (lambda data: data.update(format="other"), "not a Glove-Talk profile"),
        (lambda data: data.pop("gate"), "lacks 'gate'"),
        (lambda data: data["inputs"]["offset"].pop(), "offset must be 10 finite numbers"),
        (lambda data: data["gate"]["output"].update(biases=[float("nan")]), "biases must be"),
        (lambda data: data["consonants"]["hidden"].update(variances=[0] * 20), "above zero"),
        (lambda data: data["reach"].update(forward_m=[0, 0]), "no area"),
        (lambda data: data["reach"].update(octave_m=0), "octave_m must be"),
        (lambda data: data.update(vowel_map=3), "damaged"),
    ],
)
def test_a_damaged_or_newer_profile_is_refused_by_cause(damage, message):
    data = json.loads(profile_json("builtin"))
    damage(data)
    with pytest.raises(GloveTalkError, match=message):
        mapping_from_json(json.dumps(data))


def test_deep_nesting_is_refused():
    with pytest.raises(GloveTalkError, match="damaged"):
        mapping_from_json("[" * 100_000)


CAPTURING = """
from glovetalk_ros.profiles import StoredProfile
from glovetalk_ros.training.capture import Capture
from test.profiles.newcomer import Newcomer
capture, newcomer = Capture(StoredProfile("me"), ["S"], 50), Newcomer()
while True:
    newcomer.record(capture)
    capture.answer("keep")
    print("kept", flush=True)
    capture.save()
"""


def test_a_kill_loses_no_kept_example_and_no_earlier_profile(me):
    first, kept = profile_json("me"), load_profile("me").examples.repetition_count("S")
    for delay_s in np.random.default_rng(0).uniform(0, 0.15, 6):
        with subprocess.Popen(
            [sys.executable, "-c", CAPTURING], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
        ) as process:
            assert process.stdout.readline()
            time.sleep(delay_s)
            process.send_signal(signal.SIGKILL)
            kept += 1 + len(process.stdout.readlines())
        assert load_profile("me").examples.repetition_count("S") >= kept
    versions = [profile_json(path) for path in StoredProfile("me").versions().values()]
    assert versions[0] == first
    assert profile_names()[-2:] == ["webcam", "me"]


def test_a_change_made_during_training_is_not_lost(command, me, monkeypatch):
    train, mover = Profile.trained, ThreadPoolExecutor(1)
    moves = []

    def train_slowly(profile):
        moves.append(mover.submit(main, "profiles vowels me --move IH -1 0.9".split()))
        wait(moves, timeout=0.5)
        return train(profile)

    monkeypatch.setattr(Profile, "trained", train_slowly)
    assert main(["train", "--profile", "me", "--design", "paper"]) == moves[0].result() == 0
    profile = load_profile("me")
    assert (profile.design, profile.mapping.vowel_map["IH"]) == ("paper", (-1, 0.9))


def test_a_playable_profile_is_never_made_unplayable_in_silence(command, me):
    before, radians = profile_json("me"), simulated()

    def train(angles, *options, status):
        examples = saved(replace(radians, angles=angles))
        return command("train", "--examples", examples, "--profile", "me", *options, status=status)

    for angles in to_counts(radians.angles, JOINTS), np.degrees(radians.angles):
        assert "me is left as it was" in train(angles, status=1)
    assert "--degrees" in train(np.degrees(radians.angles), "--device", "cyberglove", status=1)
    for seed in range(5):
        open_s = simulated(seed=seed, S=np.zeros(len(JOINTS))).angles
        assert "the shape of S is the open hand" in train(open_s, status=1)
    assert profile_json("me") == before
    assert "only be evaluated" in command("train", "--examples", "examples.csv", "--profile", "new")
    with pytest.raises(GloveTalkError, match="S is the open hand"):
        load_mapping("new")

    assert "do not fit" not in train(np.degrees(radians.angles), "--degrees", status=0)
    assert load_profile("me").examples.angles == pytest.approx(radians.angles)
    assert "do not fit the glove" in train(radians.angles / 2, status=0)


def test_profiles_and_their_versions_are_private(command, me, tmp_path):
    command("profiles", "vowels", "me", "--scale", 2)
    command("profiles", "copy", "me", "out/me.json")
    command("profiles", "examples", "me", "-o", "out/me.csv")
    made = [path for folder in ("data", "out") for path in (tmp_path / folder).rglob("*")]
    assert {"1.json", "me.csv"} <= {path.name for path in made}
    assert [path for path in made if path.stat().st_mode & 0o077] == []

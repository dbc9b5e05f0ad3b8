"""Version 1 of the small files still opens whole. Add files here; never change one."""

import json
import shutil
from pathlib import Path

import yaml

from glovetalk_ros.console.lessons import Course
from glovetalk_ros.console.phrases import PhraseFile
from glovetalk_ros.rigs.rig import load_rig
from glovetalk_ros.support.tables import leaves
from glovetalk_ros.voice.timbre import load_voice, voice_from_json

HERE = Path(__file__).parent


def as_text(table):
    return {keys: str(value).lower() for keys, value in leaves(table)}


def test_a_version_1_rig_keeps_every_key_and_parameter():
    path = HERE / "rig_v1.yaml"
    rig = load_rig(str(path), {})
    opened = {"version": 1, **rig.keys, "nodes": rig.parameters}
    assert as_text(opened) == as_text(yaml.safe_load(path.read_text()))


def test_a_version_1_voice_keeps_every_number_in_a_file_and_in_a_take():
    path = HERE / "voice_v1.yaml"
    table = yaml.safe_load(path.read_text())
    numbers = {keys: value for keys, value in leaves(table) if keys != ("version",)}
    in_take = json.dumps({"name": "mine", "voice": table})
    for voice in load_voice(str(path)), voice_from_json(in_take):
        assert numbers.items() <= dict(leaves(voice)).items()


def test_version_1_phrases_stay_on_their_keys(tmp_path):
    path = Path(shutil.copy(HERE / "phrases_v1.json", tmp_path / "phrases.json"))
    saved = {key: text for key, text in json.loads(path.read_bytes())["phrases"].items() if text}
    assert {each.key: each.text for each in PhraseFile(tmp_path).load()} == saved


def test_version_1_progress_keeps_its_score_in_every_lesson(tmp_path):
    path = Path(shutil.copy(HERE / "progress_v1.json", tmp_path / "progress.json"))
    course, best = Course(tmp_path), json.loads(path.read_bytes())["best_percent"]
    assert course.best_percents() == best
    assert set(best) <= set(course.lessons)

"""Sounds that a user adds or edits, by the steps in docs/languages.md."""

import json
import re
from pathlib import Path

import numpy as np
import parselmouth
import pytest

from glovetalk_ros.articulator import Articulator
from glovetalk_ros.cli import main
from glovetalk_ros.console.display import describe_instrument
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer import hold, perform
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.profiles import StoredProfile, load_mapping, load_profile, profile_json
from glovetalk_ros.profiles.store import profile_path
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.capture import Capture
from glovetalk_ros.training.inventory import with_sounds
from test.live.waiting import wait_for

ROOT = Path(__file__).parents[2]


@pytest.fixture
def mine(tmp_path):
    """The manual's first file and first command, as they are printed there."""
    manual = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")
    path = tmp_path / "sounds.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    command = re.search(r"^glovetalk (profiles sounds .*--add) sounds.yaml", manual, re.MULTILINE)
    assert main([*command[1].split(), str(path)]) == 0
    return load_mapping("mine")


def test_added_sounds_play_on_the_live_graph_and_praat_hears_them(mine, graph):
    messages = pytest.importorskip("glovetalk.msg")
    graph.up("external", "profile:=mine")
    player = graph.outsider()
    states = player.listen("mapper/state", messages.MapperState)

    def played(sound):
        gestures = hold(sound, mine, 1.0).gestures
        player.play(joints_rad=gestures.joints_rad[50], position_m=gestures.position_m[50])
        wait_for(lambda: states and states[-1].sound == sound, f"the mapper to name {sound}")
        graph.audio.wait_for_sound(0.4)
        return parselmouth.Sound(graph.audio.wait_for_sound(0.3), graph.audio.sample_rate)

    formants = played("UE").to_formant_burg(maximum_formant=4500)
    f1, f2 = (np.median([formants.get_value_at_time(n, s) for s in formants.xs()]) for n in (1, 2))
    assert (f1, f2) == (pytest.approx(300, abs=90), pytest.approx(1750, rel=0.06))
    spectrum = played("CX").to_spectrum()
    assert spectrum.get_band_energy(2800, 3400) > 2 * spectrum.get_band_energy(1900, 2500)


def test_the_chart_the_keys_capture_export_and_the_performer_follow(mine, tmp_path):
    shown = describe_instrument(mine, [])
    assert (shown["vowels"][-1]["ipa"], shown["shapes"][-1]["word"]) == ("y", "ich")
    assert shown["keys"]["Y"] == "UE"
    assert "CX" in shown["keys"].values()
    for sound in ("UE", "CX"):
        articulator, mapper = Articulator(mine), Mapper(mine)
        articulator.hold([sound], 0.0)
        mapper.play(articulator.gestures(np.arange(30) / 100))
        assert mapper.sound == sound
    assert 'CX, as in "ich"' in Capture(StoredProfile("mine"), ["cx"]).prompt
    for text in ("[ty] [\u026aç]", "[T UE1] [IH1 CX]"):
        assert [each.sound for each in perform(text, mine).segments] == ["T", "UE", "IH", "CX"]
    take, grid = tmp_path / "take", tmp_path / "take.TextGrid"
    assert main(["say", "[UE1 CX]", "--profile", "mine", "--bag", str(take)]) == 0
    assert main(["export", str(take), "-o", str(grid)]) == 0
    assert all(f'"{sound}"' in grid.read_text() for sound in ("UE", "CX"))

    assert {"UE", "CX"} <= load_profile("mine").trained().mapping.sounds.added.keys()
    assert "UE" in load_mapping("mine", "es").vowel_map
    for sound in ("ue", "cx"):
        assert main(["profiles", "sounds", "mine", "--remove", sound]) == 0
    assert load_mapping("mine").sounds.data == Sounds.load().data


def test_a_contact_makes_the_stop_that_the_profile_gives_it():
    entry = {"like": "K", "contact": "j", "ipa": "q", "f2": 1100, "burst": {"a2": -3}}
    mapping = with_sounds(load_profile("builtin"), {"Q": entry}).mapping
    mapper = Mapper(mapping)
    frames = mapper.play(perform("[AA1 Q AA0]", mapping).gestures)
    assert not np.allclose(frames, mapper.play(perform("[AA1 K AA0]", mapping).gestures))
    assert describe_instrument(mapping, [])["stops"][3]["label"] == "Q"
    with pytest.raises(GloveTalkError, match="no contact that makes J"):
        perform("jam", mapping)


@pytest.mark.parametrize("source", ["builtin", ROOT / "test" / "released" / "profile_v1.json"])
def test_retraining_keeps_an_edited_sound_and_renews_the_rest(source, monkeypatch):
    path = profile_path("edited")
    path.parent.mkdir(parents=True)
    data = json.loads(profile_json(source) if source == "builtin" else source.read_text())
    data["sounds"]["vowels"]["AA"]["f1"] = 777
    path.write_text(json.dumps(data))
    newer = Sounds.load().changed({"AA": {"f1": 650}, "S": {"ahf": -9.25}})
    monkeypatch.setattr(Sounds, "load", lambda: newer)
    table = load_profile("edited").trained().mapping.sounds.table
    assert (table["vowels"]["AA"]["f1"], table["consonants"]["S"]["ahf"]) == (777, -9.25)


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"UE": {"f2": 1700}}, "which sound it is `like`"),
        ({"UE": {"like": "IY"}}, "lacks a place for UE"),
        ({"UE": {"like": "IY", "place": [0, 0.05]}}, "AX and UE must be at least"),
        ({"UE": {"like": "IY", "place": [0, 0.6], "f2": 9e9}}, "UE: f2 must be a number"),
        ({"UE": {"like": "IY", "place": [0, 0.6], "f9": 1}}, "f9"),
        ({"ER": {"like": "AX"}}, "the name ER is taken"),
        ({"U1": {"like": "AX"}}, "1 to 6 letters"),
        ({"Q": {"like": "K"}}, "give it a `contact`"),
        ({"Q": {"like": "S", "contact": "b"}}, "the rest a stop"),
        ({"Q": {"like": "S", "shape": {"thumb": "in"}}}, "too like"),
        ({"Q": {"like": "S", "shape": {}}}, "too like the open hand"),
        ({"Q": {"like": "S", "shape": {"thumb": "up"}}}, "pose of the thumb"),
    ],
)
def test_a_slip_is_refused_by_its_cause(entries, cause):
    with pytest.raises(GloveTalkError, match=cause):
        with_sounds(load_profile("builtin"), entries)


@pytest.mark.parametrize(
    ("ipa", "arpabet"),
    [
        ("[h\u0259\u02c8lo\u028a w\u025dld]", "[HH AH0 L OW1] [W ER1 L D]"),
        ("[t\u0361\u0283i\u02d0z]", "[CH IY1 Z]"),
        ("[\u02c8k\u02b0æt]", "[K AE1 T]"),
        ("[θ \u026a ŋ]", "[TH IH1 NG]"),
        ("[laughs]", "laughs"),
    ],
)
def test_brackets_take_ipa(ipa, arpabet):
    first, second = ([word.phonemes for word in read_text(t)[0].words] for t in (ipa, arpabet))
    assert first == second


def test_a_symbol_that_the_profile_lacks_is_named():
    with pytest.raises(GloveTalkError, match="no sound for '\u0281'"):
        read_text("[\u0281u\u0292]")

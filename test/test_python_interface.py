"""The manual's Python, the examples, and the errors that they promise."""

import csv
import re
import runpy
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import parselmouth
import pytest
import soundfile
from parselmouth.praat import call

from glovetalk_ros.cli import main
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import F0, V, from_unit
from glovetalk_ros.networks import Dense, Network
from glovetalk_ros.performer import hold, perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.profiles.encoding import encode_mapping
from glovetalk_ros.recordings.arrays import load_take
from glovetalk_ros.recordings.edited import read_frames
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice import render
from test.live.audio import level_db, pitch_hz

ROOT = Path(__file__).parents[1]
MAPPING = load_mapping("builtin")
VOWEL = hold("AA", MAPPING, 0.3).gestures


@pytest.fixture
def example(monkeypatch, tmp_path):
    def run(name, output):
        monkeypatch.setattr(sys, "argv", [name, str(tmp_path / output)])
        runpy.run_path(str(ROOT / "examples" / name))
        return [soundfile.read(path)[0] for path in sorted(tmp_path.rglob("*.wav"))]

    return run


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    path = tmp_path_factory.mktemp("said") / "take"
    assert not main(["say", "No no, my tea.", "--bag", str(path)])
    return path


def formant_hz(samples, number, time_s):
    sound = parselmouth.Sound(samples, 48000)
    return sound.to_formant_burg(maximum_formant=5000).get_value_at_time(number, time_s)


def test_the_manuals_programs_run():
    made = {}
    for program in re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S):
        exec(program, made)
    assert level_db(made["samples"]) > -40
    assert set(load_mapping("me").hand.shapes_rad) == set(MAPPING.hand.shapes_rad)


def test_the_vowel_continuum_has_equal_levels_and_soft_edges(example):
    sounds = example("vowel_continuum.py", "out")
    assert [level_db(each) for each in sounds] == pytest.approx([-20] * 7, abs=0.01)
    assert max(np.abs(each[[*range(48), *range(-48, 0)]]).max() for each in sounds) < 0.003
    assert (np.diff([formant_hz(each, 1, 0.2) for each in sounds[::2]]) > 0).all()


def test_the_ba_da_continuum_differs_at_its_start_alone(example):
    ba, *_, da = example("ba_da_continuum.py", "out")
    assert formant_hz(da, 2, 0.03) > formant_hz(ba, 2, 0.03) + 200
    assert formant_hz(da, 2, 0.2) == pytest.approx(formant_hz(ba, 2, 0.2), rel=0.01)


def test_the_example_network_speaks(example):
    (samples,) = example("own_network.py", "own.wav")
    assert np.nanmax([formant_hz(samples, 2, s) for s in np.arange(0.2, 0.4, 0.01)]) > 1900


def test_any_vowel_network_is_run_and_none_is_stored():
    generator = np.random.default_rng(0)
    network = Network([Dense.random(2, 11, generator, "tanh"), Dense.random(11, 8, generator)])
    mapping = replace(MAPPING, vowels=network)
    expected = from_unit(network(np.array(MAPPING.vowel_map["AA"])))
    assert Mapper(mapping).play(VOWEL)[25, :V] == pytest.approx(expected, abs=0.1)
    with pytest.raises(GloveTalkError, match="cannot hold"):
        encode_mapping(mapping)


@pytest.mark.parametrize(
    ("part", "sizes", "message"),
    [
        ("vowels", (3, 4, 8), "2 inputs"),
        ("vowels", (2, 4, 9), "8 finite outputs"),
        ("gate", (10, 4, 4, 1), "two Dense layers"),
        ("consonants", (10, 20, 9), "NormalizedRbf"),
    ],
)
def test_a_network_that_cannot_be_run_is_refused(part, sizes, message):
    generator = np.random.default_rng(0)
    change = {
        part: Network([Dense.random(*sizes[i : i + 2], generator) for i in range(len(sizes) - 1)])
    }
    if part != "vowels":
        change = {"hand": replace(MAPPING.hand, **change)}
    with pytest.raises(GloveTalkError, match=message):
        Mapper(replace(MAPPING, **change))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"position_m": VOWEL.position_m[:, :2]}, r"position_m must have the shape \(55, 3\)"),
        ({"joints_rad": VOWEL.joints_rad[:, :10]}, r"\(55, 22\), not \(55, 10\)"),
        ({"position_m": np.where(np.c_[:55] == 7, np.nan, VOWEL.position_m)}, "nan in row 7"),
        ({"joints_rad": VOWEL.joints_rad + 90}, "90 in row 0"),
        ({"pedal": VOWEL.pedal * 100}, "from 0 to 1"),
        ({"contacts": [["b"]] * 55}, "array of numbers"),
    ],
)
def test_bad_gestures_are_refused_by_array_and_row(change, message):
    with pytest.raises(GloveTalkError, match=message):
        Mapper(MAPPING).play(replace(VOWEL, **change))


def test_render_takes_part_of_a_voice_and_ends_softly(tmp_path):
    frames = Mapper(MAPPING).play(VOWEL)[15:35]
    usual, smaller = render(frames), render(frames, voice={"formant_scale": 1.1})
    (tmp_path / "smaller.yaml").write_text("formant_scale: 1.1")
    assert (smaller == render(frames, voice=str(tmp_path / "smaller.yaml"))).all()
    assert (smaller != usual).any()
    assert (len(usual), np.abs(usual[-20:]).max()) == (9600, pytest.approx(0, abs=0.005))
    with pytest.raises(GloveTalkError, match="formant_scale"):
        render(frames, voice={"formant_scal": 1.1})


def test_a_take_comes_back_as_the_arrays_that_made_it(take):
    gestures = perform("No no, my tea.", MAPPING).gestures
    arrays = load_take(take, recorded_frames=True)
    assert arrays.frames == pytest.approx(Mapper(MAPPING).play(gestures), rel=1e-5)
    assert arrays.position_m == pytest.approx(gestures.position_m)
    assert (arrays.contacts == gestures.contacts).all()
    assert {"N", "M", "T", "IY"} < set(load_take(take).sounds)


def test_a_performers_textgrid_has_the_words_and_sounds_that_were_meant(take, tmp_path):
    assert not main(["export", str(take), "-o", str(tmp_path / "t.TextGrid")])
    grid = parselmouth.read(str(tmp_path / "t.TextGrid"))

    def labels(tier):
        count = call(grid, "Get number of intervals", tier)
        texts = (call(grid, "Get label of interval", tier, n) for n in range(1, count + 1))
        return call(grid, "Get tier name", tier), " ".join(filter(None, texts)).lower()

    assert labels(2) == ("meant_sounds", "n ow n ow m ay t iy")
    assert labels(3) == ("words", "no no my tea")


def test_an_exported_csv_that_a_spreadsheet_has_edited_renders_again(take, tmp_path):
    exported, edited, wav = tmp_path / "t.csv", tmp_path / "edited.csv", tmp_path / "t.wav"
    assert not main(["export", str(take), "--frames", "-o", str(exported)])
    header, *rows = csv.reader(exported.read_text().splitlines())
    for row in rows:
        row[header.index("f0")] = "200"
    lines = [
        "My take",
        ";".join(header).upper(),
        *(";".join(row).replace(".", ",") for row in rows),
    ]
    edited.write_text("\r\n".join(lines), "utf-8-sig")
    recorded = load_take(take, recorded_frames=True).frames
    assert read_frames(edited)[:, :F0] == pytest.approx(recorded[:, :F0], rel=1e-5)
    assert not main(["render", str(edited), "-o", str(wav)])
    assert pitch_hz(soundfile.read(wav)[0]) == pytest.approx(200, rel=0.01)


@pytest.mark.parametrize(
    "f3", ["2,969", "2.969", "2 969", "2,969.0", "2.969,0", "2\u00a0969,0", "2969,000"]
)
def test_a_frequency_may_have_its_thousands_set_apart(tmp_path, f3):
    (tmp_path / "t.csv").write_text(
        f"alf;f1;a1;f2;a2;f3;a3;ahf;v;f0\n0;1;-2,969;3;4;{f3};6;7;1;99", "utf-8"
    )
    assert read_frames(tmp_path / "t.csv")[0, [2, 5]].tolist() == [-2.969, 2969]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "no frames"),
        ("0,1,2,3,4,5,6,7,8,9,#REF!", "row 2: f0 must be a number"),
        ("1,1,2,3,4,5,6,7,8,9,1\n0,1,2,3,4,5,6,7,8,9,1", "row 3: time_s goes back"),
        ("0,1,2,3,4,5,6,7,8,9,1\n1e9,1,2,3,4,5,6,7,8,9,1", "the limit"),
        ("0,01,1,2,3,4,5,6,7,8,9,1", "more cells"),
    ],
)
def test_a_csv_that_cannot_be_rendered_says_where(tmp_path, rows, message):
    (tmp_path / "t.csv").write_text(f"time_s,alf,f1,a1,f2,a2,f3,a3,ahf,v,f0\n{rows}")
    with pytest.raises(GloveTalkError, match=message):
        read_frames(tmp_path / "t.csv")


def test_a_profile_is_plotted_and_replaces_nothing(tmp_path):
    command = ["profiles", "plot", "builtin", "-o", str(tmp_path / "map.svg")]
    assert not main(command)
    drawn = (tmp_path / "map.svg").read_text()
    assert all(f"<!-- {text} -->" in drawn for text in ("F2", "The gate", "UW", "ZH"))
    assert main(command)


def test_the_rclpy_example_plays_the_voice(graph):
    graph.up("external").wait_for_line("nothing has arrived")
    program = graph.start(sys.executable, ROOT / "examples/play_live.py")
    assert pitch_hz(graph.audio.wait_for_sound(0.3)) == pytest.approx(120, rel=0.01)
    assert program.wait() == 0
    graph.audio.wait_for_silence(0.2)

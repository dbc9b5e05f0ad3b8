import csv
from itertools import pairwise

import numpy as np
import parselmouth
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.image import imread
from parselmouth.praat import call

from glovetalk_ros.cli import main
from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.recordings.codec import encode
from glovetalk_ros.recordings.overview import SAMPLE_RATE, Overview
from glovetalk_ros.recordings.sounds import intervals
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.recordings.take_frames import RenderChoices, TakeFrames
from test.recordings.bags import performance, write_take


def exported(take, name, *options):
    path = take.with_name(name)
    assert main(["export", str(take), "-o", str(path), *options]) == 0
    return path


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def sounds_in(path):
    """(sound, start, end) as Praat reads them."""
    grid = parselmouth.read(str(path))
    asked = ("Get label of interval", "Get start time of interval", "Get end time of interval")
    numbers = range(1, call(grid, "Get number of intervals", 1) + 1)
    return [tuple(call(grid, what, 1, number) for what in asked) for number in numbers]


def test_csv_holds_the_gestures_and_the_frames(take):
    gestures, frames = performance()
    rows = rows_of(exported(take, "take.csv", "--frames"))

    def columns(*names):
        return np.array([[float(row[name]) for name in names] for row in rows])

    assert columns("time_s")[:, 0] == pytest.approx(np.arange(len(frames)) / 100)
    assert columns(*CONTROLS) == pytest.approx(frames, abs=1e-3)
    assert columns(*JOINTS) == pytest.approx(gestures.joints_rad, abs=1e-6)
    assert columns(*"xyz") == pytest.approx(gestures.position_m, abs=1e-6)
    assert np.array_equal(columns("contact_k")[:, 0], gestures.contacts[:, 6])


def test_csv_leaves_stale_inputs_empty_and_says_why_the_voice_was_muted(tmp_path, messages):
    lost_ns = messages[0][0] + 300_000_000
    kept = [each for each in messages if each[1] != "pedal" or each[0] < lost_ns]
    rows = rows_of(exported(write_take(tmp_path / "take", kept), "take.csv"))
    assert rows[20]["pedal"]
    assert not rows[-1]["pedal"]
    assert rows[-1]["muted_reason"].startswith("pedal: stale")


def test_text_from_a_bag_stays_text(tmp_path, messages):
    sound = '=1+"1"'
    state = encode("mapper/state", 1, gate=1.0, sound=sound, muted_reason="")
    take = write_take(tmp_path / "take", [(messages[0][0], "mapper/state", state), *messages])
    assert rows_of(exported(take, "take.csv", "--frames"))[0]["sound"] == f"'{sound}"
    assert sounds_in(exported(take, "take.TextGrid", "--frames"))[0][0] == sound


def test_praat_reads_the_sounds_that_were_said(take):
    found = sounds_in(exported(take, "take.TextGrid"))
    heard = iter(sound for sound, _, _ in found)
    assert all(sound in heard for sound in ("P", "AE", "K", "M", "B", "AA", "K", "S", "EH", "M"))
    assert found[-1][2] == pytest.approx(performance()[0].duration_s)
    _, start_s, end_s = next(each for each in found if each[0] == "B")
    assert performance()[0].contacts[round((start_s + end_s) * 50), 0]


def test_bare_frames_get_their_nearest_sounds(tmp_path, messages):
    take = write_take(tmp_path / "take", [each for each in messages if each[1] == "formants"])
    path = exported(take, "take.TextGrid")
    assert "nearest_sounds" in path.read_text()
    assert {"AE", "M", "S", ""} <= {sound for sound, _, _ in sounds_in(path)}
    assert imread(exported(take, "take.png")).std() > 0.1


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 99), st.sampled_from(["", "S", "AA"]))))
def test_intervals_cover_the_take_without_gaps(changes):
    found = list(intervals(sorted((tick / 100, sound) for tick, sound in changes), 0.0, 1.0))
    assert (found[0][0], found[-1][1]) == (0.0, 1.0)
    assert all(start_s < end_s for start_s, end_s, _ in found)
    assert all(first[1] == second[0] for first, second in pairwise(found))


def test_the_spectrogram_lines_up_with_the_sounds(take):
    with open_take(take) as opened:
        view = Overview(TakeFrames(opened, RenderChoices()))
    for sound, low_hz, high_hz in (("S", 3500, 8000), ("AA", 500, 1300)):
        times_s = [time_s for time_s, heard in view.sounds if heard == sound]
        share = times_s[len(times_s) // 4] / performance()[0].duration_s
        spectrum = view.spectra_db[round(share * len(view.spectra_db)) :][:4].max(axis=0)
        assert low_hz < spectrum.argmax() / (len(spectrum) - 1) * SAMPLE_RATE / 2 < high_hz


def test_all_three_are_written_by_default_and_replace_nothing(take, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "take.TextGrid").write_text("my own labels")
    assert main(["export", "take/"]) == 0
    assert (tmp_path / "take.TextGrid").read_text() == "my own labels"
    assert sounds_in(tmp_path / "take-2.TextGrid")
    assert rows_of(tmp_path / "take.csv")
    assert imread(tmp_path / "take.png").std() > 0.1
    assert main(["export", "take", "-o", "take.xlsx"]) == 1
    assert "choose from: .csv" in capsys.readouterr().err


def test_an_onset_at_the_moment_of_a_frame_does_not_repeat_its_time(take):
    times_s = [float(row["time_s"]) for row in rows_of(exported(take, "take.csv"))]
    assert times_s == pytest.approx(np.arange(len(performance()[1])) / 100)


def test_named_files_are_replaced_only_by_force_and_only_all_together(take, tmp_path, capsys):
    mine, new = tmp_path / "mine.csv", tmp_path / "new.TextGrid"
    mine.write_text("my examples")
    command = ["export", str(take), "-o", str(new), str(mine)]
    assert main(command) == 1
    assert "mine.csv; --force" in capsys.readouterr().err
    assert main([*command, str(mine / "x.csv"), "--force"]) == 1
    assert sorted(tmp_path.iterdir()) == [mine, take]
    assert mine.read_text() == "my examples"
    assert main([*command, "--force"]) == 0
    assert rows_of(mine)
    assert new.stat().st_mode & 0o077 == 0

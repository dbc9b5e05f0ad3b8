"""Measuring speech, and learning a voice from it."""

import numpy as np
import pytest
import soundfile

from glovetalk_ros.cli import main
from glovetalk_ros.hearing.alignment import align
from glovetalk_ros.hearing.spectra import SAMPLE_RATE, analyse
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.networks.rectified import activities, input_slopes
from glovetalk_ros.performer import perform
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice import render
from glovetalk_ros.voice.learned import store
from glovetalk_ros.voice.timbre import load_voice, tune_of
from glovetalk_ros.voice_learning import learning
from glovetalk_ros.voice_learning.corpus import read_corpus
from glovetalk_ros.voice_learning.fitting import fit_step
from glovetalk_ros.voice_learning.matching import nearest_rows
from glovetalk_ros.voice_learning.reading import ReadingAloud, fault_in, sentences


def spoken(text, voice, rate, pace=1.0):
    mapping = load_mapping("builtin")
    performance = perform(text, mapping, pace)
    return render(Mapper(mapping).play(performance.gestures), rate, voice), performance.segments


@pytest.mark.parametrize("hz", [70, 123, 260, 480])
def test_pitch_level_and_periodicity_are_measured(hz):
    turns = np.outer(np.arange(SAMPLE_RATE // 2), np.arange(1, 9)) * hz / SAMPLE_RATE
    tone = np.sin(2 * np.pi * turns) @ (0.1 / np.arange(1, 9))
    noise = np.random.default_rng(0).normal(0, 0.01, len(tone))
    heard = analyse(np.concatenate([tone, noise]))
    np.testing.assert_allclose(heard.pitch_hz[5:45], hz, rtol=0.005)
    assert not heard.pitch_hz[55:].any()
    assert heard.periodic[5:45, 0].min() > 0.95
    assert heard.level_db[55:95].mean() == pytest.approx(-40, abs=1)


def test_one_recording_in_another_voice_and_pace_is_timed():
    text = "She poured the water, then measured six spoons of coffee."
    samples, segments = spoken(text, "natural-woman", SAMPLE_RATE, pace=0.7)
    (found,) = align([(analyse(np.pad(samples, (SAMPLE_RATE, 0))), read_text(text))])
    starts_s = [phone.start_s - 1 for run in found.runs for phone in run.phones]
    errors_s = np.abs(np.subtract(starts_s, [segment.start_s for segment in segments]))
    assert [run.mark for run in found.runs] == [",", "."]
    assert np.median(errors_s) < 0.025


@pytest.mark.parametrize("seed", range(5))
def test_frames_are_matched_to_those_like_them_and_stay_in_order(seed):
    generator = np.random.default_rng(seed)
    said = generator.normal(size=(60, 8)).astype(np.float32)
    guessed = np.arange(90) * 60 // 90
    true = np.rint(guessed + 4 * np.sin(np.arange(90) / 15 + seed)).astype(int).clip(0, 59)
    true = np.maximum.accumulate(true)
    np.testing.assert_array_equal(nearest_rows(said[true], said, guessed), true)
    found = nearest_rows(generator.normal(size=(90, 8)).astype(np.float32), said, guessed)
    assert np.diff(found, prepend=0, append=59).min() >= 0


def test_slopes_at_the_inputs_are_those_of_the_network():
    generator = np.random.default_rng(0)
    layers = [generator.normal(size=shape) for shape in ((4, 9), (10, 7), (8, 2))]
    inputs, slopes = generator.normal(size=(1, 3)), generator.normal(size=(1, 2))
    rows = activities(layers, inputs)
    changes = (activities(layers, inputs + 1e-6 * np.eye(3))[-1] - rows[-1]) / 1e-6
    np.testing.assert_allclose(input_slopes(layers, rows, slopes), slopes @ changes.T, rtol=1e-4)


def test_a_voice_is_learned_from_untidy_recordings_across_an_interruption(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (tmp_path / "wavs").mkdir()
    lines = sentences()[:14]
    for number, line in enumerate(lines):
        rate = (16000, 44100)[number % 2]
        samples = np.pad(spoken(line, "natural-woman", rate)[0], rate // 2)
        samples += np.random.default_rng(number).normal(0, 1e-4, len(samples))
        soundfile.write(tmp_path / f"wavs/{number}.wav", np.c_[samples, -samples], rate)
    lines[3] = "Zebras chew fresh shoots beside the swamp."
    (tmp_path / "wavs/5.wav").write_text("not sound")
    rows = [f"{number}|{line}\n" for number, line in enumerate([*lines, "Never recorded."])]
    (tmp_path / "metadata.csv").write_text("".join(rows))

    steps = []

    def interrupted_once(descent, count, examples, critic):
        if critic:
            steps.append(descent.step)
            if len(steps) == 30:
                raise KeyboardInterrupt
        fit_step(descent, count, examples, critic)

    monkeypatch.setattr(learning, "fit_step", interrupted_once)
    monkeypatch.setattr(learning, "_STEPS_PER_SPEECH_S", 3)
    command = ["voices", "learn", "Ann", str(tmp_path)]
    assert main(command) == 130
    assert "ann" not in store.learned_paths()
    capsys.readouterr()
    assert main(command) == 0
    assert steps[29:32] == [29, 29, 30]
    told = capsys.readouterr().out.splitlines()
    assert {line.split()[2] for line in told if line.startswith("Set aside")} == {"3:", "5:", "14:"}
    assert main(command) == 1
    assert "--force" in capsys.readouterr().err
    assert [path.name for path in store.own_dir().iterdir()] == ["ann.npz"]
    assert store.own_path("ann").stat().st_mode & 0o077 == 0

    ours, teachers = (load_voice(name)["transpose_semitones"] for name in ("ann", "natural-woman"))
    assert abs(ours - teachers) <= 1
    heights_m = [
        perform(lines[0], load_mapping("builtin"), tune=tune).gestures.position_m[:, 2]
        for tune in (tune_of("ann"), None)
    ]
    assert np.corrcoef(heights_m)[0, 1] > 0.7
    learned, teacher, formant = (
        analyse(spoken("A new sentence follows.", voice, SAMPLE_RATE)[0])
        for voice in ("ann", "natural-woman", "woman")
    )
    loud = teacher.level_db > -40
    distances = [(each.envelope - teacher.envelope)[loud].std() for each in (learned, formant)]
    assert distances[0] < 0.7 * distances[1]


@pytest.mark.parametrize(
    "content",
    [
        b"a1|Well, hello.\n",
        b"\xef\xbb\xbf\r\nA1.wav | Well, hello. \r\n\r\n",
        b"a1|Well, 1.|Well, hello.\n",
        b"Well, hello.|a1\n",
        b"a1|Well, hello.|Ann\n",
        b'a1,"Well, hello."\n,\n',
        "a1\tWell, hello.\n".encode("utf-16"),
    ],
)
def test_metadata_is_read_as_people_save_it(tmp_path, content):
    (tmp_path / "wavs").mkdir()
    (tmp_path / "wavs/a1.WAV").touch()
    (tmp_path / "metadata.csv").write_bytes(content)
    assert [each[1:] for each in read_corpus(tmp_path)] == [
        ("Well, hello.", tmp_path / "wavs/a1.WAV")
    ]


def pcm(gain=1.0, noise=1e-4):
    samples = gain * spoken(sentences()[0], "default", 16000)[0]
    samples += np.random.default_rng(0).normal(0, noise, len(samples))
    return (32767 * np.clip(samples, -1, 1)).astype("<i2").tobytes()


@pytest.mark.parametrize(
    ("gain", "noise", "fault"), [(20, 1e-4, "loud"), (0.03, 0, "quiet"), (1, 0.02, "noise")]
)
def test_a_recording_is_checked(gain, noise, fault):
    assert fault in fault_in(pcm(gain, noise), 16000)


def test_reading_a_sentence_again_loses_nothing(tmp_path):
    reading = ReadingAloud(tmp_path)
    reading.keep(0, pcm(), 16000)
    reading.keep(0, pcm(0.5), 16000)
    with pytest.raises(GloveTalkError, match="short"):
        reading.keep(0, b"", 16000)
    kept = {path: soundfile.read(path, dtype="int16")[0] for path in (tmp_path / "wavs").iterdir()}
    assert {each.tobytes() for each in kept.values()} == {pcm(), pcm(0.5)}
    assert kept[reading.recorded()[sentences()[0]]].tobytes() == pcm(0.5)

"""Imitating a speaker whom the performer has never heard: espeak-ng."""

import json
import shutil
import subprocess

import numpy as np
import parselmouth
import pytest
import soundfile

from glovetalk_ros.cli import main
from glovetalk_ros.hearing.imitation import imitate
from glovetalk_ros.hearing.spectra import SAMPLE_RATE
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.performer import perform
from glovetalk_ros.performer.movement import HEIGHT_LIMITS, PEDAL_CROSSING_S
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.recordings.arrays import load_take
from glovetalk_ros.voice import render
from test.live.audio import level_db, sounding

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
TEXT = "We were away all morning. Are you well now?"
RATE = 22050


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    """With a long pause between its sentences, and the second one softer."""
    path, parts = tmp_path_factory.mktemp("said") / "in.wav", []
    for sentence, gain in zip(TEXT.split(". "), (1, 0.4), strict=True):
        subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", path, sentence], check=True)
        parts.append(np.resize(np.pad(gain * soundfile.read(path)[0], (0, 3 * RATE)), 3 * RATE))
    soundfile.write(path, np.concatenate(parts), RATE)
    return path


def log_pitch(samples):
    track = parselmouth.Sound(samples, RATE).to_pitch(pitch_floor=60, pitch_ceiling=300)
    return np.log([track.get_value_at_time(time_s) for time_s in np.arange(0, 4, 0.01)])


def test_it_follows_timing_tune_and_loudness_within_human_limits(recording, tmp_path):
    wav, take = tmp_path / "out.wav", tmp_path / "take"
    outputs = ["-o", str(wav), "--bag", str(take), "--sample-rate", str(RATE)]
    assert not main(["imitate", str(recording), "--text", TEXT, *outputs])
    said, made = (soundfile.read(path)[0] for path in (recording, wav))

    pitches = np.array([log_pitch(said), log_pitch(made)])
    assert np.corrcoef(pitches[:, np.isfinite(pitches).all(axis=0)])[0, 1] > 0.9
    halves = [np.split(each, [3 * RATE - RATE // 5]) for each in (said, made)]
    for theirs, ours in zip(*halves, strict=True):
        ends = [np.flatnonzero(sounding(each, RATE))[[0, -1]] for each in (theirs, ours)]
        assert ends[1] == pytest.approx(ends[0], abs=8)
    first_db, second_db = (level_db(np.trim_zeros(half)) for half in halves[1])
    assert 4 < first_db - second_db < 12

    gestures = load_take(take, recorded_frames=True)
    heights_m = gestures.position_m[:, 2]
    assert np.abs(np.diff(heights_m)).max() * RATE_HZ <= HEIGHT_LIMITS.speed_m_s
    assert np.abs(np.diff(heights_m, 2)).max() * RATE_HZ**2 <= HEIGHT_LIMITS.acceleration_m_s2
    assert np.abs(np.diff(gestures.pedal)).max() * RATE_HZ <= 1.001 / PEDAL_CROSSING_S


def test_spanish_is_found_in_a_noisy_room_and_followed_up_an_octave():
    text, mapping = "El perro lee.", load_mapping("builtin", "es")
    said = perform(text, mapping, pace=0.7)
    rising = np.arange(len(said.gestures)) / RATE_HZ - said.segments[-2].start_s
    said.gestures.position_m[:, 2] = 0.2 + 0.2 * np.clip(rising / 0.25, 0, 1)
    samples = np.pad(render(Mapper(mapping).play(said.gestures), SAMPLE_RATE, "lower"), SAMPLE_RATE)
    samples = samples + np.random.default_rng(0).normal(0, 0.1 * samples.std(), len(samples))

    gestures = imitate(samples, text, mapping)
    meant = [
        (json.loads(each)["sound"], gestures.meant.index(each))
        for each in dict.fromkeys(gestures.meant)
        if each
    ]
    assert [sound for sound, _ in meant] == ["E", "L", "P", "E", "RR", "O", "L", "E", "E"]
    starts_s = [row / RATE_HZ - 1 for _, row in meant]
    assert starts_s[:-1] == pytest.approx([each.start_s for each in said.segments[:-1]], abs=0.07)
    assert np.ptp(gestures.position_m[:, 2]) == pytest.approx(0.2, abs=0.02)


@pytest.mark.parametrize(
    ("text", "output", "cause"),
    [
        (TEXT * 20, "out.wav", "too short"),
        ("la@C4", "out.wav", "takes no notes"),
        (TEXT, "in.wav", "would replace the recording"),
    ],
    ids=["short", "notes", "same file"],
)
def test_what_cannot_be_imitated_is_refused(recording, capsys, text, output, cause):
    before, output = recording.read_bytes(), recording.with_name(output)
    assert main(["imitate", str(recording), "--text", text, "-o", str(output)]) == 1
    assert cause in capsys.readouterr().err
    assert recording.read_bytes() == before

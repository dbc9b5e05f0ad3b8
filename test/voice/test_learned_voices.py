"""The learned synthesizer, with the voices that are shipped."""

import io
import json
import logging
import zipfile

import numpy as np
import parselmouth
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from glovetalk_ros.cli import main
from glovetalk_ros.model.controls import F0, HIGHEST, LEVELS, LOWEST, OFF_DB
from glovetalk_ros.networks.rectified import activities
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice import render
from glovetalk_ros.voice.learned import store
from glovetalk_ros.voice.learned.inputs import inputs_at, traits_of
from glovetalk_ros.voice.resonators import CEILING
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.timbre import load_voice, tune_of, voice_names

VOICES = ("natural", "natural-woman")
VOWEL = np.array([-11, 700, -6, 1100, -10, 2650, -15, -32, 1, 120.0])
HISS = np.array([-54, 355, -52, 1545, -59, 2614, -40, -12, 0, 120.0])


@pytest.fixture(autouse=True)
def own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def held(frame=VOWEL, count=50):
    return np.tile(frame, (count, 1))


def level_db(samples):
    return 20 * np.log10(samples.std(axis=-1))


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("hz", [65, 110, 262, 523, 1047])
def test_a_note_is_in_tune_and_about_as_loud_as_any_other(voice, hz):
    frames = held()
    frames[:, F0] = hz / 2 ** (load_voice(voice)["transpose_semitones"] / 12)
    samples = render(frames, 44100, voice)[10000:].astype(float)
    pitch = parselmouth.Sound(samples, 44100).to_pitch(pitch_floor=50, pitch_ceiling=1500)
    assert np.abs(1200 * np.log2(pitch.selected_array["frequency"] / hz)).max() < 15
    assert level_db(samples) == pytest.approx(level_db(render(held(), 44100, voice)), abs=8)


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(("frame", "is_high"), [(VOWEL, False), (HISS, True)])
def test_a_sound_holds_for_ten_seconds_and_follows_the_pedal(voice, frame, is_high):
    frames = held(frame, 1050)
    samples = render(frames, 32000, voice)[16000:]
    assert np.ptp(level_db(samples.reshape(20, -1))) < 1.5
    powers = np.abs(np.fft.rfft(samples[:32000])) ** 2
    assert (powers[3000:].sum() > powers[:3000].sum()) == is_high
    frames[:, LEVELS] -= 10
    softer = render(frames[:150], 32000, voice)[16000:]
    assert level_db(samples) - level_db(softer) == pytest.approx(10, abs=1)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    arrays(np.float64, (12, 10), elements=st.floats(0, 1)),
    arrays(np.float64, (12, 10), elements=st.just(0.0) | st.floats(), fill=st.just(0.0)),
    st.integers(16000, 96000),
    st.sampled_from(VOICES),
)
def test_no_input_passes_the_ceiling_or_leaves_a_trace(unit, wildness, rate, voice):
    synthesizer = Synthesizer(rate, voice)
    frames = np.repeat(LOWEST + unit * (HIGHEST - LOWEST) + wildness, 3, axis=0)
    assert np.abs(synthesizer.render(frames)).max() <= CEILING
    silence = held(count=4)
    silence[:, LEVELS] = OFF_DB
    assert not synthesizer.render(silence)[-200:].any()
    assert 0.01 < synthesizer.render(held()).std() < 0.3


def test_a_frame_is_heard_at_once_and_fades_if_no_other_comes():
    synthesizer, samples = Synthesizer(48000, "natural"), np.empty(24000, np.float32)
    synthesizer.fill(samples)
    assert not samples.any()
    synthesizer.set_frame(VOWEL)
    synthesizer.fill(samples)
    assert np.abs(samples[:240]).max() > 0.01
    assert samples[6000:7000].std() > 0.01
    assert not samples[12000:].any()


def test_blocks_give_the_same_sound_and_the_kernel_is_the_network_that_was_trained():
    frames = np.linspace(HISS, VOWEL, 30)
    synthesizer, samples = Synthesizer(48000, "natural"), np.empty((30, 480), np.float32)
    for frame, row in zip(frames, samples, strict=True):
        synthesizer.set_frame(frame)
        for start in range(0, 480, 7):
            synthesizer.fill(row[start : start + 7])
    np.testing.assert_allclose(
        samples.ravel(), Synthesizer(48000, "natural").render(frames), atol=1e-5
    )
    voice, state = store.read_voice(store.learned_paths()["natural"]), synthesizer.memory["learned"]
    inputs = inputs_at(traits_of(frames, state["usual_pitch_hz"][0]), np.array([29]))
    np.testing.assert_allclose(state["outputs"], activities(voice.layers, inputs)[-1], atol=1e-3)


def test_the_room_ends_with_the_voice_and_keeps_nothing_of_it():
    silence = held(count=40)
    silence[:, LEVELS] = OFF_DB
    samples = render(np.vstack([held(), silence, held(HISS)]), 48000, "natural")
    assert not samples[51 * 480 : 90 * 480].any()
    np.testing.assert_allclose(samples[90 * 480 :], render(held(HISS), 48000, "natural"), atol=1e-6)


def semitones_played(text, voice):
    mapping = load_mapping("builtin")
    gestures = perform(text, mapping, tune=tune_of(voice)).gestures
    heights_m = gestures.position_m[:, 2]
    for order, limit in ((1, 2.0), (2, 50.0)):
        steps_m = np.linalg.norm(np.diff(gestures.position_m, order, axis=0), axis=1)
        assert steps_m.max() * 100**order <= limit
    return (
        12 * (heights_m - mapping.reach.neutral_m[2])[gestures.pedal > 0] / mapping.reach.octave_m
    )


@pytest.mark.parametrize("voice", VOICES)
def test_a_hand_can_follow_the_speakers_tune_and_a_question_still_rises(voice):
    text = "The old boat drifted past the harbour, and nobody saw it."
    tuned, by_rule = semitones_played(text, voice), semitones_played(text, "default")
    assert tuned.std() > by_rule.std()
    assert tuned[-20:].mean() < tuned[:100].mean() - 2
    tuned, by_rule = (semitones_played("It was *mine*.", each) for each in (voice, "default"))
    np.testing.assert_allclose(tuned, by_rule, atol=0.7)
    assert semitones_played("Are the others ready?", voice)[-5:].min() > 5


def test_voices_are_switched_in_the_middle_of_a_sound():
    synthesizer = Synthesizer(48000)
    for voice in ("default", "natural", "natural-woman", "default"):
        synthesizer.set_voice(voice)
        samples, alone = synthesizer.render(held()), render(held(), voice=voice)
        assert level_db(samples[:960]) > level_db(alone) - 12
        assert level_db(samples[12000:]) == pytest.approx(level_db(alone[12000:]), abs=0.5)


def test_shipped_voices_come_first_and_are_small_and_credited():
    assert voice_names()[:2] == list(VOICES)
    for path in store.learned_paths().values():
        assert path.stat().st_size < 5e6
        assert "Piper" in store.read_voice(path).credit


def test_a_take_names_its_voice_and_says_when_that_is_gone(tmp_path, caplog):
    voice = store.read_voice(store.learned_paths()["natural"])
    store.save_voice(store.own_path("Mine"), voice)
    take, said, again = (str(tmp_path / name) for name in ("take", "said.wav", "again.wav"))
    assert main(["say", "Hello", "--voice", "mine", "--bag", take, "-o", said]) == 0
    assert main(["render", take, "-o", again]) == 0
    heard = [parselmouth.Sound(path).values[0] for path in (said, again)]
    assert level_db(heard[0][:20000] - heard[1][:20000]) < level_db(heard[0][:20000]) - 15
    assert main(["voices", "remove", "mine"]) == 0
    with caplog.at_level(logging.WARNING):
        assert main(["render", take, "-o", again]) == 0
    assert "'mine' is gone" in caplog.text
    assert parselmouth.Sound(again).values.std() > 0.005


@pytest.mark.parametrize("name", ["natural", "DEFAULT", "../up", "", "a.npz"])
def test_a_name_that_is_taken_or_is_a_path_is_refused(name):
    with pytest.raises(GloveTalkError, match="name"):
        store.own_path(name)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"about": np.array([print], object)}, "pickle"),
        ({"about": np.array(json.dumps({"version": 2}))}, "version 2"),
        ({"layer1": np.zeros((3, 3))}, "shape"),
        ({"tune0": np.zeros((3, 3))}, "shape"),
        ({"layer1": np.full((385, 384), np.nan)}, "out of range"),
        ({"padding": np.zeros(3_000_000)}, "unpacks"),
    ],
)
def test_a_file_that_is_not_a_voice_is_refused(tmp_path, changes, cause):
    with np.load(store.learned_paths()["natural"]) as shipped:
        np.savez(content := io.BytesIO(), **{**shipped, **changes})
    with (
        zipfile.ZipFile(content) as plain,
        zipfile.ZipFile(tmp_path / "bad.npz", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed,
    ):
        for name in plain.namelist():
            packed.writestr(name, plain.read(name))
    with pytest.raises(GloveTalkError, match=cause):
        load_voice(str(tmp_path / "bad.npz"))

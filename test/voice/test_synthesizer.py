"""The synthesizer, measured in its output by Praat."""

import numpy as np
import parselmouth
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from glovetalk_ros.model.controls import (
    A1,
    A2,
    A3,
    AHF,
    ALF,
    F0,
    FORMANTS,
    HIGHEST,
    LEVELS,
    LOWEST,
    OFF_DB,
    V,
    quantize,
)
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import config_names
from glovetalk_ros.voice import render
from glovetalk_ros.voice.resonators import CEILING
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.timbre import load_voice, voice_from_json, voice_json

VOWEL = np.array([-14, 600, -10, 1400, -16, 2500, -24, -32, 1, 100.0])
RATES = [16000, 22050, 44100, 48000, 96000]


def held(changes=None, count=50):
    frames = np.tile(VOWEL, (count, 1))
    for control, value in (changes or {}).items():
        frames[:, control] = value
    return frames


def sound(frames, rate=48000, voice="default"):
    return parselmouth.Sound(render(frames, rate, voice).astype(float), rate).extract_part(0.1, 0.5)


def formants_hz(heard):
    track = heard.to_formant_burg(max_number_of_formants=5, maximum_formant=5000)
    return [np.median([track.get_value_at_time(n, t) for t in track.ts()]) for n in (1, 2, 3)]


def band_db(heard, low_hz, high_hz):
    return 10 * np.log10(heard.to_spectrum().get_band_energy(low_hz, high_hz))


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("asked_hz", [(400, 2000, 2700), (700, 1200, 2500), (500, 1500, 2400)])
def test_formants_are_where_they_were_asked_for(rate, asked_hz):
    heard = sound(held(dict(zip(FORMANTS, asked_hz, strict=True))), rate)
    assert formants_hz(heard) == pytest.approx(asked_hz, rel=0.06)


@pytest.mark.parametrize("rate", [16000, 22050, 96000])
@pytest.mark.parametrize("hz", [65, 110, 233.08, 440, 880])
def test_pitch_is_within_five_cents(rate, hz):
    pitch = sound(held({F0: hz}), rate).to_pitch_cc(pitch_floor=hz / 1.5, pitch_ceiling=1200)
    assert np.median(pitch.selected_array["frequency"]) == pytest.approx(hz, rel=0.003)


@pytest.mark.parametrize(
    ("control", "band_hz"),
    [
        (ALF, (50, 250)),
        (A1, (550, 650)),
        (A2, (1350, 1450)),
        (A3, (2450, 2550)),
        (AHF, (3300, 8000)),
    ],
)
def test_each_level_moves_its_own_band(control, band_hz):
    before, after = sound(held()), sound(held({control: VOWEL[control] + 6}))
    assert band_db(after, *band_hz) - band_db(before, *band_hz) == pytest.approx(6, abs=1.5)


@pytest.mark.parametrize("changes", [{}, {V: 0}, {F0: 200}])
def test_loudness_does_not_depend_on_the_sample_rate(changes):
    levels_db = [sound(held(changes), rate).get_intensity() for rate in RATES]
    assert np.ptp(levels_db) < 1.5


def test_v_turns_voice_into_noise():
    harmonicity_db = [sound(held({V: v})).to_harmonicity().values.mean() for v in (0, 0.3, 1)]
    assert harmonicity_db[0] < 3 < harmonicity_db[1] < 25 < harmonicity_db[2]


@pytest.mark.parametrize("rate", [16000, 22050, 48000])
@pytest.mark.parametrize("hz", [261.63, 523.25, 987.77])
def test_sung_notes_do_not_alias(rate, hz):
    samples = render(held({F0: hz, AHF: -15}, 120), rate)[-rate:]
    power = np.abs(np.fft.rfft(samples * np.kaiser(rate, 14))) ** 2
    from_harmonic_hz = np.abs((np.arange(len(power)) + hz / 2) % hz - hz / 2)
    assert power[from_harmonic_hz > 8].sum() < 1e-6 * power.sum()


def test_jumps_of_the_controls_do_not_click():
    frames = held(count=200)
    frames[20::40] = frames[21::40] = [-8, 300, -4, 2300, -9, 3000, -20, -40, 1, 220]
    frames[np.arange(200) % 50 > 40, ALF:V:2] = OFF_DB
    samples = render(frames)
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)))) ** 2
    # A step in the waveform would spread to where the voice has nothing.
    assert power[len(power) // 2 :].sum() < 1e-7 * power.sum()


def test_levels_that_are_off_give_exact_silence():
    assert not render(held(dict.fromkeys(LEVELS, OFF_DB))).any()


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    arrays(np.float64, (12, 10), elements=st.floats(0, 1)),
    arrays(np.float64, (12, 10), elements=st.just(0.0) | st.floats(), fill=st.just(0.0)),
    st.integers(16000, 96000),
    st.sampled_from(config_names("voices")),
)
def test_no_input_passes_the_ceiling_or_upsets_a_filter(unit, wildness, rate, voice):
    frames = np.repeat(LOWEST + unit * (HIGHEST - LOWEST) + wildness, 3, axis=0)
    synthesizer = Synthesizer(rate, voice)
    assert np.abs(synthesizer.render(frames)).max() <= CEILING
    assert not synthesizer.render(held(dict.fromkeys(LEVELS, OFF_DB), 30))[-100:].any()
    assert 0.01 < synthesizer.render(held()).std() < 0.2


@pytest.mark.parametrize("bad", [np.nan, np.inf, 200.0])
def test_a_bad_level_fades_the_voice(bad):
    frames = held()
    frames[20:, A1] = bad
    samples = render(frames)
    assert np.abs(samples[9600:]).max() <= 1.01 * np.abs(samples[:9600]).max()
    assert not samples[-9600:].any()


def test_the_voice_fades_by_itself_when_frames_stop():
    synthesizer, samples = Synthesizer(48000), np.empty(24000, np.float32)
    synthesizer.set_frame(VOWEL)
    synthesizer.fill(samples)
    assert samples[6000:7000].std() > 0.01
    assert not samples[12000:].any()


def test_a_new_frame_is_heard_in_the_next_block():
    synthesizer, block = Synthesizer(48000), np.empty(128, np.float32)
    synthesizer.fill(block)
    synthesizer.set_frame(VOWEL)
    synthesizer.fill(block)
    assert np.abs(block).max() > 1e-3


@pytest.mark.parametrize("size", [1, 7, 128])
def test_block_size_does_not_change_the_sound(size):
    frames = held({V: 0.5}, 12) * np.linspace(0.8, 1.2, 12)[:, None]
    synthesizer, samples = Synthesizer(48000), np.empty((12, 480), np.float32)
    for frame, row in zip(frames, samples, strict=True):
        synthesizer.set_frame(frame)
        for start in range(0, 480, size):
            synthesizer.fill(row[start : start + size])
    np.testing.assert_allclose(samples.ravel(), Synthesizer(48000).render(frames), atol=1e-6)


def test_chunks_join_exactly_at_an_awkward_rate():
    synthesizer = Synthesizer(22050)
    chunks = [synthesizer.render(held(count=count)) for count in (1, 0, 4, 45)]
    np.testing.assert_array_equal(np.concatenate(chunks), Synthesizer(22050).render(held()))


def test_six_bit_controls_have_63_steps():
    rounded = quantize(np.linspace(LOWEST, HIGHEST, 5000))
    assert [len(set(column)) for column in rounded.T] == [63] * 10
    np.testing.assert_allclose(np.diff(1200 * np.log2(np.unique(rounded[:, F0]))), 75)
    np.testing.assert_allclose(np.unique(rounded[:, FORMANTS[0]]), 125 + 25 * np.arange(1, 64))


def test_voices_differ_as_their_names_say():
    default, lower, higher, breathy = (
        sound(held(), voice=name) for name in ("default", "lower", "higher", "breathy")
    )
    pitches = [
        each.to_pitch(pitch_floor=60).selected_array["frequency"].mean()
        for each in (lower, default, higher)
    ]
    assert pitches == pytest.approx([100 * 2 ** (-5 / 12), 100, 200], rel=0.01)
    assert breathy.to_harmonicity().values.mean() < default.to_harmonicity().values.mean() - 10


def test_a_voice_of_ones_own(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("Formant_Scale: 1,1\nbranches: {f4: {hz: '3600'}}\n")
    voice = voice_from_json(voice_json(str(path)))
    assert (voice["formant_scale"], voice["branches"]["f4"]["hz"]) == (1.1, 3600)
    assert voice["branches"]["f5"] == load_voice("default")["branches"]["f5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("breath: 7", "breath must be a number from 0 to 1"),
        ("breth: 1", "'breth'; choose from: .*breath"),
        ("version: 2", "version must be 1"),
        ("a: &a [1]\nb: *a", "alias"),
        ("a: " + "[" * 50, "nested"),
        ("- 1", "key: value"),
    ],
)
def test_a_bad_voice_is_refused_by_name(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(GloveTalkError, match=cause):
        load_voice(str(tmp_path / "bad.yaml"))


def test_bad_arguments_are_refused():
    with pytest.raises(GloveTalkError, match="16000 to 96000"):
        render(held(), 8000)
    with pytest.raises(GloveTalkError, match=r"\(n, 10\)"):
        render(held()[:, :9])


def test_the_loud_voice_is_9_db_up_while_there_is_room():
    soft = held(dict.fromkeys(LEVELS, -25))
    assert render(soft, voice="loud").std() / render(soft).std() == pytest.approx(2.82, rel=0.01)

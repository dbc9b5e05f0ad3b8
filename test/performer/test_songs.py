"""Written songs, as Praat hears them."""

import numpy as np
import pytest
import soundfile

from benchmarks.song_ear import Ear
from glovetalk_ros.cli import main
from glovetalk_ros.model.notes import midi_to_hz
from glovetalk_ros.performer import perform
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice.timbre import voice_names
from test.live.audio import SILENCE_DB, level_db
from test.performer.midi_files import crotchets, track, write

MAPPING = load_mapping("builtin")
RATE_HZ = 16000


def heard(tmp_path, *command):
    path = tmp_path / "out.wav"
    assert main([*map(str, command), "-o", str(path), "--sample-rate", str(RATE_HZ)]) == 0
    return soundfile.read(path)[0]


def notes_of(text):
    notes = perform(text, MAPPING).notes
    return [(round(n.hz), round(n.start_s - notes[0].start_s, 3)) for n in notes]


@pytest.mark.parametrize("voice", voice_names())
def test_notes_are_in_tune_and_vowels_on_the_beat_through_tempos(tmp_path, voice):
    words = ["Stop ", "that, ", "fat ", "cat. ", "Ma", "ma ", "buys ", "some ", "pies"]
    numbers = [57, 69, 55, 64, 60, 59, 52, 62, 48]
    beats_s = np.cumsum([1, 1, 0.6, 0.6, *[0.375] * 6])
    tempos = track(tempos=[(0, 60), (2, 100), (4, 160)])
    song = write(tmp_path / "a.mid", tempos, track(crotchets(*numbers), words))
    ear = Ear(heard(tmp_path, "sing", song, "--voice", voice), RATE_HZ)
    for number, start_s, end_s in zip(numbers, beats_s, beats_s[1:], strict=False):
        assert abs(ear.cents_out(midi_to_hz(number), start_s, end_s)) < 15
        assert abs(ear.vowel_late_s(start_s)) < 0.03


@pytest.mark.parametrize("tempo", [60, 160])
def test_the_vowel_is_on_the_beat_after_a_voiced_consonant_too(tmp_path, tempo):
    words = [f"{word} " for word in "joy though go vine zoo just bee day nine".split()]
    notes = track(crotchets(57, 60, 55, 64, 60, 59, 52, 57, 62), words)
    song = write(tmp_path / "a.mid", track(tempos=[(0, tempo)]), notes)
    ear = Ear(heard(tmp_path, "sing", song), RATE_HZ)
    for beat in range(1, len(words) + 1):
        assert abs(ear.vowel_late_s(beat * 60 / tempo)) < 0.03


def test_a_written_note_is_true_in_a_lower_voice_and_has_vibrato(tmp_path):
    ear = Ear(heard(tmp_path, "say", "la@A4:2", "--voice", "lower"), RATE_HZ)
    assert abs(ear.cents_out(440, 0.2, 2.2)) < 5
    assert 40 < np.ptp(ear.cents(1, 2)) < 80


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("la@A3:0.5, la@A3:0.5. Strength@A4", [(220, 0), (220, 0.5), (440, 1)]),
        ("star@C4:0.5,E4:0.5,G4:0.5", [(262, 0), (330, 0.5), (392, 1)]),
        ("Daisy@A3 la@B♭3", [(220, 0), (220, 0.45), (233, 0.9)]),
        (
            "@tempo:60 la@A3:1/2 @rest la@A3 @tempo:120 a@A3,A4",
            [(220, 0), (220, 1.5), (220, 2.5), (440, 3)],
        ),
        ("well-known@A3,A4", [(220, 0), (440, 0.45)]),
        ("I said mm@A3, not that", [(220, 0)]),
    ],
)
def test_written_notes_keep_their_times(text, notes):
    assert notes_of(text) == notes


def test_a_tilde_holds_one_syllable_over_notes():
    (word,) = read_text("glory@C4~D4~E4,G4")[0].words
    assert [len(notes) for notes in word.notes] == [3, 1]


@pytest.mark.parametrize(
    "text",
    "la@C4, E4|la @C4|la@C|la@H4|la@C4,E|la@C4:0,5|la@C4 :1|la,@C4|la@C4-E4|la@C4 @rest 2@".split(
        "|"
    ),
)
def test_a_slip_in_the_notes_is_refused(text):
    with pytest.raises(GloveTalkError, match="cannot read the notes in"):
        read_text(text)


def test_rests_are_silent_and_time_zero_is_the_files(tmp_path, caplog):
    notes = crotchets(57, None, 60, None, 64, first=0)
    song = write(tmp_path / "a.mid", track(notes, ["Stop ", "cats", None]))
    samples = heard(tmp_path, "sing", song)
    assert "--lead-in" in caplog.text
    assert level_db(samples[: RATE_HZ // 20]) > -35
    assert level_db(samples[round(0.56 * RATE_HZ) : round(0.8 * RATE_HZ)]) < SILENCE_DB
    assert level_db(samples[round(1.56 * RATE_HZ) : round(1.94 * RATE_HZ)]) < SILENCE_DB
    ear = Ear(heard(tmp_path, "sing", song, "--lead-in", 0.5), RATE_HZ)
    assert [ear.vowel_late_s(each) for each in (0.5, 1.5, 2.5)] == pytest.approx([0] * 3, abs=0.03)


def test_several_tracks_are_a_choir(tmp_path):
    parts = [track([(1, 2, 64)], ["Ah"], name="Alto"), track([(1, 4, 57)], name="Bass")]
    song = write(tmp_path / "a.mid", *parts)

    def strengths(*tracks):
        second = heard(tmp_path, "sing", song, *tracks)[RATE_HZ // 2 : RATE_HZ * 3 // 2]
        spectrum = np.abs(np.fft.rfft(second * np.hanning(RATE_HZ)))
        return [spectrum[hz - 8 : hz + 8].max() > spectrum.max() / 100 for hz in (330, 220)]

    assert strengths() == [True, False]
    assert strengths("--track", "bass") == [False, True]
    assert strengths("--track", "0,1") == strengths("--track", "all") == [True, True]


def test_a_sung_take_renders_in_tune(tmp_path):
    assert main(["say", "la@A3:1", "--voice", "lower", "--bag", str(tmp_path / "take")]) == 0
    for options in ([], ["--voice", "higher"]):
        ear = Ear(heard(tmp_path, "render", tmp_path / "take", *options), RATE_HZ)
        assert abs(ear.cents_out(220, 0.2, 1.2)) < 15

"""MIDI and karaoke files, as different programs write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.cli import main
from glovetalk_ros.performer import built_in_style, perform_phrases
from glovetalk_ros.performer.scores.midi_file import read_midi
from glovetalk_ros.performer.scores.parts import choose_parts, song_of
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from test.performer.midi_files import crotchets, track, write

MAPPING = load_mapping("builtin")
TUNE = crotchets(60, 60, 67, 67, 69)


def songs(path, text=None):
    file = read_midi(path)
    return [song_of(file, part, text) for part in choose_parts(file, [], text)]


def sung(path, text=None):
    """Each word, with the number of notes on each of its syllables."""
    (song,) = songs(path, text)
    return " ".join(w.text.lower() + "".join(str(len(n)) for n in w.notes) for w in song.words)


@pytest.mark.parametrize(
    "words",
    [
        "Twin|kle |lit|tle |star",
        "Twin-|kle|lit-|tle|star",
        "Twin-|kle, |lit-|tle |star.\r",
        "Twin|-kle|lit -|- tle|star\r\n",
        "\\Twin|kle| lit|tle|/star",
        "<TWIN|KLE^|LIT|TLE/|STAR",
        "{#Title=Star}Twin|kle\n|lit|tle |♪star",
        "Twin|kle|lit|tle|star",
        "Twinkle ||little ||star",
        "Twin-kle|_|lit-tle||star",
        "Twinkle little star",
    ],
)
@pytest.mark.parametrize("kind", ["lyrics", "text"])
def test_syllables_are_joined_however_they_are_spelled(tmp_path, words, kind):
    events = track(TUNE, [*words.split("|")], kind)
    credit = track(words=[(0, "@TStar"), (0, "Sequenced by nobody")], kind="text")
    path = write(tmp_path / "a.kar", credit, events)
    if kind == "text" and "|" not in words:
        with pytest.raises(GloveTalkError, match="no lyrics"):
            sung(path)
    else:
        assert sung(path) == "twinkle11 little11 star1"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["Glo-", None, "_", "ri-", "a"], "gloria311"),
        (["Glo-", "o-", "o-", "ri-", "a"], "gloria311"),
        (["I ", "lo", "ove ", "you ", "-"], "i1 love2 you2"),
        (["ev", "'ry ", "bless", "ed ", "day"], "ev'ry11 blessed11 day1"),
        (["ev-", "ery", "heav'n", "la-", "la"], "every11 heav'n11 la1 la1"),
        (["don\u2019t ", "ca", "fé ", "LA ", None], "don't1 cafe11 l.a.11"),
    ],
)
@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_syllables_get_their_notes(tmp_path, words, expected, charset):
    assert sung(write(tmp_path / "a.mid", track(TUNE, words, charset=charset))) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Twin-kle lit- tle\nstar", "twinkle11 little11 star1"),
        ("Twinkle, little star!", "twinkle11 little11 star1"),
        ("A-ma_-zing _", "amazing122"),
        ("go__ [HH OW1 M] _", "go3 [hh ow1 m]2"),
        ("ev-ery co-op", "every11 co1 op2"),
        ("la", "la1 la1 la1 la1 la1"),
    ],
)
def test_typed_lyrics_take_the_notes_in_turn(tmp_path, text, expected):
    assert sung(write(tmp_path / "a.mid", track(TUNE, ["other"])), text) == expected


def test_the_melody_is_found_beside_chords_and_drums(tmp_path):
    words = track(words=[(beat - 0.02, " la") for beat, _, _ in TUNE], kind="text")
    piano = track([(beat / 2, 0.5, number) for beat in range(16) for number in (48, 52)])
    overlapping = [(beat, 1.2, number) for beat, _, number in TUNE]
    melody = track(overlapping + crotchets(55, 55), channel=3)
    path = write(tmp_path / "a.kar", words, track(TUNE, channel=9), piano, melody)
    (song,) = songs(path)
    notes = [note for word in song.words for (note,) in word.notes]
    assert [round(note.hz) for note in notes] == [262, 262, 392, 392, 440]
    assert [note.start_s for note in notes] == [0.5, 1, 1.5, 2, 2.5]


def test_a_file_may_be_timed_in_frames(tmp_path):
    path = write(tmp_path / "a.mid", track(TUNE, ["la"]), division=-24 * 256 + 40)
    assert read_midi(path).parts[0].keys[1].start_s == 1


@pytest.mark.parametrize(
    ("tracks", "options", "cause"),
    [
        ([track(TUNE)], [], "has no lyrics; give them with --lyrics"),
        ([track(words=[(1, "la")])], [], "has no notes"),
        ([track(TUNE, ["la"], name="Alto")], ["--track", "3"], "choose from: 0 Alto, all"),
        ([track(TUNE)], ["--lyrics", "la " * 6], "need 6 notes, and track 0 has 5"),
        ([track(TUNE)], ["--lyrics", ""], "nothing to say"),
        ([track(crotchets(100), ["la"])], [], "--transpose"),
        ([track([(10**5, 1, 60)], ["la"])], [], "the limit is an hour"),
        (None, [], "is not a MIDI file"),
    ],
)
def test_mistakes_are_named_and_nothing_is_lost(tmp_path, capsys, tracks, options, cause):
    kept = tmp_path / "kept.wav"
    kept.write_text("precious")
    song = write(tmp_path / "a.mid", *tracks) if tracks else kept
    assert main(["sing", str(song), "-o", str(kept), *options]) == 1
    assert cause in capsys.readouterr().err
    assert kept.read_text() == "precious"


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(st.text("astrn'-_ /,5", max_size=6), max_size=5),
    st.dictionaries(st.integers(4, 150), st.integers(0, 255), max_size=2),
)
def test_any_file_is_sung_or_refused(tmp_path_factory, words, damage):
    path = write(tmp_path_factory.getbasetemp() / "any.mid", track(TUNE, words))
    content = bytearray(path.read_bytes())
    for place, value in damage.items():
        content[place % len(content)] = value
    path.write_bytes(content)
    try:
        gestures = perform_phrases(songs(path)[:1], MAPPING, built_in_style()).gestures
    except GloveTalkError:
        return
    assert gestures.pitch_hz.max() > 0
    assert gestures.pedal[-1] == 0

import numpy as np
import pytest
import soundfile

from glovetalk_ros.cli import main
from glovetalk_ros.model.controls import F0, LEVELS, OFF_DB
from glovetalk_ros.model.samples import GloveSample, PedalSample
from glovetalk_ros.recordings import writer
from glovetalk_ros.recordings.codec import encode
from glovetalk_ros.support.files import CONFIG_DIR
from glovetalk_ros.transport.topics import INPUTS
from glovetalk_ros.transport.wire import pack
from glovetalk_ros.voice.timbre import voice_json
from test.recordings.bags import (
    TEXT,
    config_message,
    errors_against_live,
    foreign_bag,
    frames_of,
    performance,
    refusal,
    rendered,
    spoken_take,
    within,
    write_take,
)

MS = 10**6
RATE = 48000


def likeness(first, second):
    """How well two sounds' loudness agrees over time."""
    length = min(len(first), len(second)) // 960 * 960
    return np.corrcoef([each[:length].reshape(-1, 960).std(axis=1) for each in (first, second)])[
        0, 1
    ]


def test_a_take_from_say_renders_as_say_sounded(tmp_path):
    take, said = tmp_path / "take", tmp_path / "said.wav"
    assert main(["say", TEXT, "--voice", "lower", "-o", str(said), "--bag", str(take)]) == 0
    expected = soundfile.read(said, dtype="int16")[0]
    assert expected.std() > 500
    assert np.abs(rendered(take, "--frames")[: len(expected)] - expected).max() < 30
    assert likeness(rendered(take), expected) > 0.99
    assert errors_against_live(take).max() < 0.02


def test_every_render_gives_the_same_samples(take):
    assert np.array_equal(rendered(take), rendered(take))


@pytest.mark.parametrize(
    ("storage", "compression", "version"),
    [
        ("MCAP", "NONE", 9),
        ("MCAP", "STORAGE", 8),
        ("MCAP", "FILE", 9),
        ("SQLITE3", "NONE", 8),
        ("SQLITE3", "MESSAGE", 9),
        ("SQLITE3", "FILE", 9),
    ],
)
def test_every_form_of_bag_sounds_the_same(take, messages, storage, compression, version):
    others = [
        (messages[50][0], topic, encode("pitch", data=400.0))
        for topic in ("/gimbal/pitch", "/heat")
    ]
    mixed = within("/stage/left", messages) + others
    bag = foreign_bag(take.with_name("bag"), mixed, storage, compression, version)
    assert np.array_equal(rendered(bag), rendered(take))


def test_a_split_bag_and_a_lone_file_sound_the_same(take, messages, monkeypatch):
    expected = rendered(take)
    assert np.array_equal(rendered(take / "take_0.mcap"), expected)
    monkeypatch.setattr(writer, "PART_NS", 100 * MS)
    assert np.array_equal(rendered(write_take(take.with_name("split"), messages)), expected)


def test_inputs_alone_or_frames_alone_are_enough(take, messages, capsys, caplog):
    inputs = write_take(take.with_name("inputs"), [each for each in messages if each[1] in INPUTS])
    assert np.array_equal(rendered(inputs), rendered(take))
    assert "holds no profile" in caplog.text
    assert "no recorded frames" in refusal(capsys, inputs, "--frames")
    frames = write_take(take.with_name("frames"), [m for m in messages if m[1] == "formants"])
    assert np.array_equal(rendered(frames), rendered(take, "--frames"))
    assert "lacks glove/joints, tracker" in refusal(capsys, frames, "--profile", "builtin")


def test_the_assistants_inputs_are_mapped_too(take, messages):
    assisted = [(t, f"assist/{topic}" if topic in INPUTS else topic, r) for t, topic, r in messages]
    assert likeness(rendered(write_take(take.with_name("a"), assisted)), rendered(take)) > 0.999


def test_pitch_and_settings_act_from_their_own_moments(tmp_path, messages):
    start_ns = messages[0][0]
    sung = [(start_ns + ms * MS, "pitch", encode("pitch", data=220.0)) for ms in range(0, 300, 20)]
    muted = config_message(start_ns + 700 * MS, muted=True)
    times_s, frames = frames_of(write_take(tmp_path / "take", [*messages, *sung, muted]))
    assert frames[(times_s > 0.15) & (times_s < 0.3), F0] == pytest.approx(220, rel=0.01)
    assert frames[times_s > 0.55, F0].max() < 180
    assert frames[times_s < 0.7][:, LEVELS].max() > -20
    assert frames[times_s > 0.8][:, LEVELS].max() == OFF_DB
    assert performance()[1][80:, LEVELS].max() > -20


def test_a_gap_in_the_inputs_is_silence_of_the_same_length(take, messages):
    gap = range(messages[0][0] + 400 * MS, messages[0][0] + 900 * MS)
    broken = write_take(take.with_name("broken"), [m for m in messages if m[0] not in gap])
    for options in ([], ["--frames"]):
        samples, whole = rendered(broken, *options), rendered(take, *options)
        quiet = slice(round(0.65 * RATE), round(0.89 * RATE))
        assert len(samples) == len(whole)
        assert np.abs(samples[quiet]).max() <= 1 < whole[quiet].std()


def test_a_take_keeps_its_voice_and_its_changes_of_voice(take, messages, tmp_path):
    own = tmp_path / "mine.yaml"
    own.write_text((CONFIG_DIR / "voices/higher.yaml").read_text())
    kept = spoken_take(tmp_path / "kept", str(own))
    own.unlink()
    assert np.array_equal(rendered(kept), rendered(take, "--voice", "higher"))

    voice = encode("synthesizer/voice", data=voice_json("higher"))
    change = (messages[0][0] + 500 * MS, "synthesizer/voice", voice)
    changed = write_take(tmp_path / "changed", [*messages, change])
    first_difference = np.flatnonzero(rendered(changed)[:RATE] != rendered(take)[:RATE])[0]
    assert 0.5 <= first_difference / RATE < 0.7
    assert np.array_equal(rendered(changed, "--voice", "default"), rendered(take))


def test_another_profile_changes_the_sound(take):
    assert np.array_equal(rendered(take, "--profile", "builtin"), rendered(take))
    assert not np.array_equal(rendered(take, "--profile", "five-finger"), rendered(take))


def test_an_excerpt_has_its_length_and_ends_without_a_click(take):
    loudest_s = np.abs(rendered(take)).argmax() / RATE
    samples = rendered(take, "--start", f"{loudest_s - 0.1}", "--duration", "0.1")
    assert len(samples) == 0.15 * RATE
    assert np.abs(samples[-20:]).max() < 0.01 * np.abs(samples).max()


def test_one_of_several_players_must_be_chosen(take, messages, capsys):
    duet = foreign_bag(take.with_name("duet"), within("/a", messages) + within("/b", messages[:99]))
    assert "choose one with --player: /a, /b" in refusal(capsys, duet)
    assert np.array_equal(rendered(duet, "--player", "a"), rendered(take))


def rewrite(path, change):
    path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("take_0.mcap", lambda old: old[: len(old) // 4], "take_0.mcap is cut short"),
        ("take_0.mcap", lambda old: b"", "take_0.mcap is cut short"),
        ("take_0.mcap", lambda old: old[:3000] + bytes(50) + old[3050:], "is damaged"),
        ("metadata.yaml", lambda old: b"{[", "is damaged: Could not load YAML"),
        ("metadata.yaml", lambda old: b"\xff\xfe", "is damaged"),
        ("metadata.yaml", lambda old: old.replace(b"take_0", b"other"), "files are missing"),
        ("metadata.yaml", lambda old: old.replace(b"n: 8", b"n: 12"), "rosbag2 version 12, newer"),
        ("metadata.yaml", lambda old: old.replace(b"n: '1'", b"n: '2'"), "take version 2, newer"),
    ],
)
def test_a_damaged_or_newer_bag_is_refused_with_its_cause(take, capsys, name, change, cause):
    rewrite(take / name, change)
    assert cause in refusal(capsys, take)


def test_the_files_are_believed_rather_than_the_metadata(take):
    expected = rendered(take)
    rewrite(take / "metadata.yaml", lambda old: old.replace(b"/pedal", b"/petal"))
    assert np.array_equal(rendered(take), expected)


def test_other_refusals_name_their_cause(tmp_path, take, messages, capsys):
    start_ns = messages[0][0]

    def cause(name, *extra):
        return refusal(capsys, write_take(tmp_path / name, [*messages, *extra]))

    assert "version 7" in cause("config", config_message(start_ns + MS, version=7))
    assert "damaged message" in cause("message", (start_ns + MS, "pedal", b"\0\1\0\0junk"))
    next_year = (start_ns + 365 * 86400 * 10**9, "pedal", pack(PedalSample(0.0), 1))
    assert "spans 8760 hours" in cause("clock", next_year)
    other = foreign_bag(tmp_path / "other", [(1, "/heat", encode("pitch", data=20.0))])
    assert "none of the Glove-Talk topics" in (said := refusal(capsys, other))
    assert "/heat" in said
    assert "no take at" in refusal(capsys, tmp_path / "missing")
    (tmp_path / "empty").mkdir()
    assert "not a bag" in refusal(capsys, tmp_path / "empty")
    (tmp_path / "empty/junk.mcap").write_bytes(b"junk" * 99)
    assert "no message in it can be read" in refusal(capsys, tmp_path / "empty")
    assert "cannot start at 99 s" in refusal(capsys, take, "--start", "99")
    assert "sample rate" in refusal(capsys, take, "--sample-rate", "0")


def test_a_message_with_other_fields_is_refused_as_newer(tmp_path, messages, capsys):
    bag = foreign_bag(tmp_path / "bag", within("", messages))
    rewrite(bag / "bag.mcap", lambda old: old.replace(b"float32 depression", b"float32 percentage"))
    assert "other fields in glovetalk/msg/Pedal" in refusal(capsys, bag)


def test_a_take_whose_glove_lacks_the_profiles_joints_is_not_passed_off_as_silence(
    tmp_path, messages, capsys
):
    one_joint = pack(GloveSample(("index_mcp",), [0.0]), 1)
    changed = [(t, topic, one_joint if topic == "glove/joints" else r) for t, topic, r in messages]
    take = write_take(tmp_path / "take", changed)
    assert "needs: thumb_rotation" in refusal(capsys, take)
    assert rendered(take, "--frames").std() > 500
    assert main(["export", str(take), "-o", str(tmp_path / "take.csv")]) == 0
    assert "maps to silence" in capsys.readouterr().err


@pytest.mark.parametrize("storage", ["MCAP", "SQLITE3"])
def test_other_topics_do_not_lengthen_a_take(take, messages, storage):
    times_ns = (1, messages[-1][0] + 10**15)
    others = [(time_ns, "/heat", encode("pitch", data=20.0)) for time_ns in times_ns]
    bag = foreign_bag(take.with_name("bag"), within("", messages) + others, storage)
    assert np.array_equal(rendered(bag), rendered(take))


def test_a_lone_file_of_compressed_messages_is_not_called_damaged(tmp_path, messages, capsys):
    bag = foreign_bag(tmp_path / "bag", within("", messages), compression="MESSAGE")
    assert "give its bag's directory" in refusal(capsys, bag / "bag.mcap")


def test_a_refused_say_leaves_no_take_in_the_way(tmp_path):
    assert main(["say", "hi", "--bag", str(tmp_path / "take"), "-o", str(tmp_path / "x.mp3")]) == 1
    assert not list(tmp_path.iterdir())

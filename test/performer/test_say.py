"""`glovetalk say`, as a user runs it."""

import sys

import numpy as np
import pytest
import soundfile

from glovetalk_ros.cli import main
from test.live.audio import GrowingAudio
from test.live.sound_servers import JackServer


def test_say_writes_speech(tmp_path):
    assert main(["say", "hello there", "-o", str(tmp_path / "out.wav")]) == 0
    samples, rate = soundfile.read(tmp_path / "out.wav")
    assert rate == 48000
    assert 0.1 < np.abs(samples).max() < 0.9
    assert samples[0] == samples[-1] == 0


def test_each_line_of_a_file_gets_a_numbered_wav(tmp_path):
    (tmp_path / "lines.txt").write_bytes("\ufeffone\r\n\r\n two \r\n".encode())
    assert (
        main(["say", "--file", str(tmp_path / "lines.txt"), "--out-dir", str(tmp_path / "d")]) == 0
    )
    main(["say", "two", "-o", str(tmp_path / "two.wav")])
    assert sorted(path.name for path in (tmp_path / "d").iterdir()) == ["0001.wav", "0002.wav"]
    assert (tmp_path / "d/0002.wav").read_bytes() == (tmp_path / "two.wav").read_bytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--file", "lines.txt", "--out-dir", "d"], "line 2: there is nothing to say"),
        (["--file", "absent.txt", "--out-dir", "d"], "cannot read absent.txt"),
        (["--file", "lines.txt"], "needs --out-dir"),
        (["hi", "-o", "kept.wav", "--pace", "0"], "pace must be"),
        (["hi", "-o", "kept.wav", "--voice", "tenor"], "choose from: natural"),
        (["hi", "-o", "kept.wav/x.wav"], "cannot write"),
        (["hi", "-o", "kept.wav", "--bag", "lines.txt"], "exists already"),
        (["hi", "-o", "kept.wav/x.wav", "--bag", "take"], "cannot write"),
        (["hi", "-o", "kept.wav", "--bag", "take", "--sample-rate", "0"], "sample rate"),
    ],
)
def test_mistakes_are_named_and_nothing_is_lost(tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lines.txt").write_text("fine\n!!!\n")
    (tmp_path / "kept.wav").write_text("precious")
    assert main(["say", *words]) == 1
    assert cause in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["kept.wav", "lines.txt"]
    assert (tmp_path / "kept.wav").read_text() == "precious"


def test_a_folder_never_holds_the_files_of_two_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lines.txt").write_text("one")
    earlier = {"0001.wav": b"first", "0002.wav": b"second", "notes.txt": b"mine"}
    (tmp_path / "d").mkdir()
    for name, content in earlier.items():
        (tmp_path / "d" / name).write_bytes(content)

    def held():
        return {path.name: path.read_bytes()[:6] for path in (tmp_path / "d").iterdir()}

    command = ["say", "--file", "lines.txt", "--out-dir", "d"]
    assert main(command) == 1
    assert "--force" in capsys.readouterr().err
    assert main([*command, "--force", "--pace", "0"]) == 1
    assert held() == earlier
    assert main([*command, "--force"]) == 0
    assert held().keys() == {"0001.wav", "notes.txt"}
    assert held()["0001.wav"].startswith(b"RIFF")


@pytest.mark.skipif(not JackServer.installed(), reason="jackd is not installed")
def test_say_plays_at_a_devices_own_rate_from_a_home_that_cannot_be_written(tmp_path):
    (tmp_path / "home").touch()  # nothing can be made in it, even by root
    homeless = ("env", "-u", "XDG_CACHE_HOME", "-u", "XDG_DATA_HOME", f"HOME={tmp_path / 'home'}")
    with JackServer(44100, 1024) as jack:
        jack.start()
        say = jack.start_client(*homeless, sys.executable, "-m", "glovetalk_ros", "say", "ah " * 9)
        jack.record(tmp_path / "heard.wav")
        GrowingAudio(tmp_path / "heard.wav").wait_for_sound()
        assert say.wait() == 0, say.output

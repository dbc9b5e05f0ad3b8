"""`glovetalk say`, as a user runs it."""

import numpy as np
import pytest
import soundfile

from glovetalk_ros.cli import main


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
        (["hi", "-o", "kept.wav", "--voice", "tenor"], "choose from: breathy"),
        (["hi", "-o", "kept.wav/x.wav"], "cannot write"),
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

"""Reading YAML, private and atomic writes, the lock, and versioned JSON."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.stored import StoredFile


def mode(path):
    return path.stat().st_mode & 0o777


def read(tmp_path, text, as_written=False):
    (tmp_path / "a.yaml").write_text(text)
    return files.read_yaml(tmp_path / "a.yaml", as_written)


@pytest.mark.parametrize("as_written", [False, True])
@pytest.mark.parametrize(
    "text", ["a: 1\nb: 2\na: 3", "a: 1\n'A': 2", "a:\n  b: 1\n  b: 1", "a: [{b: 1, b: 2}]"]
)
def test_a_repeated_key_is_refused(tmp_path, text, as_written):
    with pytest.raises(GloveTalkError, match="twice, on lines"):
        read(tmp_path, text, as_written)


@pytest.mark.parametrize("value", ["No", "9:05", "2024-13-45", "007", "1.50", "null", "=", ""])
def test_values_as_written(tmp_path, value):
    assert read(tmp_path, f"text: {value}", as_written=True) == {"text": value}


@pytest.mark.parametrize("value", ["!Help me", "&then some"])
def test_a_first_word_that_yaml_would_drop_is_refused(tmp_path, value):
    with pytest.raises(GloveTalkError, match="in quotes"):
        read(tmp_path, f"text: {value}", as_written=True)


@pytest.mark.parametrize(
    "value", ["2024-13-45", "!!bool maybe", "!!int ''", "!!timestamp x", "0x_", "=", "{[a]: 1}"]
)
def test_a_value_that_yaml_cannot_make_names_the_file(tmp_path, value):
    with pytest.raises(GloveTalkError, match=r"a\.yaml"):
        read(tmp_path, f"a: {value}")


def test_every_shipped_file_is_read():
    assert all(map(files.read_yaml, files.CONFIG_DIR.rglob("*.yaml")))


@pytest.mark.parametrize("nameless", [True, False])
def test_a_write_is_private_and_whole(tmp_path, monkeypatch, nameless):
    if not nameless:
        monkeypatch.delattr(os, "O_TMPFILE")
    path = tmp_path / "new/folder/a.txt"
    with files.atomic_path(path) as scratch:
        assert mode(scratch) == 0o600
        scratch.write_text("first")
    assert [mode(each) for each in (path, *path.parents[:2])] == [0o600, 0o700, 0o700]
    with pytest.raises(KeyboardInterrupt), files.atomic_path(path):
        raise KeyboardInterrupt
    assert (path.read_text(), list(path.parent.iterdir())) == ("first", [path])
    for before, after in (0o644, 0o600), (0o400, 0o400):
        path.chmod(before)
        files.write_text(path, "second")
        assert (path.read_text(), mode(path)) == ("second", after)


def test_a_growing_file_is_private(tmp_path):
    (tmp_path / "empty").touch(0o644)
    for name in "new", "empty":
        with open(tmp_path / name, "wb", opener=files.private):
            assert mode(tmp_path / name) == 0o600


def test_an_open_data_folder_is_closed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "glovetalk").mkdir(0o755)
    assert mode(files.data_dir()) == 0o700


def test_a_killed_writer_leaves_no_scratch_and_no_lock_held(tmp_path):
    program = """
import os, pathlib, sys
sys.modules["fcntl"] = None
from glovetalk_ros.support import files
path = pathlib.Path(sys.argv[1])
with files.locked(path), files.atomic_path(path) as scratch:
    scratch.write_text("half")
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", program, tmp_path / "a"]).returncode == -9
    with files.locked(tmp_path / "a"):
        assert [path.name for path in tmp_path.iterdir()] == [".a.lock"]


def test_changes_at_once_are_all_kept(tmp_path):
    stored = StoredFile(tmp_path / "a.json")

    def add(number):
        with stored.changing() as content:
            content[str(number)] = "\ud83d"

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(20)))
    assert stored.load() == {str(number): "\ud83d" for number in range(20)}


def test_an_old_version_is_upgraded_and_a_newer_or_damaged_one_is_left_alone(tmp_path):
    path = tmp_path / "a.json"
    stored = StoredFile(path, [lambda old: {"new": old["old"]}], lambda content: content["new"])
    path.write_text('{"version": 1, "old": 5}')
    assert stored.load() == {"new": 5}
    for text in '{"version": 3}', '{"version": 1}', '{"version": 2}', '{"vers', "[]":
        path.write_text(text)
        with pytest.raises(GloveTalkError, match=r"a\.json"), stored.changing():
            pass
        assert path.read_text() == text

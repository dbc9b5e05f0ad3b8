import pytest

from glovetalk_ros.cli import main


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command(capsys):
    """Run `glovetalk` in this process, check its status, and return all that it printed."""

    def run(*words, status=0):
        returned = main([str(word) for word in words])
        printed = "".join(capsys.readouterr())
        assert returned == status, printed
        return printed

    return run

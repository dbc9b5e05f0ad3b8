import pytest

from test.recordings.bags import read_messages, spoken_take


@pytest.fixture
def take(tmp_path):
    return spoken_take(tmp_path / "take")


@pytest.fixture(scope="session")
def messages(tmp_path_factory):
    return tuple(read_messages(spoken_take(tmp_path_factory.mktemp("spoken") / "take")))

"""Fixtures for every test that needs the running graph. pyproject.toml sets the time limit."""

import pytest

from test.live.graph import Graph
from test.live.sound_servers import JackServer, PulseServer


@pytest.fixture(autouse=True)
def _own_data(monkeypatch, tmp_path_factory):
    """No test reads or changes the profiles, words and settings of whoever runs it."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


@pytest.fixture
def graph(tmp_path):
    pytest.importorskip("rclpy")
    pytest.importorskip("glovetalk.msg")
    with Graph(tmp_path) as graph:
        yield graph
    # pytest shows this only when the test has failed.
    for process in graph.processes:
        print(*process.popen.args, "\n", process.output)


def _serve(server_type):
    if not server_type.installed():
        pytest.skip(f"{server_type.program} is not installed")
    with server_type() as server:
        yield server.start()


@pytest.fixture
def pulse():
    yield from _serve(PulseServer)


@pytest.fixture
def jack():
    yield from _serve(JackServer)

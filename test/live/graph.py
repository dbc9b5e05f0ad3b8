"""One test's own ROS domain, and everything that it starts there."""

import contextlib
import fcntl
import os
import random
import sys
import tempfile
from pathlib import Path

import yaml

from glovetalk_ros.devices import hand_model
from glovetalk_ros.transport.discovery import discovery_variables
from test.live.audio import GrowingAudio
from test.live.processes import Process

ROOT = Path(__file__).resolve().parents[2]
# Clear of the low numbers that people use, and of Linux's ephemeral ports.
_DOMAINS = range(60, 102)


@contextlib.contextmanager
def private_domain():
    """A ROS domain that no other test on this machine is using, in this run or in another."""
    for domain_id in random.sample(_DOMAINS, len(_DOMAINS)):
        path = Path(tempfile.gettempdir()) / f"glovetalk-test-domain-{domain_id}.lock"
        with os.fdopen(os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)) as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            yield domain_id
            return
    raise RuntimeError("every test domain is in use")


class Graph(contextlib.ExitStack):
    """A context manager. Processes run in `directory`, which is also their data folder."""

    def __init__(self, directory):
        super().__init__()
        self.directory = Path(directory)
        self.domain_id = self.enter_context(private_domain())
        self.wav = self.directory / "out.wav"
        self.audio = GrowingAudio(self.wav)
        self.processes = []
        self.env = os.environ | {
            "ROS_DOMAIN_ID": str(self.domain_id),
            "ROS_LOG_DIR": str(self.directory / "ros-log"),
            "XDG_DATA_HOME": str(self.directory / "data"),
            hand_model.FOLDER_VARIABLE: str(hand_model.model_folder()),
            "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")])),
            "PYTHONUNBUFFERED": "1",
        }

    def start(self, *command, env=None):
        process = Process(command, self.env | (env or {}), self.directory)
        self.processes.append(process)
        self.callback(process.end)
        return process

    def run(self, *arguments, env=None):
        """Start a `glovetalk` command."""
        return self.start(sys.executable, "-m", "glovetalk_ros", *arguments, env=env)

    def up(self, rig, *settings, env=None):
        """Start a rig, which plays into `wav` unless the settings give another output."""
        return self.run("up", rig, f"output:={self.wav}", *settings, env=env)

    def node(self, name, env=None, **parameters):
        """Start one node by itself."""
        command = [sys.executable, "-m", f"glovetalk_ros.nodes.{name}", "--ros-args"]
        for key, value in parameters.items():
            plain = str(value) if isinstance(value, Path) else value
            listed = yaml.safe_dump([plain], default_flow_style=True, width=float("inf"))
            command += ["-p", f"{key}:={listed.strip()[1:-1]}"]
        return self.start(*command, env=env)

    def outsider(self, namespace="", name="outsider"):
        from test.live.outsider import Outsider

        os.environ.update(discovery_variables(os.environ))
        outsider = Outsider(self.domain_id, namespace, name)
        self.callback(outsider.close)
        return outsider

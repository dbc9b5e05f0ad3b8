"""The offline commands on a machine like a Mac or Windows: no ROS, and little of POSIX."""

import json
import subprocess
import sys

from glovetalk_ros.cli import COMMANDS
from test.live.graph import ROOT

# The libraries come first, since on such a machine they would be that machine's own builds.
_ELSEWHERE = """
import importlib, json, os, signal, socket, sys, tempfile, time, warnings
import numba, psutil, scipy.signal, sqlite3, subprocess, tqdm
for name in "fcntl glovetalk grp pty pwd rclpy resource std_msgs termios tty".split():
    sys.modules[name] = None
for module, names in (
    (signal, "SIGCONT SIGHUP SIGKILL SIGSTOP"),
    (os, "O_TMPFILE getuid geteuid killpg sched_setscheduler"),
    (socket, "AF_UNIX"),
    (time, "CLOCK_BOOTTIME"),
):
    for name in names.split():
        delattr(module, name)
importlib.reload(tempfile)
# Windows would not take the file for UTF-8.
warnings.filterwarnings("error", category=EncodingWarning, module="glovetalk_ros")
from glovetalk_ros.cli import main
statuses = []
for words in json.loads(sys.argv[1]):
    try:
        statuses.append(main(words))
    except SystemExit as end:
        statuses.append(end.code)
print(json.dumps(statuses))
"""
OFFLINE = [
    "words add Siobhan shiv-AWN",
    "say Siobhan -o said.wav --bag take",
    "render take -o rendered.wav",
    "export take -o take.csv take.TextGrid",
    "profiles copy builtin mine",
    "profiles vowels mine --scale 0.8",
    "profiles list",
]
LIVE = ["up", "up demo", "record new", "replay take", "capture --profile mine"]


def test_offline_commands_run_and_the_others_say_what_they_need(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    offline = [*OFFLINE, *(f"{name} --help" for name in COMMANDS)]
    commands = json.dumps([line.split() for line in (*offline, *LIVE, "doctor")])
    monkeypatch.setenv("PYTHONWARNDEFAULTENCODING", "1")
    done = subprocess.run(
        [sys.executable, "-c", _ELSEWHERE, commands], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    statuses = json.loads(done.stdout.splitlines()[-1])
    assert statuses[:-1] == [0] * len(offline) + [1] * len(LIVE), done.stderr
    assert done.stderr.count("needs ROS 2") == len(LIVE), done.stderr
    assert (tmp_path / "rendered.wav").stat().st_size > 10_000

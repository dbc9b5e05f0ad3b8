"""The cache of compiled kernels, in a copy of the package that starts with none."""

import os
import shutil
import subprocess
import sys

import pytest

from test.live.graph import ROOT

RENDER = """
import sys
from glovetalk_ros.voice import render
samples = render([[-20, 700, -20, 1200, -20, 2500, -30, -40, 1, 120]] * 400)
print(samples[-4800:].std(), "numba.np.linalg" in sys.modules)
"""


def test_kernels_are_compiled_apart_and_again_when_another_files_constant_changes(tmp_path):
    for folder in ("glovetalk_ros", "config"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__py*"))

    def level():
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-c", RENDER]
        rms, loaded_compiler = subprocess.check_output(command, cwd=tmp_path, env=env).split()
        assert loaded_compiler == b"False"
        return float(rms)

    assert level() > 0.005
    sensors = tmp_path / "glovetalk_ros/model/sensors.py"
    sensors.write_text(sensors.read_text() + "STALE_AFTER_S = -1.0\n")  # every frame is too old
    assert level() == pytest.approx(0, abs=1e-6)

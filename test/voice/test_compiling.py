"""The cache of compiled kernels, with small kernels in a copy of the package that has no cache."""

import os
import shutil
import subprocess
import sys

from test.live.graph import ROOT

KERNEL = (
    "from glovetalk_ros.support.compiling import compiled\n{}\n@compiled\ndef {}(): return {}\n"
)
MODULES = {
    "constants": "import numpy\nGAINS = numpy.array([2.0])\n",
    "inner": KERNEL.format("from glovetalk_ros.constants import GAINS", "inner", "GAINS[0]"),
    "outer": KERNEL.format("from glovetalk_ros.inner import inner", "outer", "10 * inner()"),
    "apart": KERNEL.format("", "apart", "7"),
}
# One process stands for many, since Numba is slow to import.
SCRIPT = """
import os, sys
from pathlib import Path
from numba.core import event

def run():
    for name in [name for name in sys.modules if name.startswith("glovetalk_ros")]:
        del sys.modules[name]
    from glovetalk_ros.apart import apart
    from glovetalk_ros.outer import outer
    with event.install_recorder("numba:compile") as compiles:
        values = outer(), apart()
    made = {each.data["dispatcher"].py_func.__name__ for _, each in compiles.buffer}
    return *values, sorted(made & {"outer", "apart"})

def edit(module, old, new):
    path = Path(f"glovetalk_ros/{module}.py")
    path.write_text(path.read_text().replace(old, new))

assert run() == (20, 7, ["apart", "outer"])
assert run() == (20, 7, [])
edit("constants", "2.0", "3.0")
assert run() == (30, 7, ["outer"])
edit("inner", "GAINS[0]", "-GAINS[0]")
assert run() == (-30, 7, ["outer"])
kept = Path("glovetalk_ros/__pycache__/kernels/glovetalk_ros.outer")
assert len(list(kept.iterdir())) == 1

for pattern, share in ("*.nbi", 0), ("*.nbi", 0.5), ("*.nbc", 0), ("*.nbc", 0.9):
    (path,) = kept.rglob(pattern)
    os.truncate(path, int(path.stat().st_size * share))
    assert run() == (-30, 7, ["outer"])
    assert run() == (-30, 7, [])

# A file in a folder's place stops even root from writing there.
os.rename("glovetalk_ros/__pycache__", "aside")
Path("glovetalk_ros/__pycache__").touch()
assert run() == (-30, 7, ["apart", "outer"])
assert run() == (-30, 7, [])
os.environ["XDG_CACHE_HOME"] = "glovetalk_ros/__pycache__"
assert run() == (-30, 7, ["apart", "outer"])
"""


def test_the_cache_follows_what_a_kernel_uses_mends_itself_and_can_be_done_without(tmp_path):
    package = tmp_path / "glovetalk_ros"
    shutil.copytree(ROOT / "glovetalk_ros/support", package / "support")
    for name, text in {"__init__": "", **MODULES}.items():
        (package / f"{name}.py").write_text(text)
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "NUMBA_CACHE_DIR": ""}
    shutil.rmtree(package / "support/__pycache__", ignore_errors=True)
    subprocess.run([sys.executable, "-B", "-c", SCRIPT], cwd=tmp_path, env=env, check=True)

"""Numba's cache, without loading the whole compiler in order to read it or to fill it.

Numba's own first imports every feature that it could compile, SciPy's linear algebra included.
That costs a node 0.4 s and 45 MB, and compiling costs it another 60 MB that it never gives back.
"""

import subprocess
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from llvmlite.binding import add_symbol
from numba.core.caching import FunctionCache
from numba.core.runtime._nrt_python import c_helpers

Compiled = TypeVar("Compiled")

# The packages whose kernels have been left to another process. Any still missing are compiled here.
warmed: set[str] = set()

_ROOT = Path(__file__).parents[1]
# Every file whose functions or constants a kernel may take in.
_SOURCES = ("voice/*.py", "mapping/*.py", "model/*.py", "support/compiling.py")


class _QuickCache(FunctionCache):
    def load_overload(self, signature: Any, target_context: Any) -> Any:
        # The helpers of Numba's runtime are all that cached code needs from outside.
        for name, address in c_helpers.items():
            add_symbol(name if name.startswith("_") else f"NRT_{name}", address)
        package = self._py_func.__module__.split(".")[1]
        with self._guard_against_spurious_io_errors():
            kernel = self._load_overload(signature, target_context)
            if kernel is None and package not in warmed:
                warmed.add(package)
                warm_up = [sys.executable, "-m", "glovetalk_ros.warm_up", package]
                subprocess.run(warm_up, cwd=_ROOT.parent, stdin=subprocess.DEVNULL)
                kernel = self._load_overload(signature, target_context)
            return kernel

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        # By itself, Numba notices a change only in the kernel's own file.
        return *super()._index_key(signature, codegen), _checksum()


def cached(kernel: Compiled) -> Compiled:
    """Use in place of `cache=True`, on an `njit` function or a `CFunc` not yet compiled."""
    target: Any = kernel
    target._cache = _QuickCache(target.__wrapped__)
    return kernel


@cache
def _checksum() -> int:
    paths = sorted(path for pattern in _SOURCES for path in _ROOT.glob(pattern))
    return zlib.crc32(b"".join(path.read_bytes() for path in paths))

"""Numba's cache, without loading the whole compiler in order to read it.

Numba's own first imports every feature that it could compile, SciPy's linear algebra included.
That costs a node 0.4 s and 45 MB. On a miss, the compiler still loads them for itself.
"""

from typing import Any, TypeVar

from llvmlite.binding import add_symbol
from numba.core.caching import FunctionCache
from numba.core.runtime._nrt_python import c_helpers

Compiled = TypeVar("Compiled")


class _QuickCache(FunctionCache):
    def load_overload(self, signature: Any, target_context: Any) -> Any:
        # The helpers of Numba's runtime are all that cached code needs from outside.
        for name, address in c_helpers.items():
            add_symbol(name if name.startswith("_") else f"NRT_{name}", address)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, target_context)


def cached(kernel: Compiled) -> Compiled:
    """Use in place of `cache=True`, on an `njit` function or a `CFunc` not yet compiled."""
    target: Any = kernel
    target._cache = _QuickCache(target.__wrapped__)
    return kernel

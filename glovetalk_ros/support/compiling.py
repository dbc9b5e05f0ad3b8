"""The one way in which kernels are compiled, and where Numba keeps the result.

Numba takes in the constants and kernels of other files, but notices a change only in a kernel's
own. So each module's cache lies in a folder that is named after all that the module has taken in.
"""

import hashlib
import os
import pickle
import shutil
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial, wraps
from inspect import ismodule
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload

from glovetalk_ros.support.files import cache_dir, make_folder

Kernel = TypeVar("Kernel", bound=Callable[..., Any])

# No fast-math beyond fused multiply-add: the kernels rely on seeing NaN.
_OPTIONS = {"fastmath": {"contract"}, "error_model": "numpy"}
_PACKAGE = Path(__file__).resolve().parents[1]
# A cache file that was cut short, or a disk too full to keep one.
_CACHE_ERRORS = (EOFError, pickle.UnpicklingError, OSError)
_choosing_folder = threading.Lock()


def compiled(function: Kernel) -> Kernel:
    """Compile a function at its first call. Python and other kernels may both call it."""
    kernel: Any = None

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal kernel
        if kernel is None:
            kernel = _build(function, partial(numba.njit, nogil=True), arguments)
        return kernel(*arguments)

    overload(call, jit_options=_OPTIONS, strict=False)(lambda *_arguments, **_named: function)
    return cast(Kernel, call)


def fields(kind: type, names: str, *shape: int) -> list[tuple[str, type, tuple[int, ...]]]:
    """Fields of one kind and shape, for the dtype of a record that kernels use."""
    return [(name, kind, shape) for name in names.split()]


@intrinsic
def pointer(_typing_context: Any, address: Any) -> Any:
    """In a kernel, an address as something that `numba.carray` takes."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(numba.types.voidptr))

    return numba.types.voidptr(address), generate


def compile_for_c(function: Callable[..., Any], signature: Any) -> Any:
    """Compile a function that C can call at the `address` of the result."""
    return _build(function, partial(numba.cfunc, signature))


def _build(function: Any, decorator: Any, arguments: tuple[Any, ...] | None = None) -> Any:
    """Through the cache; then through an emptied cache; and failing that, without one."""

    def attempt(cached: bool) -> Any:
        kernel = decorator(cache=cached, **_OPTIONS)(function)
        if arguments is not None:
            kernel.compile(tuple(map(numba.typeof, arguments)))
        return kernel

    for _ in range(2):
        if not (folder := _cache_folder(function.__module__)):
            break
        with _choosing_folder:
            usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
            try:
                return attempt(cached=True)
            except _CACHE_ERRORS:
                shutil.rmtree(folder, ignore_errors=True)
            finally:
                numba.config.CACHE_DIR = usual
    return attempt(cached=False)


def _cache_folder(module: str) -> Path | None:
    """Where Numba is told to; or beside the code; or, if that is read-only, in the user's cache."""
    of_this_copy = f"kernels-{zlib.crc32(bytes(_PACKAGE)):08x}"
    places = [_PACKAGE / "__pycache__/kernels", cache_dir() / of_this_copy]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        places.insert(0, Path(chosen) / of_this_copy)
    for place in places:
        folder = place / module / _fingerprint(module)
        with suppress(OSError):
            make_folder(folder)
            if os.access(folder, os.W_OK):
                for outdated in set(folder.parent.iterdir()) - {folder}:
                    shutil.rmtree(outdated, ignore_errors=True)
                return folder
    return None


@cache
def _fingerprint(module: str) -> str:
    """Of a module's text, the constants that it holds, and the kernels that it has imported."""
    names = vars(sys.modules[module])
    digest = hashlib.sha256(Path(names["__file__"]).read_bytes() + repr(_OPTIONS).encode())
    for name, value in sorted(names.items()):
        if isinstance(value, np.ndarray):
            digest.update(f"{name}{value.dtype}{value.shape}".encode() + value.tobytes())
        elif isinstance(value, int | float | tuple | np.generic | np.dtype):
            digest.update(f"{name}{value!r}".encode())
        elif ismodule(value) or hasattr(value, "__wrapped__") or hasattr(value, "_fields"):
            origin = value.__name__ if ismodule(value) else value.__module__
            if origin != module and origin.startswith(f"{_PACKAGE.name}."):
                digest.update(_fingerprint(origin).encode())
    return digest.hexdigest()[:16]

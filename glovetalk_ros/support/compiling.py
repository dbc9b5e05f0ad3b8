"""The one way in which kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar

from numba import njit

from glovetalk_ros.support.kernel_cache import cached

Kernel = TypeVar("Kernel", bound=Callable[..., Any])


def compiled(function: Kernel) -> Kernel:
    # No fast-math beyond fused multiply-add: the kernels rely on seeing NaN.
    kernel: Kernel = njit(nogil=True, fastmath={"contract"}, error_model="numpy")(function)
    return cached(kernel)

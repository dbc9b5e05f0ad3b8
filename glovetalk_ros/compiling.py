"""The one way in which kernels are compiled."""

from numba import njit

# No fast-math beyond fused multiply-add: the kernels rely on seeing NaN.
compiled = njit(cache=True, nogil=True, fastmath={"contract"}, error_model="numpy")

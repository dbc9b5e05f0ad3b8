"""A JACK client that keeps what another plays, and the moment at which each block was ready."""

import ctypes

import numpy as np
from numba import carray, cfunc, types

from benchmarks.stage import BLOCK_FRAMES, RATE_HZ

_jack = ctypes.CDLL("libjack.so.0")
_libc = ctypes.CDLL(None)
_POINTER = ctypes.c_void_p
_jack.jack_client_open.restype = _jack.jack_port_register.restype = _POINTER
_get_buffer, _get_time = _jack.jack_port_get_buffer, _libc.clock_gettime
_get_buffer.argtypes = (ctypes.c_size_t, ctypes.c_uint32)
_get_buffer.restype = ctypes.POINTER(ctypes.c_int64)
_get_time.argtypes, _get_time.restype = (ctypes.c_int, _POINTER), ctypes.c_int
_CLOCK_MONOTONIC, _NO_START_SERVER, _IS_INPUT = 1, 1, 1

# Each row of the log: seconds, nanoseconds, then a block. Row 0 holds the port and two counts.
_WIDTH = 2 + BLOCK_FRAMES // 2


@cfunc(types.intc(types.uint32, types.voidptr))
def _listen(count, user):
    port, capacity, done = carray(user, 3, np.int64)
    if done < capacity:
        log = carray(user, (capacity + 1, _WIDTH), np.int64)
        row = log[done + 1]
        _get_time(_CLOCK_MONOTONIC, row.ctypes)
        block = carray(_get_buffer(port, count), _WIDTH - 2)
        for index in range(len(block)):
            row[2 + index] = block[index]
        log[0, 2] += 1
    return 0


class JackEar:
    def __init__(self, server_port: str, duration_s: float) -> None:
        capacity = round(duration_s * RATE_HZ / BLOCK_FRAMES)
        self._log = np.full((capacity + 1, _WIDTH), 0, np.int64)
        self._client = _POINTER(_jack.jack_client_open(b"ear", _NO_START_SERVER, None))
        kind, flags = b"32 bit float mono audio", ctypes.c_ulong(_IS_INPUT)
        port = _jack.jack_port_register(self._client, b"in", kind, flags, ctypes.c_ulong(0))
        self._log[0, :2] = port, capacity
        user = _POINTER(self._log.ctypes.data)
        _jack.jack_set_process_callback(self._client, _POINTER(_listen.address), user)
        _jack.jack_activate(self._client)
        if _jack.jack_connect(self._client, server_port.encode(), b"ear:in"):
            raise RuntimeError(f"cannot listen to {server_port}")

    def finish(self) -> tuple[np.ndarray, np.ndarray]:
        """Every sample, and its monotonic time: its block's, plus its place in the block."""
        _jack.jack_client_close(self._client)
        rows = self._log[1 : 1 + self._log[0, 2]]
        blocks_s = rows[:, 0] + rows[:, 1] * 1e-9
        times_s = blocks_s[:, None] + np.arange(BLOCK_FRAMES) / RATE_HZ
        return np.ascontiguousarray(rows[:, 2:]).view(np.float32).ravel(), times_s.ravel()

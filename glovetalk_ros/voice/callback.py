"""The audio callback: compiled code that PortAudio calls, with no Python and no lock in it."""

import ctypes
import math
from typing import Any

import numpy as np
from numba import carray, types

from glovetalk_ros.support.compiling import compile_for_c, fields, pointer
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.kernels import LAYOUT, synthesize
from glovetalk_ros.voice.resampling import reach, sample_at
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.waking import WAKING, hush, notice_stall

RING_SAMPLES = 2**19

# What the callback shares with Python.
_SHARED = np.dtype(
    [
        *fields(np.int64, "state_address channels made underflows"),
        ("step", float),  # the synthesizer's samples for each of the device's
        ("unplayed", float),  # how far resampling is behind the newest sample
        ("sample_rate", float),
        ("waking", WAKING),
        ("ring", np.float32, (RING_SAMPLES,)),
    ],
    align=True,
)
_OUTPUT_UNDERFLOW = 4  # paOutputUnderflow
_CONTINUE = 0  # paContinue

# PaStreamCallback: input, output, frame count, times, status flags, user data.
_ARGUMENTS = (types.voidptr, types.voidptr, types.ulong, types.voidptr, types.ulong, types.voidptr)


def _callback(_input: Any, output: Any, count: int, _times: Any, flags: int, user: Any) -> int:
    shared = carray(user, 1, _SHARED)[0]
    state = carray(pointer(shared.state_address), 1, LAYOUT)[0]
    wanted = int(np.int64(count))
    out = carray(output, (wanted, shared.channels), np.float32)
    same_rate = shared.step == 1
    used = wanted * shared.step
    needed = wanted if same_rate else max(math.ceil(used + reach(shared.step) - shared.unplayed), 0)
    first = shared.made % RING_SAMPLES
    before_end = shared.ring[first : first + needed]
    notice_stall(shared.waking)
    for piece in (before_end, shared.ring[: needed - len(before_end)]):
        synthesize(state, piece)
        hush(shared.waking, piece, shared.sample_rate)
    for index in range(wanted if shared.channels else 0):
        if same_rate:
            sample = shared.ring[(first + index) % RING_SAMPLES]
        else:
            position = first - shared.unplayed + index * shared.step
            sample = sample_at(shared.ring, position, shared.step)
        for channel in range(shared.channels):
            out[index, channel] = sample
    shared.unplayed += needed - used
    shared.made += needed
    shared.underflows += (flags & _OUTPUT_UNDERFLOW) != 0
    return _CONTINUE


class Callback:
    """Makes a synthesizer's samples for a sound device or for nobody, and keeps the newest."""

    def __init__(self, synthesizer: Synthesizer) -> None:
        self.synthesizer = synthesizer
        self._compiled = compile_for_c(_callback, types.intc(*_ARGUMENTS))
        self._shared = np.zeros(1, _SHARED)
        self._shared["state_address"] = synthesizer.memory.ctypes.data
        self._shared["sample_rate"] = synthesizer.sample_rate
        self._ring: Samples = self._shared["ring"][0]
        self._ring[:] = 0  # so that the callback meets no page for the first time
        self.address: int = self._compiled.address
        self.user_data: int = self._shared.ctypes.data
        void_p, count = ctypes.c_void_p, ctypes.c_ulong
        prototype = ctypes.PYFUNCTYPE(ctypes.c_int, void_p, void_p, count, void_p, count, void_p)
        self._call = prototype(self.address)

    @property
    def made(self) -> int:
        """How many samples there have been."""
        return int(self._shared["made"][0])

    @property
    def underflows(self) -> int:
        """How many times the device ran out of samples."""
        return int(self._shared["underflows"][0])

    def suit(self, channels: int, device_rate_hz: float) -> None:
        """Call before a stream starts."""
        step = self.synthesizer.sample_rate / device_rate_hz
        self._shared[["channels", "step", "unplayed"]] = (channels, step, 0.0)
        self._shared["waking"]["asked_s"] = 0.0

    def run_unheard(self, count: int) -> None:
        """Make samples that only the ring receives. No stream may be running."""
        self.suit(0, self.synthesizer.sample_rate)
        for done in range(0, count, RING_SAMPLES):
            self._call(None, None, min(count - done, RING_SAMPLES), None, 0, self.user_data)

    def newest(self, start: int) -> Samples:
        """The samples from number `start` on, with silence for those that the ring has lost."""
        end = self.made
        samples = self._ring.take(np.arange(start, end), mode="wrap")
        samples[: max(end - start - RING_SAMPLES, 0)] = 0
        return samples

"""The audio callback: compiled code that PortAudio calls, with no Python and no lock in it."""

import ctypes
from typing import Any

import numpy as np
from numba import carray, types
from numba.core.ccallback import CFunc
from numba.extending import intrinsic

from glovetalk_ros.support.kernel_cache import cached
from glovetalk_ros.voice.kernel import Samples, synthesize
from glovetalk_ros.voice.synthesizer import Synthesizer

RING_SAMPLES = 2**19

# The integers that the callback shares with Python.
_STATE_AT, _STATE_LENGTH, _RING_AT, _CHANNELS, _MADE, _UNDERFLOWS, _SHARED_LENGTH = range(7)
_OUTPUT_UNDERFLOW = 4  # paOutputUnderflow
_CONTINUE = 0  # paContinue

# PaStreamCallback: input, output, frame count, times, status flags, user data.
_ARGUMENTS = (types.voidptr, types.voidptr, types.ulong, types.voidptr, types.ulong, types.voidptr)


@intrinsic
def _pointer(_typing_context: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(types.voidptr))

    return types.voidptr(address), generate


def compile_callback() -> Any:
    def callback(_input: Any, output: Any, count: int, _times: Any, flags: int, user: Any) -> int:
        shared = carray(user, _SHARED_LENGTH, np.int64)
        state = carray(_pointer(shared[_STATE_AT]), shared[_STATE_LENGTH], np.float64)
        ring = carray(_pointer(shared[_RING_AT]), RING_SAMPLES, np.float32)
        wanted, channels = int(np.int64(count)), shared[_CHANNELS]
        out = carray(output, (wanted, channels), np.float32)
        done = 0
        while done < wanted:
            start = (shared[_MADE] + done) % RING_SAMPLES
            piece = ring[start : start + wanted - done]
            synthesize(state, piece)
            for index in range(len(piece)):
                for channel in range(channels):
                    out[done + index, channel] = piece[index]
            done += len(piece)
        shared[_MADE] += wanted
        shared[_UNDERFLOWS] += (flags & _OUTPUT_UNDERFLOW) != 0
        return _CONTINUE

    function = cached(CFunc(callback, (_ARGUMENTS, types.intc), {}, {"error_model": "numpy"}))
    function.compile()
    return function


class Callback:
    """Makes a synthesizer's samples for a sound device or for nobody, and keeps the newest."""

    def __init__(self, synthesizer: Synthesizer) -> None:
        self.synthesizer = synthesizer
        self._compiled = compile_callback()
        self._ring = np.empty(RING_SAMPLES, np.float32)
        self._ring[:] = 0  # so that the callback meets no page for the first time
        self._shared = np.zeros(_SHARED_LENGTH, np.int64)
        self._shared[:_CHANNELS] = (
            synthesizer.state.ctypes.data,
            len(synthesizer.state),
            self._ring.ctypes.data,
        )
        self.address: int = self._compiled.address
        self.user_data: int = self._shared.ctypes.data
        pointer, count = ctypes.c_void_p, ctypes.c_ulong
        prototype = ctypes.PYFUNCTYPE(
            ctypes.c_int, pointer, pointer, count, pointer, count, pointer
        )
        self._call = prototype(self.address)

    @property
    def made(self) -> int:
        """How many samples there have been."""
        return int(self._shared[_MADE])

    @property
    def underflows(self) -> int:
        """How many times the device ran out of samples."""
        return int(self._shared[_UNDERFLOWS])

    def set_channels(self, channels: int) -> None:
        """Call before a stream starts."""
        self._shared[_CHANNELS] = channels

    def run_unheard(self, count: int) -> None:
        """Make samples that only the ring receives. No stream may be running."""
        self.set_channels(0)
        self._call(None, None, count, None, 0, self.user_data)

    def newest(self, start: int) -> Samples:
        """The samples from number `start` on, with silence for those that the ring has lost."""
        end = self.made
        samples = self._ring.take(np.arange(start, end), mode="wrap")
        samples[: max(end - start - RING_SAMPLES, 0)] = 0
        return samples

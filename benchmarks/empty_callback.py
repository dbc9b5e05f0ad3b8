"""The floor for audio: a stream whose compiled callback plays silence and counts dropouts."""

import numpy as np
from numba import carray, cfunc, types

from benchmarks.stage import RATE_HZ
from glovetalk_ros.support import realtime
from glovetalk_ros.voice.sound_device import SoundDevice

_OUTPUT_UNDERFLOW = 4


@cfunc(
    types.intc(types.voidptr, types.voidptr, types.ulong, types.voidptr, types.ulong, types.voidptr)
)
def _play_silence(_input, output, count, _times, flags, user):
    carray(output, 2 * np.int64(count), np.float32)[:] = 0
    carray(user, 1, np.int64)[0] += (flags & _OUTPUT_UNDERFLOW) != 0
    return 0


class SilentStream:
    """Its thread has the same priority as the synthesizer's."""

    def __init__(self, device_name: str) -> None:
        self.dropouts, device = np.zeros(1, np.int64), SoundDevice(device_name)
        self.stream = device.open(RATE_HZ, _play_silence.address, self.dropouts.ctypes.data)
        realtime.raise_thread(realtime.AUDIO_PRIORITY)
        device.start(self.stream)
        realtime.raise_thread(realtime.NODE_PRIORITY)

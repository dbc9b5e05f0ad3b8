"""Silence on waking: the audio thread would carry on with its old sound before Python can act."""

import time
from typing import Any

import numpy as np
from numba import types

from glovetalk_ros.model.sensors import STALE_AFTER_S
from glovetalk_ros.support.clock import STALL_S
from glovetalk_ros.support.compiling import compiled

# `now` is a timespec. `asked_s` is 0 until a stream's first block.
WAKING = np.dtype([("now", np.int64, (2,)), ("asked_s", float), ("hush_s", float)])

_HUSH_S = 2 * STALE_AFTER_S  # by when the old frame has faded of itself
_RISE_S = 0.02
_CLOCK = time.CLOCK_BOOTTIME
_clock_gettime = types.ExternalFunction("clock_gettime", types.intc(types.intc, types.uintp))


@compiled
def notice_stall(waking: Any) -> None:
    """Call for each block that a device asks for."""
    _clock_gettime(_CLOCK, waking.now.ctypes.data)
    now_s = waking.now[0] + waking.now[1] * 1e-9
    if waking.asked_s and now_s - waking.asked_s > STALL_S:
        waking.hush_s = _HUSH_S
    waking.asked_s = now_s


@compiled
def hush(waking: Any, samples: Any, sample_rate: float) -> None:
    """Silence these samples, if they come soon after a stall."""
    for index in range(len(samples) if waking.hush_s > 0 else 0):
        samples[index] *= min(max(1 - waking.hush_s / _RISE_S, 0.0), 1.0)
        waking.hush_s -= 1 / sample_rate

"""A trace of a small room, without which speech sounds cut into pieces.

Six echoes feed one another. They are heard only while the voice sounds, and end with it.
"""

import numpy as np

from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.rates import HIGHEST_RATE_HZ
from glovetalk_ros.voice.state import State

DELAYS_S = np.array([0.0113, 0.0171, 0.0229, 0.0293, 0.0359, 0.0419])
ROOM_LENGTH = 2 ** int(DELAYS_S[-1] * HIGHEST_RATE_HZ).bit_length()

_REVERBERATION_S = 0.3
_KEPT = 10 ** (-3 * DELAYS_S / _REVERBERATION_S)
_HEARD = 0.04 * np.array([1, -1, 1, -1, 1, -1])


@compiled
def reflected(state: State, sample: float) -> float:
    """What the room gives back as this sample enters it. It is empty when `room_at` is 0."""
    at, room = state.room_at, state.room
    now = at & (ROOM_LENGTH - 1)
    total = heard = 0.0
    for line in range(len(DELAYS_S)):
        then = at - state.room_delays[line]
        echo = _KEPT[line] * room[line, then & (ROOM_LENGTH - 1)] if then >= 0 else 0.0
        room[line, now] = echo
        total += echo
        heard += _HEARD[line] * echo
    for line in range(len(DELAYS_S)):
        room[line, now] += sample - 2 * total / len(DELAYS_S)
    state.room_at = at + 1
    return heard

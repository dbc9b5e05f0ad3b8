"""The branches, and the filters that sum them.

Each branch is a complex one-pole filter: its state only ever turns and shrinks, so no movement of
the controls can make it click or grow.
"""

import math

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.state import KNEE, State

CEILING = 0.89  # 1 dB below full scale

# While its pole stands still, a branch's imaginary part obeys a real two-pole recurrence that
# takes half the arithmetic: (output, carry, twice the pole's real part, its squared radius).
_Recurrence = tuple[float, float, float, float]


@compiled
def _unpack(state: State, branch: int) -> _Recurrence:
    cos, sin, imag = state.cos[branch], state.sin[branch], state.imag[branch]
    return imag, sin * state.real[branch] - cos * imag, 2 * cos, cos * cos + sin * sin


@compiled
def _resonate(branch: _Recurrence, drive: float) -> _Recurrence:
    output, carry, turn, shrink = branch
    return turn * output + carry, drive - shrink * output, turn, shrink


@compiled
def _store(state: State, branch: int, recurrence: _Recurrence) -> None:
    output, carry, turn, _ = recurrence
    state.imag[branch] = output
    state.real[branch] = (carry + output * turn / 2) / state.sin[branch]


@compiled
def low_formants(state: State, count: int) -> None:
    """Sum FN to F3 into FN's drive. Neighbours have opposite signs, so they add between peaks."""
    fn, f1, f2, f3 = _unpack(state, 0), _unpack(state, 1), _unpack(state, 2), _unpack(state, 3)
    all_pass, below = state.all_pass, state.mid_low
    turn, pole = state.all_pass_pole, state.mid_pole
    f1_gain = turn * turn - 1
    drives = state.drives
    for index in range(count):
        fn = _resonate(fn, drives[0, index])
        f1 = _resonate(f1, drives[1, index])
        f2 = _resonate(f2, drives[2, index])
        f3 = _resonate(f3, drives[3, index])
        # A high-pass filter keeps F2 and F3 out of F1's region; F1's all-pass matches its phase.
        low, upper = turn * f1[0] + all_pass, f3[0] - f2[0]
        all_pass = turn * all_pass + f1_gain * f1[0]
        mid, below = upper - below, pole * below + (1 - pole) * upper
        drives[0, index] = low - fn[0] + mid * (2 * pole / (1 + pole))
    for branch, recurrence in enumerate((fn, f1, f2, f3)):
        _store(state, branch, recurrence)
    state.all_pass, state.mid_low = all_pass, below


@compiled
def limited(sample: float) -> float:
    excess, room = abs(sample) - KNEE, CEILING - KNEE
    return math.copysign(KNEE + room * excess / (excess + room), sample) if excess > 0 else sample


@compiled
def high_band(state: State, out: NDArray[np.float32]) -> None:
    """Add F4 to F6, through two high-pass filters, and keep the sum under the ceiling."""
    f4, f5, f6 = _unpack(state, 4), _unpack(state, 5), _unpack(state, 6)
    below, still_below, pole = state.high_low, state.high_lower, state.high_pole
    drives = state.drives
    for index in range(len(out)):
        f4 = _resonate(f4, drives[4, index])
        f5 = _resonate(f5, drives[5, index])
        f6 = _resonate(f6, drives[6, index])
        high = f5[0] - f4[0] - f6[0]
        high, below = high - below, pole * below + (1 - pole) * high
        high, still_below = high - still_below, pole * still_below + (1 - pole) * high
        out[index] = limited(drives[0, index] + high * (2 * pole / (1 + pole)) ** 2)
    for branch, recurrence in enumerate((f4, f5, f6)):
        _store(state, 4 + branch, recurrence)
    state.high_low, state.high_lower = below, still_below

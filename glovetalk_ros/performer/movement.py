"""Turning targets into movements that a person could make."""

import math
from typing import NamedTuple

import numpy as np

from glovetalk_ros.model.sensors import RATE_HZ, Array

FINGER_CROSSING_S = 0.06
PEDAL_CROSSING_S = 0.08
CONTACT_HOLD_S = 0.04


class Limits(NamedTuple):
    speed_m_s: float
    acceleration_m_s2: float


HAND_LIMITS = Limits(1.98, 49.5)
# At right angles these make 1.97 m/s and 49.4 m/s².
PLANE_LIMITS = Limits(1.7, 42.0)
HEIGHT_LIMITS = Limits(1.0, 26.0)


class Move(NamedTuple):
    middle_s: float
    duration_s: float  # the least; a long reach takes longer
    target_m: tuple[float, ...]


def ramps(changes_s: list[float], targets: Array, crossing_s: float, count: int) -> Array:
    """Hold each row of `targets` from its change, averaged over a window of `crossing_s`.

    The average of a signal cannot cross that signal's range in less than the window.
    """
    times_s = np.arange(count) / RATE_HZ

    ordered_s = np.maximum.accumulate(changes_s[1:])
    starts = np.searchsorted(times_s, ordered_s - crossing_s / 2)
    ends = np.searchsorted(times_s, ordered_s + crossing_s / 2)
    result: Array = targets[np.searchsorted(ends, np.arange(count), side="right")]
    steps = np.diff(targets, axis=0)
    for change_s, start, end, step in zip(ordered_s, starts, ends, steps, strict=True):
        result[start:end] += np.outer((times_s[start:end] - change_s) / crossing_s + 0.5, step)
    return result


def reaches(moves: list[Move], limits: Limits, count: int) -> Array:
    """One smooth reach after another. A reach that has too little time falls short."""
    speed, acceleration = limits
    here = moves[0].target_m
    spans = []
    for move in moves[1:]:
        # Half a cosine of length T over distance d peaks at pi d / 2T and pi² d / 2T².
        half_m = math.dist(here, move.target_m) / 2
        needed_s = math.pi * max(half_m / speed, math.sqrt(half_m / acceleration))
        half_s = max(needed_s, move.duration_s) / 2
        spans.append([move.middle_s - half_s, move.middle_s + half_s])
        here = move.target_m

    here, free_s = moves[0].target_m, 0.0
    knots_s, knots_m = [0.0], [here]
    for index, (start_s, end_s) in enumerate(spans):
        if index + 1 < len(spans):
            end_s = min(end_s, (end_s + spans[index + 1][0]) / 2)
        start_s = max(start_s, free_s)
        if end_s <= start_s:
            continue
        share_s = (end_s - start_s) / math.pi
        farthest_m = 2 * min(speed * share_s, acceleration * share_s**2)
        target_m = moves[index + 1].target_m
        part = min(1.0, farthest_m / (math.dist(here, target_m) + 1e-12))
        there = tuple(a + part * (b - a) for a, b in zip(here, target_m, strict=True))
        knots_s += [start_s, end_s]
        knots_m += [here, there]
        here, free_s = there, end_s

    progress = np.interp(np.arange(count) / RATE_HZ, knots_s, np.arange(len(knots_s)))
    before = progress.astype(int)
    eased = (1 - np.cos(np.pi * (progress - before)))[:, None] / 2
    points_m = np.array([*knots_m, here])
    path_m: Array = points_m[before] + eased * (points_m[before + 1] - points_m[before])
    return path_m

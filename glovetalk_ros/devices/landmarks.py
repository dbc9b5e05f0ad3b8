"""Joint angles from MediaPipe's 21 hand landmarks.

The landmarks may be of either hand and in any unit, but the same unit on all three axes: multiply
the x and z of image landmarks by the picture's width over its height.
"""

import numpy as np
from numpy.typing import ArrayLike

from glovetalk_ros.model import sensors
from glovetalk_ros.model.sensors import Array

JOINTS = sensors.JOINTS[: sensors.JOINTS.index("palm_arch")]
WRIST, THUMB_TIP = 0, 4
KNUCKLES = [5, 9, 13, 17]
FINGERTIPS = [8, 12, 16, 20]
_SPREADS = ("middle_index_abduction", "ring_middle_abduction", "little_ring_abduction")
_CHAINS = [[WRIST, *range(first, first + 4)] for first in (1, *KNUCKLES)]

# What is measured on a flat hand, and the joint's radians for each unit of the measure. MediaPipe
# shares a finger's bend out erratically but gets the sum right, so a finger's joints have one gain:
# that which makes a fist as curled as the built-in shapes are.
_FINGER_GAINS = {"index": 1.35, "middle": 1.3, "ring": 1.0, "little": 1.0}
_LINES = {
    "thumb_rotation": (-0.25, 0.9),
    "thumb_mcp": (0.2, 0.9),
    "thumb_ip": (0.25, 1.0),
    "thumb_abduction": (-0.3, 0.65),
    **{
        f"{finger}_{joint}": (0.08, gain)
        for finger, gain in _FINGER_GAINS.items()
        for joint in ("mcp", "pip", "dip")
    },
    **dict.fromkeys(_SPREADS, (0.0, 1.0)),
}
_FLAT, _GAINS = np.array([_LINES[name] for name in JOINTS]).T


def _dot(first: Array, second: Array) -> Array:
    return np.asarray((first * second).sum(axis=-1))


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def palm_length(landmarks: Array) -> Array:
    """The mean distance from the wrist to the four knuckles, which no shape of the hand changes."""
    rays = landmarks[..., KNUCKLES, :] - landmarks[..., [WRIST], :]
    return np.asarray(np.maximum(np.linalg.norm(rays, axis=-1).mean(axis=-1), 1e-12))


def joint_angles(landmarks: ArrayLike) -> Array:
    """(..., len(JOINTS)) radians for (..., 21, 3) landmarks."""
    points = np.asarray(landmarks, dtype=float)
    index, middle, _, little = (points[..., knuckle, :] for knuckle in KNUCKLES)
    along = _unit(middle - points[..., WRIST, :])
    across = little - index
    across = _unit(across - _dot(across, along)[..., np.newaxis] * along)
    axes = np.stack([along, across, np.cross(along, across)], axis=-1)

    # Each finger's four bones, as directions along the palm, across it and out of it.
    bones = _unit(np.diff(points[..., _CHAINS, :], axis=-2)) @ axes[..., np.newaxis, :, :]
    bends = np.arccos(np.clip(_dot(bones[..., 1:, :], bones[..., :-1, :]), -1, 1))
    sideways = np.arcsin(np.clip(bones[..., 1], -1, 1))
    lifts = np.arctan2(np.abs(bones[..., 1, 2]), bones[..., 1, 0])

    measures = {
        "thumb_rotation": sideways[..., 0, 2],
        "thumb_mcp": bends[..., 0, 1],
        "thumb_ip": bends[..., 0, 2],
        "thumb_abduction": _dot(points[..., THUMB_TIP, :] - index, across) / palm_length(points),
    }
    for number, finger in enumerate(_FINGER_GAINS, start=1):
        measures[f"{finger}_mcp"] = lifts[..., number]
        measures[f"{finger}_pip"] = bends[..., number, 1]
        measures[f"{finger}_dip"] = bends[..., number, 2]
    for number, name in enumerate(_SPREADS, start=1):
        measures[name] = sideways[..., number + 1, 1] - sideways[..., number, 1]
    return np.asarray((np.stack([measures[name] for name in JOINTS], axis=-1) - _FLAT) * _GAINS)

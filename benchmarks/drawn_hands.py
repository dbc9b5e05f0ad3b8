"""Landmarks of a jointed model of a hand, as they would be in a mirrored picture."""

import numpy as np
from scipy.spatial.transform import Rotation

from glovetalk_ros.devices import hands
from glovetalk_ros.devices.landmarks import FINGERTIPS, THUMB_TIP
from glovetalk_ros.model.sensors import JOINTS

WIDTH = 4 / 3
# A right hand, palm to the camera, in palm lengths: x to the right, y down, z away.
KNUCKLES = {"index": -0.3, "middle": -0.08, "ring": 0.14, "little": 0.34}
BONES = (0.45, 0.27, 0.22)
SEEN_SHARES = (0.74, 0.77, 1.0, 1.0)  # of each finger's bend
THUMB_BASE = (-0.22, -0.2, -0.05)
THUMB_BONES = (0.38, 0.33, 0.27)
FINGER_JOINTS = np.array(
    [[JOINTS.index(f"{finger}_{joint}") for joint in ("mcp", "pip", "dip")] for finger in KNUCKLES]
)
# Landmarks lie inside the fingers, so those of a real pinch are a quarter of a palm apart.
TOUCH = (-0.1, 0.22, 0.0)
PINCHING_RAD = (0.9, 1.0, 0.6)


def draw_hand(angles_rad=None):
    """A hand at these angles of all 22 joints, with its wrist at the origin.

    It is bent as the hand model reports the real hands in `hand_landmarks.npz`.
    """
    angles = dict(zip(JOINTS, np.zeros(22) if angles_rad is None else angles_rad, strict=True))
    swing, tip = angles["thumb_rotation"], angles["thumb_ip"]
    middle_turn, base_bend = 1.1 * swing - 0.25, 0.2 + 0.65 * swing + 0.2 * tip
    points = [np.zeros(3), np.array(THUMB_BASE)]
    turns = (middle_turn - base_bend, middle_turn, middle_turn + 0.25 + tip)
    for turn, length in zip(turns, THUMB_BONES, strict=True):
        points.append(points[-1] + length * np.array([np.sin(turn), -np.cos(turn), -0.1]))
    for (finger, x), seen in zip(KNUCKLES.items(), SEEN_SHARES, strict=True):
        points.append(np.array([x, -np.sqrt(1 - x * x), 0]))
        mcp, pip, dip = (angles[f"{finger}_{joint}"] for joint in ("mcp", "pip", "dip"))
        moved = 0.17 * mcp * (pip + dip)  # from the knuckle to the joints beyond it
        bends = 0.08 + seen * np.array([mcp - moved, pip + 0.4 * moved, dip + 0.3 * moved])
        for bend, length in zip(np.cumsum(bends), BONES, strict=True):
            points.append(points[-1] + length * np.array([0, -np.cos(bend), -np.sin(bend)]))
    return np.array(points)


def put(points, across, down, lean_deg=0.0, size=hands.NEUTRAL_PALM):
    """Lean a hand clockwise, and move its palm to fractions of the picture's width and height."""
    points = size * Rotation.from_euler("z", lean_deg, degrees=True).apply(points)
    return points - points[[0, 5, 9, 13, 17]].mean(axis=0) + (across * WIDTH, down, 0)


def speaking_hand(angles_rad=None, place=(0, 0), **pose):
    centre = np.add(hands.VOWEL_PLANE_CENTRE, np.multiply(place, hands.VOWEL_PLANE_SIZE) * (1, -1))
    return put(draw_hand(angles_rad), *centre, **pose)


def pinching(closed, pull=0.0):
    """A left hand whose thumb and each finger have come this share of the way to each other."""
    closed = np.asarray(closed, dtype=float)
    bends = np.minimum(closed + pull * np.convolve(closed, (1, 0, 1), "same"), 1)
    angles_rad = np.zeros(len(JOINTS))
    angles_rad[FINGER_JOINTS] = np.outer(bends, PINCHING_RAD)
    points = draw_hand(angles_rad)
    touches = points[FINGERTIPS] + TOUCH - points[THUMB_TIP]
    points[THUMB_TIP] += closed @ touches / max(closed.sum(), 1)
    return points * (-1, 1, 1)


def other_hand(pinched_finger=None, down=0.45, **pose):
    return put(pinching(np.arange(4) == pinched_finger), 0.25, down, **pose)

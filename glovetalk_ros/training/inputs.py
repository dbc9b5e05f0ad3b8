"""How joint angles become the inputs that the gate and the consonant network share."""

from collections.abc import Sequence

import numpy as np

from glovetalk_ros.mapping.model import InputSpace
from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.training.examples import Examples

FINGERS = ("thumb", "index", "middle", "ring", "little")

# From one sitting to the next, each sensor is taken to drift by itself: by this many times its
# scatter's variance, and by this share of the usual travel between shapes.
_DRIFT_VARIANCES, _DRIFT_SHARE = 2.0, 0.06
# A knuckle's hinge is read alike however a glove sits. Spread, the palm and the thumb's roll are
# read through soft cloth, and drift this many times as far.
_SOFT_DRIFT = 2.0
# Shapes further apart than about this many scatters are drawn together, to leave room for a glide.
_FAR_SCATTERS = 8.0
# Further than this beyond every shape, as a share of its travel, a joint tells nothing more.
_CLIP_MARGIN = 0.1
# Per radian. A camera gives much of a closed finger's bend at the knuckle to the joints beyond it,
# and takes a thumb that has only swung across to be bent at its base.
_CAMERA_INPUTS = (
    {"thumb_rotation": 1.0, "thumb_abduction": 1.0},
    {"thumb_ip": 2.0},
    {"index_mcp": 0.7, "index_pip": 0.17, "index_dip": 0.17},
    {"index_pip": 0.36, "index_dip": 0.36},
    {"middle_mcp": 0.7, "middle_pip": 0.17, "middle_dip": 0.17},
    {"middle_pip": 0.36, "middle_dip": 0.36},
    {"ring_mcp": 0.44, "ring_pip": 0.44, "ring_dip": 0.44},
)


def scaled_space(examples: Examples) -> InputSpace:
    """The paper's inputs: each joint from 0 to 1 over the range of the shapes."""
    shapes = np.array(list(examples.shapes().values()))
    lowest, highest = shapes.min(axis=0), shapes.max(axis=0)
    span = highest - lowest
    scale = np.divide(1, span, out=np.zeros_like(span), where=span > 1e-9)
    return InputSpace(lowest, highest, lowest, np.diag(scale))


def curl_space(examples: Examples) -> InputSpace:
    """One input for each finger: the sum of its joints, for a glove that measures no more."""
    joints, fingers = scaled_space(examples), finger_joints(examples.joints).T
    span = joints.highest - joints.lowest
    projection = fingers / (span @ fingers)
    return InputSpace(joints.lowest - span / 4, joints.highest + span, joints.offset, projection)


def camera_space(examples: Examples) -> InputSpace:
    """The few measures of each finger that a camera gets right."""
    joints = scaled_space(examples)
    weights = np.array([[each.get(j, 0.0) for each in _CAMERA_INPUTS] for j in examples.joints])
    span = joints.highest - joints.lowest
    return InputSpace(joints.lowest, joints.highest + span / 4, joints.offset, weights)


def whitened_space(examples: Examples) -> InputSpace:
    """Inputs that measure distance against the scatter to be expected on another day.

    Differences that the player repeats count for much, and those that come by chance for little.
    """
    shapes = examples.shapes()
    means = np.array(list(shapes.values()))
    scatter = examples.scatter()
    usual_travel = np.sqrt(np.mean(np.ptp(means, axis=0) ** 2))
    drift = _DRIFT_VARIANCES * np.diag(scatter) + (_DRIFT_SHARE * usual_travel) ** 2 + 1e-18
    hinges = [joint.endswith(("mcp", "ip")) for joint in examples.joints]
    drift *= np.where(hinges, 1, _SOFT_DRIFT**2)
    spreads, axes = np.linalg.eigh(scatter + np.diag(drift))
    whitening = axes / np.sqrt(spreads)

    centred = (means - means.mean(axis=0)) @ whitening
    between, axes = np.linalg.eigh(centred.T @ centred / len(means))
    worth = 1 / (1 + between / _FAR_SCATTERS**2)
    lowest, highest = means.min(axis=0), means.max(axis=0)
    margin = _CLIP_MARGIN * (highest - lowest)
    projection = whitening @ axes * np.sqrt(worth)
    return InputSpace(lowest - margin, highest + margin, shapes[VOWEL], projection)


def finger_joints(joints: Sequence[str]) -> Array:
    """One row for each finger that is measured, with 1 at the joints that close it."""
    rows = np.array([[finger_of(joint) == finger for joint in joints] for finger in FINGERS])
    return np.array(rows[rows.any(axis=1)], float)


def finger_of(joint: str) -> str:
    """The finger that a joint closes. The spread between fingers, the palm and wrist have none."""
    part = joint.partition("_")[0]
    closes = part == "thumb" or (part in FINGERS and not joint.endswith("abduction"))
    return part if closes else ""

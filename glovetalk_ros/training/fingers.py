"""How far one player's fingers move, and the shapes that this suggests for them."""

import itertools
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, SHAPE_SOUNDS, VOWEL, Array
from glovetalk_ros.networks.layers import squared_distances
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import CONFIG_DIR, read_yaml
from glovetalk_ros.support.tables import Table
from glovetalk_ros.training.inputs import FINGERS, finger_of

# A joint that moves less than this between the open hand and the fist is of no use.
LEAST_TRAVEL_RAD = 0.15
RULE_FINGERS, VOICING_FINGER = FINGERS[:4], "ring"
# Over half, to be well clear of a finger that only sags.
_PART_CLOSED = 0.6
_SPARE_CURLS = [1.0, 1.0, 0.0, 0.0]  # a shape that no built-in sound has

# For each sound, how far each of RULE_FINGERS is closed, from 0 to 1.
Rule = dict[str, list[float]]


def built_in_shapes() -> dict[str, Array]:
    """The angles of all 22 joints for each sound, NG included."""
    config = read_yaml(CONFIG_DIR / "hand_shapes.yaml")
    return {sound: _posed(shape, config["poses"]) for sound, shape in config["shapes"].items()}


def built_in_poses() -> Table:
    """For each finger, the angles of each of its poses."""
    poses: Table = read_yaml(CONFIG_DIR / "hand_shapes.yaml")["poses"]
    return poses


def _posed(shape: Any, poses: Table) -> Array:
    if not isinstance(shape, dict):
        raise GloveTalkError(f"write a shape as in {{thumb: in, index: folded}}, not {shape!r}")
    angles_rad = dict.fromkeys(JOINTS, 0.0)
    for finger, pose in shape.items():
        known = poses[choose("finger", finger, poses)]
        angles_rad |= known[choose(f"pose of the {finger}:", str(pose), known)]
    return np.array(list(angles_rad.values()))


def built_in_rule(names: tuple[str, ...] = (VOWEL, *CONSONANTS)) -> Rule:
    return _rule(built_in_shapes(), names)


def _rule(shapes: dict[str, Array], names: tuple[str, ...]) -> Rule:
    members = np.array([[finger_of(j) == finger for finger in RULE_FINGERS] for j in JOINTS])
    curls = np.array([shapes[name] for name in names]) @ members
    curls = np.where(curls == curls.max(axis=0), 1.0, _PART_CLOSED * (curls > 0))
    return dict(zip(names, curls.tolist(), strict=True))


def whole_finger_shapes() -> dict[str, Array]:
    """The built-in shapes for a sensor that knows only how far each finger is closed."""
    fingers = FingerRanges.built_in()
    return {sound: np.array([*fingers.suggested_rad(sound).values()]) for sound in fingers.rule}


@dataclass(frozen=True)
class FingerRanges:
    """Each joint's angle in the open hand and in the fist, and the shapes that the player knows."""

    open_rad: dict[str, float]
    closed_rad: dict[str, float]
    # Kept with the profile, so that a change to the built-in shapes leaves its player alone.
    rule: Rule
    # For a glove that tells a finger's joints apart: how far each one is closed in each shape.
    poses: dict[str, dict[str, float]] = field(default_factory=dict)

    @classmethod
    def built_in(cls, whole_fingers: bool = True) -> "FingerRanges":
        shapes = built_in_shapes()
        closed_rad = dict(zip(JOINTS, np.max([*shapes.values()], axis=0).tolist(), strict=True))
        poses = {
            sound: _closed_shares(shape, closed_rad)
            for sound, shape in shapes.items()
            if not whole_fingers and shape.any()
        }
        return cls(dict.fromkeys(JOINTS, 0.0), closed_rad, built_in_rule(), poses)

    def with_shape(self, sound: str, shape: Any) -> "FingerRanges":
        """Suggesting a shape for a sound, given as a built-in pose for each finger."""
        shapes = built_in_shapes() | {sound: _posed(shape, built_in_poses())}
        rule = self.rule | {sound: _rule(shapes, tuple(shapes))[sound]}
        pose = {sound: _closed_shares(shapes[sound], self.built_in().closed_rad)}
        return replace(self, rule=rule, poses=self.poses and self.poses | pose)

    def without_shape(self, sound: str) -> "FingerRanges":
        rule = {name: curls for name, curls in self.rule.items() if name != sound}
        poses = {name: pose for name, pose in self.poses.items() if name != sound}
        return replace(self, rule=rule, poses=poses)

    @property
    def travel_rad(self) -> dict[str, float]:
        return {joint: self.closed_rad[joint] - angle for joint, angle in self.open_rad.items()}

    @property
    def usable(self) -> tuple[str, ...]:
        travels = self.travel_rad.items()
        moving = {finger_of(joint) for joint, travel in travels if abs(travel) >= LEAST_TRAVEL_RAD}
        return tuple(finger for finger in FINGERS if finger in moving)

    def suggested_curls(self) -> dict[str, dict[str, float]]:
        """For each sound, how far to close each finger that plays a part, from 0 to 1.

        The little finger stands in for a missing one. With fewer than four, each finger needs
        more positions, and each sound takes the free shape that is most like the rule's.
        """
        names, curls = list(self.rule), np.array(list(self.rule.values()))
        roles = {finger: RULE_FINGERS.index(finger) for finger in self.usable if finger != "little"}
        vacant = [role for role in range(len(RULE_FINGERS)) if role not in roles.values()]
        if vacant and "little" in self.usable:
            roles["little"] = vacant[-1]
        curls = curls[:, list(roles.values())]
        if len(roles) < len(RULE_FINGERS):
            curls = _distinct(curls)
        return {
            name: dict(zip(roles, row, strict=True))
            for name, row in zip(names, curls.tolist(), strict=True)
        }

    def suggested_rad(self, sound: str) -> dict[str, float]:
        """Every joint's angle in the shape that is suggested for a sound."""
        shares = self._shares(sound)
        return {j: self.open_rad[j] + shares[j] * travel for j, travel in self.travel_rad.items()}

    def describe(self, sound: str) -> str:
        """That shape in words."""
        shares, words = self._shares(sound), []
        for finger in self.usable:
            own = [share for joint, share in shares.items() if finger_of(joint) == finger]
            if max(own) - min(own) > 0.5:
                words.append(
                    f"{finger} {'straight across' if finger == 'thumb' else 'folded at its base'}"
                )
            elif max(own) > 0.01:
                words.append(
                    f"{finger} closed" if max(own) > 0.99 else f"{finger} {max(own):.0%} closed"
                )
        return ", ".join(words) or "an open hand"

    def _shares(self, sound: str) -> dict[str, float]:
        if sound in self.poses and set(RULE_FINGERS) <= set(self.usable):
            return {joint: self.poses[sound].get(joint, 0.0) for joint in self.open_rad}
        curls = self.suggested_curls().get(sound)
        if curls is None:  # it has a shape only for a player who captures one
            spare = built_in_rule(SHAPE_SOUNDS).get(sound, _SPARE_CURLS)
            curls = dict(zip(RULE_FINGERS, spare, strict=True))
        if set(FINGERS) <= set(self.usable):
            curls["little"] = curls["ring"]
        return {joint: curls.get(finger_of(joint), 0.0) for joint in self.open_rad}


def _closed_shares(shape: Array, closed_rad: dict[str, float]) -> dict[str, float]:
    angles_rad = zip(JOINTS, shape.tolist(), strict=True)
    return {joint: round(rad / closed_rad[joint], 4) for joint, rad in angles_rad if rad}


def _distinct(curls: Array) -> Array:
    """A different point of an even lattice for each row. The first row, the open hand, stays."""
    from scipy.optimize import linear_sum_assignment

    sounds, fingers = curls.shape
    positions = np.linspace(0, 1, int(np.ceil(sounds ** (1 / fingers))))
    lattice = np.array(list(itertools.product(positions, repeat=fingers)))
    chosen = linear_sum_assignment(squared_distances(curls[1:], lattice[1:]))[1]
    return np.vstack([lattice[0], lattice[1:][chosen]])

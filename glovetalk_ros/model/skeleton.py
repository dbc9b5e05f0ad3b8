"""The hand of config/hand.urdf: where its joints' angles put each link."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from scipy.spatial.transform import Rotation

from glovetalk_ros.model.sensors import Array

ROOT_LINK = "hand"


class Placement(NamedTuple):
    """Of a link, in its parent's frame."""

    parent: str
    link: str
    position_m: Array
    orientation_xyzw: Array


class Skeleton:
    def __init__(self, urdf: str) -> None:
        joints = ElementTree.fromstring(urdf).findall("joint")

        def each(tag: str, name: str, default: str = "0 0 0") -> list[str]:
            found = (joint.find(tag) for joint in joints)
            return [default if part is None else part.get(name, default) for part in found]

        mimicked = zip(each("mimic", "joint", ""), each(".", "name"), strict=True)
        self._joints = [other or own for other, own in mimicked]
        self._parents, self._links = each("parent", "link"), each("child", "link")
        self._origins_m = np.loadtxt(each("origin", "xyz"))
        self._rests = Rotation.from_euler("xyz", np.loadtxt(each("origin", "rpy")))
        self._axes = np.loadtxt(each("axis", "xyz"))

    def placements(self, angles_rad: Mapping[str, float]) -> Iterator[Placement]:
        """A joint that the glove lacks, or that reads as no number, is straight."""
        turns_rad = np.array([angles_rad.get(joint, 0.0) for joint in self._joints])
        turns_rad[~(np.abs(turns_rad) < 2 * np.pi)] = 0.0
        turned = self._rests * Rotation.from_rotvec(self._axes * turns_rad[:, None])
        return map(Placement, self._parents, self._links, self._origins_m, turned.as_quat())

"""The hand and the vowel map, for RViz and Foxglove. It only listens, so the voice pays nothing."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from geometry_msgs.msg import Point, Quaternion, TransformStamped, Vector3
from glovetalk.msg import MapperConfig
from std_msgs.msg import ColorRGBA, String
from visualization_msgs.msg import Marker, MarkerArray

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import LEVEL, STALE_AFTER_S, TRACKER_FRAME
from glovetalk_ros.model.skeleton import ROOT_LINK, Placement, Skeleton
from glovetalk_ros.nodes.runtime.base import WARN, GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.nodes.runtime.messages import listen
from glovetalk_ros.support.clock import elapsed_s
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import CONFIG_DIR
from glovetalk_ros.transport.mapper_config import read_config
from glovetalk_ros.transport.topics import ASSIST, CONFIG, HAND_DESCRIPTION, MARKERS, TF, TOPICS

_RATE_HZ = 30
_DOT_M, _LETTER_M = 0.008, 0.014


class Visualizer(GloveTalkNode):
    def __init__(self) -> None:
        super().__init__("visualizer")
        urdf = (CONFIG_DIR / "hand.urdf").read_text(encoding="utf-8")
        self._skeleton = Skeleton(urdf)
        self._description = publisher(self, HAND_DESCRIPTION)
        self._description.publish(String(data=urdf))
        self._markers = publisher(self, MARKERS)
        subscribe(self, CONFIG, self._on_config)
        # Frames are not namespaced by ROS, and two players' hands must not share them.
        self._prefix = f"{self.get_namespace()}/".lstrip("/")
        self._heard: dict[str, tuple[float, Any]] = {}
        self._problem = ""
        try:
            from tf2_msgs.msg import TFMessage
        except ModuleNotFoundError:
            self._problem = "the hand cannot be shown: this ROS lacks tf2_msgs, as PyPI's does"
            return
        transforms = publisher(self, TF)
        for topic in (way + TOPICS[slot] for way in ("", ASSIST) for slot in ("glove", "tracker")):
            listen(self, topic, partial(self._keep, topic))
        self.every(1 / _RATE_HZ, lambda: transforms.publish(TFMessage(transforms=self._hand())))

    def health(self) -> Health:
        return Health(WARN, self._problem) if self._problem else Health()

    def _keep(self, topic: str, _stamp_ns: int, sample: Any) -> None:
        self._heard[topic] = (elapsed_s(), sample)

    def _playing(self, slot: str) -> Any:
        """The assistant's sample while it is fresh, as in the mapper, or else the player's."""
        for topic in (ASSIST + TOPICS[slot], TOPICS[slot]):
            heard_s, sample = self._heard.get(topic, (-math.inf, None))
            if elapsed_s() - heard_s < STALE_AFTER_S:
                return sample
        return None

    def _hand(self) -> list[TransformStamped]:
        glove, tracker = self._playing("glove"), self._playing("tracker")
        placements = list(self._skeleton.placements(glove.by_name() if glove else {}))
        if tracker and np.isfinite([*tracker.position_m, *tracker.orientation_xyzw]).all():
            norm = math.hypot(*tracker.orientation_xyzw)
            turn = np.divide(tracker.orientation_xyzw, norm) if norm else np.array(LEVEL)
            placements.append(Placement("", ROOT_LINK, np.array(tracker.position_m), turn))
        stamp = self.get_clock().now().to_msg()
        transforms = []
        for parent, link, position_m, orientation in placements:
            each = TransformStamped(child_frame_id=self._prefix + link)
            each.header.stamp = stamp
            each.header.frame_id = self._prefix + parent if parent else TRACKER_FRAME
            each.transform.translation = _filled(Vector3, position_m)
            each.transform.rotation = _filled(Quaternion, orientation)
            transforms.append(each)
        return transforms

    def _on_config(self, config: MapperConfig) -> None:
        try:
            mapping, _ = read_config(config.version, config.profile, config.settings)
        except GloveTalkError as error:
            self.get_logger().warning(f"ignored a {CONFIG}: {error}")
        else:
            markers = [Marker(action=Marker.DELETEALL), *_vowels(mapping)]
            for each in markers:
                each.header.frame_id = TRACKER_FRAME
            self._markers.publish(MarkerArray(markers=markers))


def _vowels(mapping: SpeechMapping) -> Iterator[Marker]:
    """A dot and a name at each vowel's place, at the height of the neutral pitch."""
    places, reach = np.array(list(mapping.vowel_map.values())), mapping.reach
    positions_m = reach.position_m(places, np.full(len(places), reach.neutral_pitch_hz))
    colour = ColorRGBA(r=1.0, g=0.7, b=0.2, a=1.0)
    for number, (name, position_m) in enumerate(zip(mapping.vowel_map, positions_m, strict=True)):
        dot = Marker(ns="places", type=Marker.SPHERE, scale=_filled(Vector3, [_DOT_M] * 3))
        label = Marker(ns="names", type=Marker.TEXT_VIEW_FACING, text=name)
        label.scale.z = _LETTER_M
        for marker, lift_m in ((dot, 0.0), (label, _LETTER_M)):
            marker.id, marker.color = number, colour
            marker.pose.position = _filled(Point, position_m + np.array([0, 0, lift_m]))
            yield marker


def _filled(message_type: Any, values: Any) -> Any:
    return message_type(**dict(zip("xyzw", map(float, values), strict=False)))


if __name__ == "__main__":
    run_node(Visualizer)

"""The hand and the vowel map, as RViz and Foxglove are given them."""

import importlib.util

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.model.skeleton import ROOT_LINK, Skeleton
from glovetalk_ros.support.files import CONFIG_DIR
from test.live.waiting import wait_for

URDF = (CONFIG_DIR / "hand.urdf").read_text()


def tips_m(**angles_rad):
    """A point 2 cm along each link, in the frame of the hand."""
    poses = {ROOT_LINK: (np.zeros(3), Rotation.identity())}
    for parent, link, offset_m, orientation in Skeleton(URDF).placements(angles_rad):
        origin_m, turn = poses[parent]
        poses[link] = (origin_m + turn.apply(offset_m), turn * Rotation.from_quat(orientation))
    return {link: origin_m + turn.apply([0.02, 0, 0]) for link, (origin_m, turn) in poses.items()}


@pytest.mark.parametrize("joint", JOINTS)
def test_each_joint_moves_the_hand_and_flexion_goes_towards_the_palm(joint):
    flat, bent = tips_m(), tips_m(**{joint: 0.5, "ring_dip" * (joint != "ring_dip"): np.nan})
    moved = {link for link in flat if np.linalg.norm(bent[link] - flat[link]) > 0.002}
    assert moved
    finger, _, kind = joint.partition("_")
    if kind in ("mcp", "pip", "dip") and finger != "thumb":
        assert all(link.startswith(finger) and bent[link][2] < 0 for link in moved)


def test_the_vowels_and_the_hand_are_published_in_the_trackers_frame(graph):
    from rclpy.qos import DurabilityPolicy, QoSProfile
    from std_msgs.msg import String
    from visualization_msgs.msg import MarkerArray

    graph.up("external", "visualize:=true", "namespace:=left")
    viewer = graph.outsider("left")
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    descriptions = viewer.listen("hand_description", String, latched)
    arrays = viewer.listen("vowel_markers", MarkerArray, latched)
    assert wait_for(lambda: descriptions)[0].data == URDF
    names = {each.text: each for each in wait_for(lambda: arrays)[0].markers if each.text}
    assert names["AX"].header.frame_id == "tracker_base"
    assert names["IY"].pose.position.y > names["AX"].pose.position.y > names["UW"].pose.position.y
    if not importlib.util.find_spec("tf2_msgs"):
        viewer.health("visualizer", "lacks tf2_msgs")
        return

    from tf2_msgs.msg import TFMessage

    viewer.play(position_m=(0.4, 0.1, 0.3), joint_names=["index_pip"], joints_rad=[1.0])
    heard = viewer.listen("/tf", TFMessage)

    def posed():
        links = {each.child_frame_id: each for message in heard[-1:] for each in message.transforms}
        return "left/hand" in links and links["left/index_middle"].transform.rotation.y and links

    links = wait_for(posed, "the hand")
    assert links["left/hand"].header.frame_id == "tracker_base"
    assert links["left/hand"].transform.translation.x == pytest.approx(0.4)
    assert links["left/index_middle"].transform.rotation.y == pytest.approx(np.sin(0.5))

"""Play the voice of a running `glovetalk up external`: a second from "ah" to "ee".

python examples/play_live.py
"""

import time

import numpy as np
import rclpy
from geometry_msgs.msg import Point, Pose, PoseStamped
from glovetalk.msg import Contacts, Pedal
from sensor_msgs.msg import JointState

from glovetalk_ros.model.sensors import JOINTS, RATE_HZ
from glovetalk_ros.profiles import load_mapping

rclpy.init()
node = rclpy.create_node("play_live")
kinds = {
    "pedal": Pedal,
    "contacts": Contacts,
    "tracker/pose": PoseStamped,
    "glove/joints": JointState,
}
publishers = [node.create_publisher(kind, topic, 5) for topic, kind in kinds.items()]
while not all(each.get_subscription_count() for each in publishers):
    time.sleep(0.05)

mapping, rest = load_mapping("builtin"), RATE_HZ // 2
places = np.linspace(mapping.vowel_map["AA"], mapping.vowel_map["IY"], RATE_HZ)
positions_m = mapping.reach.position_m(places, np.full(RATE_HZ, 120.0))
# It begins and ends at rest, with the pedal up.
positions_m, pedals = (
    np.pad(positions_m, [(rest, rest), (0, 0)], "edge"),
    np.pad([1.0] * RATE_HZ, rest),
)
for (x, y, z), pedal in zip(positions_m.tolist(), pedals.tolist(), strict=True):
    messages = (
        Pedal(depression=pedal),
        Contacts(),
        PoseStamped(pose=Pose(position=Point(x=x, y=y, z=z))),
        JointState(name=JOINTS, position=[0.0] * len(JOINTS)),
    )
    for publisher, message in zip(publishers, messages, strict=True):
        message.header.stamp = node.get_clock().now().to_msg()
        publisher.publish(message)
    time.sleep(1 / RATE_HZ)

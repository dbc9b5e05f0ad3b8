"""What the mapper makes of some gestures, frame by frame."""

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ


def named_sounds(gestures, mapping):
    """The strongest sound in each frame; nothing in silence."""
    mapper, named = Mapper(mapping), []
    for row in range(len(gestures)):
        now_s = row / RATE_HZ
        mapper.set_joints(JOINTS, gestures.joints_rad[row], now_s)
        mapper.set_position(gestures.position_m[row], now_s)
        mapper.set_contacts(gestures.contacts[row], now_s)
        mapper.set_pedal(gestures.pedal[row], now_s)
        mapper.step(now_s)
        named.append(mapper.sound)
    return named

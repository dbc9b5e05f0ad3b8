"""The topics of a take, and their message types without ROS."""

from functools import cache

from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from glovetalk_ros.model.sensors import ASSIST, FRAMES, PITCH, SLOTS, TOPICS
from glovetalk_ros.support.files import CONFIG_DIR

MSG_DIR = CONFIG_DIR.parent / "msg"

STATE = "mapper/state"
CONFIG = "mapper/config"
VOICE = "synthesizer/voice"
LATCHED = (CONFIG, VOICE)

# Each input topic's source, as the mapper names it, and whether it is the assistant's.
# The glove comes last here, as it does when a node publishes several at once.
INPUTS = {
    PITCH: (PITCH, False),
    **{
        prefix + TOPICS[slot]: (slot, bool(prefix))
        for prefix in ("", ASSIST)
        for slot in reversed(SLOTS)
    },
}
_SOURCE_TYPES = {
    "glove": "sensor_msgs/msg/JointState",
    "tracker": "geometry_msgs/msg/PoseStamped",
    "contacts": "glovetalk/msg/Contacts",
    "pedal": "glovetalk/msg/Pedal",
    PITCH: "std_msgs/msg/Float32",
}
TYPES = {
    CONFIG: "glovetalk/msg/MapperConfig",
    VOICE: "std_msgs/msg/String",
    **{topic: _SOURCE_TYPES[source] for topic, (source, _) in INPUTS.items()},
    FRAMES: "glovetalk/msg/FormantFrame",
    STATE: "glovetalk/msg/MapperState",
}


@cache
def typestore() -> Typestore:
    """ROS's standard types, and ours from their definitions."""
    store = get_typestore(Stores.ROS2_JAZZY)
    for path in sorted(MSG_DIR.glob("*.msg")):
        definition = path.read_text(encoding="utf-8")
        store.register(get_types_from_msg(definition, f"glovetalk/msg/{path.stem}"))
    return store

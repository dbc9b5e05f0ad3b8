"""The one table of topics: each one's name, message type and delivery. Names are relative."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from glovetalk_ros.model.samples import (
    ContactsSample,
    FrameSample,
    GloveSample,
    PedalSample,
    PitchSample,
    Sample,
    TrackerSample,
)

ASSIST = "assist/"  # before a slot's topic, for what the assistant plays
PITCH = "pitch"
NOTE = "note"
LYRICS = "lyrics"
MEANT = "meant"
FRAMES = "formants"
STATE = "mapper/state"
CONFIG = "mapper/config"
LENT_CONFIG = "assist/config"
LENT_VOICE = "assist/voice"
LENDABLE = ("voice", "profile", "scale", "quantize")
HEARD = "mapper/heard"
HAND_DESCRIPTION = "hand_description"  # a robot beside us has its own robot_description
MARKERS = "vowel_markers"
TF = "/tf"
LEAD_IN = "lead_in"  # only in takes
# `ros2 bag play` starts at once, and nobody hears it until discovery has ended. So one message
# that nobody needs comes this long before the rest.
LEAD_IN_NS = 2 * 10**9
VOICE = "synthesizer/voice"
VOICE_STATE = "synthesizer/state"
AUDIO = "audio"
SPEECH = "speech"
DIAGNOSTICS = "/diagnostics"
# ROS hides names that begin so, and `ros2 bag record -a` leaves them out.
MUTE = "_mute"
CLAIMS = "_claims"
AUDIO_OUTPUT = "_audio_output"


class Delivery(Enum):
    """What a live subscriber asks for. Every publisher is reliable, so that it suits them all."""

    NEWEST = auto()  # a missed angle is replaced 10 ms later
    EVERY = auto()  # a missed press matters
    STREAM = auto()  # every one, and they come fast
    LATCHED = auto()  # the last one, however long ago it was sent

    @property
    def publisher_depth(self) -> int:
        return {Delivery.LATCHED: 1, Delivery.STREAM: 100}.get(self, 5)


@dataclass(frozen=True)
class Topic:
    name: str
    type_name: str
    delivery: Delivery = Delivery.NEWEST
    sample: type[Sample] | None = None  # what `wire` makes of it, if it is on the live path
    source: str = ""  # of an input: its slot, or pitch
    assist: bool = False


# The glove comes last here, as it does when a node publishes several at once.
_PLAYED = (
    Topic("pedal", "glovetalk/msg/Pedal", Delivery.NEWEST, PedalSample, "pedal"),
    Topic("contacts", "glovetalk/msg/Contacts", Delivery.EVERY, ContactsSample, "contacts"),
    Topic(
        "tracker/pose", "geometry_msgs/msg/PoseStamped", Delivery.NEWEST, TrackerSample, "tracker"
    ),
    Topic("glove/joints", "sensor_msgs/msg/JointState", Delivery.NEWEST, GloveSample, "glove"),
)
_RECORDED = (
    Topic(CONFIG, "glovetalk/msg/MapperConfig", Delivery.LATCHED),
    Topic(VOICE, "std_msgs/msg/String", Delivery.LATCHED),
    Topic(PITCH, "std_msgs/msg/Float32", Delivery.NEWEST, PitchSample, PITCH),
    Topic(ASSIST + PITCH, "std_msgs/msg/Float32", Delivery.NEWEST, PitchSample, PITCH, True),
    *_PLAYED,
    *(replace(each, name=ASSIST + each.name, assist=True) for each in _PLAYED),
    Topic(FRAMES, "glovetalk/msg/FormantFrame", Delivery.NEWEST, FrameSample),
    Topic(STATE, "glovetalk/msg/MapperState"),
    Topic(MEANT, "std_msgs/msg/String", Delivery.EVERY),
)
_UNRECORDED = (
    Topic(LENT_CONFIG, "glovetalk/msg/MapperConfig", Delivery.LATCHED),
    Topic(LENT_VOICE, "std_msgs/msg/String", Delivery.LATCHED),
    Topic(HEARD, "std_msgs/msg/String", Delivery.LATCHED),
    Topic(HAND_DESCRIPTION, "std_msgs/msg/String", Delivery.LATCHED),
    Topic(MARKERS, "visualization_msgs/msg/MarkerArray", Delivery.LATCHED),
    Topic(TF, "tf2_msgs/msg/TFMessage"),
    Topic(LEAD_IN, "std_msgs/msg/String"),
    Topic(LYRICS, "glovetalk/msg/Lyrics", Delivery.LATCHED),
    Topic(NOTE, "glovetalk/msg/Note", Delivery.EVERY),
    Topic(DIAGNOSTICS, "diagnostic_msgs/msg/DiagnosticArray"),
    Topic(VOICE_STATE, "std_msgs/msg/String"),
    Topic(SPEECH, "glovetalk/msg/Speech", Delivery.LATCHED),
    Topic(MUTE, "std_msgs/msg/String", Delivery.LATCHED),
    Topic(AUDIO, "glovetalk/msg/Audio", Delivery.STREAM),
    Topic(AUDIO_OUTPUT, "std_msgs/msg/String", Delivery.LATCHED),
    Topic(CLAIMS, "std_msgs/msg/String", Delivery.LATCHED),
)

TABLE = {each.name: each for each in (*_RECORDED, *_UNRECORDED)}
RECORDED = {each.name: each for each in _RECORDED}
INPUTS = {each.name: each for each in _RECORDED if each.source}
TOPICS = {each.source: each.name for each in reversed(_PLAYED)}  # by slot

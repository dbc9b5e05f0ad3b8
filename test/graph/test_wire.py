"""Our reading and writing of messages, against two other implementations: rosbags' and ROS's."""

from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.samples import (
    ContactsSample,
    FrameSample,
    GloveSample,
    PedalSample,
    PitchSample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import CONTACTS
from glovetalk_ros.recordings.codec import decode, encode, typestore
from glovetalk_ros.transport.topics import RECORDED
from glovetalk_ros.transport.wire import DamagedMessageError, Decoder, pack, shift_stamp

GLOVE = "glove/joints"
seeded = settings(derandomize=True, max_examples=60, deadline=None)
stamps = st.integers(1, 2**31 * 10**9 - 1)
singles, doubles = st.floats(width=32, allow_nan=False), st.floats(allow_nan=False)
numbers = st.lists(doubles, max_size=3).map(tuple)
names = st.text("abé", max_size=5)
VALUES = {
    GLOVE: st.builds(GloveSample, st.lists(names, max_size=3).map(tuple), numbers),
    "tracker/pose": st.builds(TrackerSample, st.tuples(*[doubles] * 3), st.tuples(*[doubles] * 4)),
    "assist/contacts": st.builds(ContactsSample, st.tuples(*[st.booleans()] * 9)),
    "pedal": st.builds(PedalSample, singles),
    "formants": st.builds(FrameSample, st.tuples(*[singles] * 10)),
}
# The same values, by the names that the message definitions give them.
FIELDS = {
    GLOVE: lambda message: GloveSample(tuple(message.name), tuple(message.position)),
    "tracker/pose": lambda message: TrackerSample(
        tuple(getattr(message.pose.position, axis) for axis in "xyz"),
        tuple(getattr(message.pose.orientation, axis) for axis in "xyzw"),
    ),
    "assist/contacts": lambda message: ContactsSample(
        tuple(getattr(message, name) for name in CONTACTS)
    ),
    "pedal": lambda message: PedalSample(message.depression),
    "formants": lambda message: FrameSample(tuple(getattr(message, name) for name in CONTROLS)),
}


@pytest.mark.parametrize("topic", VALUES)
@seeded
@given(st.data())
def test_a_stream_of_changing_layouts_is_written_and_read_exactly(topic, data):
    decoder = Decoder(topic)
    stream = st.lists(st.tuples(stamps, names, VALUES[topic], numbers, st.booleans()), max_size=6)
    for stamp_ns, frame_id, values, speeds, little_endian in data.draw(stream):
        message = decode(topic, pack(values, stamp_ns))
        assert FIELDS[topic](message) == values
        message.header.frame_id = frame_id
        if topic == GLOVE:
            message.velocity = np.array(speeds)
        raw = bytes(
            typestore().serialize_cdr(
                message, RECORDED[topic].type_name, little_endian=little_endian
            )
        )
        assert decoder(raw) == decoder(raw) == (stamp_ns, values)
        assert decoder(shift_stamp(raw, 7 - stamp_ns)) == (7, values)


@pytest.mark.parametrize("topic", VALUES)
@seeded
@given(st.data(), stamps, names)
def test_ros_reads_what_we_write_and_we_read_what_it_writes(topic, data, stamp_ns, frame_id):
    serialization = pytest.importorskip("rclpy.serialization")
    from glovetalk_ros.nodes.runtime.endpoints import message_class

    values = data.draw(VALUES[topic])
    raw = pack(values, stamp_ns)
    message = serialization.deserialize_message(raw, message_class(topic))
    assert FIELDS[topic](message) == values
    message.header.frame_id = frame_id
    assert Decoder(topic)(serialization.serialize_message(message)) == (stamp_ns, values)


def test_a_pose_keeps_its_frame_and_its_orientation():
    pose = decode("tracker/pose", pack(TrackerSample((1, 2, 3), (4, 5, 6, 7)), 1))
    assert pose.header.frame_id == "tracker_base"
    assert [getattr(pose.pose.orientation, axis) for axis in "xyzw"] == [4, 5, 6, 7]


def test_a_pitch_has_no_stamp():
    raw = encode("pitch", data=220.0)
    assert Decoder("pitch")(shift_stamp(raw, 5)) == (0, PitchSample(220.0))
    assert pack(PitchSample(220.0), 5) == raw


def test_joints_in_another_order_are_noticed():
    decoder = Decoder(GLOVE)
    for joints in (("index_mcp", "thumb_mcp"), ("thumb_mcp", "index_mcp")):
        assert decoder(pack(GloveSample(joints, (0.1, 0.2)), 1))[1].names == joints


WHOLE = pack(GloveSample(("index_mcp",), (0.5,)), 1)


@pytest.mark.parametrize("length", range(0, len(WHOLE), 3))
def test_a_cut_message_is_refused(length):
    decoder = Decoder(GLOVE)
    decoder(WHOLE)
    with pytest.raises(DamagedMessageError):
        decoder(WHOLE[:length])


@settings(seeded, max_examples=300)
@given(st.integers(0, len(WHOLE)), st.binary(min_size=1, max_size=6))
def test_damage_never_spoils_the_next_message(place, garbage):
    decoder = Decoder(GLOVE)
    with suppress(DamagedMessageError):
        decoder(WHOLE[:place] + garbage + WHOLE[place + len(garbage) :])
    assert decoder(WHOLE) == (1, GloveSample(("index_mcp",), (0.5,)))

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rosbags.serde import SerdeError

from glovetalk_ros.recordings.codec import Decoder, decode, encode, encode_values, shift_stamp
from glovetalk_ros.recordings.layout import Layout
from glovetalk_ros.recordings.topics import TYPES, typestore

GLOVE = "glove/joints"
seeded = settings(derandomize=True, max_examples=60, deadline=None)
stamps = st.integers(1, 2**31 * 10**9 - 1)
singles = st.floats(width=32, allow_nan=False)
numbers = st.lists(st.floats(allow_nan=False), max_size=3)
names = st.text("abé", max_size=3)
VALUES = {
    "tracker/pose": st.tuples(*[st.floats(allow_nan=False)] * 3),
    "assist/contacts": st.tuples(*[st.booleans()] * 9),
    "pedal": singles,
    "formants": st.tuples(*[singles] * 10),
}


@seeded
@given(
    st.lists(st.tuples(stamps, names, st.lists(names, max_size=3), numbers, numbers, st.booleans()))
)
def test_a_stream_of_changing_layouts_is_read_exactly(stream):
    decoder = Decoder(GLOVE)
    for stamp_ns, frame_id, joints, angles, speeds, little_endian in stream:
        for sent in (angles, angles[::-1]):
            fields = {
                "position": np.array(sent),
                "velocity": np.array(speeds),
                "effort": np.empty(0),
            }
            message = decode(GLOVE, encode(GLOVE, stamp_ns, frame_id, name=joints, **fields))
            raw = typestore().serialize_cdr(message, TYPES[GLOVE], little_endian=little_endian)
            assert decoder(bytes(raw)) == (stamp_ns, (tuple(joints), tuple(sent)))


def test_joints_in_another_order_are_noticed():
    decoder = Decoder(GLOVE)
    for joints in (("index_mcp", "thumb_mcp"), ("thumb_mcp", "index_mcp")):
        assert decoder(encode_values(GLOVE, 1, (joints, (0.1, 0.2))))[1][0] == joints


@pytest.mark.parametrize("topic", VALUES)
@seeded
@given(st.data(), stamps, stamps)
def test_values_and_shifted_stamps_come_back(topic, data, stamp_ns, later_ns):
    values = data.draw(VALUES[topic])
    raw, decoder = encode_values(topic, stamp_ns, values), Decoder(topic)
    assert decoder(raw) == (stamp_ns, values)
    assert decoder(shift_stamp(topic, raw, later_ns - stamp_ns)) == (later_ns, values)


@seeded
@given(st.integers(0, 55))
def test_a_cut_message_is_refused(length):
    decoder = Decoder(GLOVE)
    raw = encode_values(GLOVE, 1, (("index_mcp",), (0.5,)))
    decoder(raw)
    with pytest.raises(SerdeError):
        decoder(raw[:length])


def test_ros_reads_what_we_encode_and_we_read_what_it_encodes(messages):
    serialization = pytest.importorskip("rclpy.serialization")
    from glovetalk_ros.nodes.take_types import message_class

    for _, topic, raw in messages[:2] + messages[300:305]:
        again = serialization.serialize_message(
            serialization.deserialize_message(raw, message_class(topic))
        )
        assert repr(Layout(TYPES[topic], again).message) == repr(decode(topic, raw))

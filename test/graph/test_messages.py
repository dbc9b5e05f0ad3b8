import pytest

from glovetalk_ros.voice.controls import CONTROLS

serialization = pytest.importorskip("rclpy.serialization")
messages = pytest.importorskip("glovetalk_ros.nodes.messages")


@pytest.mark.parametrize("frame_id", ["", "a", "ab", "abc", "tracker_base"])
def test_a_serialized_frame_is_read_as_ros_wrote_it(frame_id):
    controls = [index - 3.5 for index in range(len(CONTROLS))]
    frame = messages.FormantFrame(**dict(zip(CONTROLS, controls, strict=True)))
    frame.header.frame_id = frame_id
    assert list(messages.frame_in(serialization.serialize_message(frame))) == controls

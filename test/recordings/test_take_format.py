"""Our bags against what rosbag2's parsers (yaml.hpp, qos.cpp, mcap_storage.cpp) require."""

from collections import Counter

import pytest
import yaml
from mcap.reader import make_reader
from rosbags.highlevel import AnyReader

from glovetalk_ros.recordings import writer
from glovetalk_ros.recordings.arrivals import Arrivals
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.support.errors import GloveTalkError
from test.recordings.bags import config_message, read_messages, spoken_take, write_take

MS = 10**6
QOS_KEYS = {
    *("history", "depth", "reliability", "durability", "deadline", "lifespan", "liveliness"),
    *("liveliness_lease_duration", "avoid_ros_namespace_conventions"),
}


def information_of(take):
    return yaml.safe_load((take / "metadata.yaml").read_text())["rosbag2_bagfile_information"]


def test_metadata_has_every_field_that_rosbag2_reads(take):
    information, messages = information_of(take), read_messages(take)
    extent = {
        "starting_time": {"nanoseconds_since_epoch": messages[0][0] - 2000 * MS},
        "duration": {"nanoseconds": messages[-1][0] - messages[0][0] + 2000 * MS},
        "message_count": len(messages) + 1,
    }
    topics = information.pop("topics_with_message_count")
    assert information == {
        "version": 8,
        "storage_identifier": "mcap",
        **extent,
        "compression_format": "",
        "compression_mode": "",
        "relative_file_paths": ["take_0.mcap"],
        "files": [{"path": "take_0.mcap", **extent}],
        "custom_data": {"glovetalk_take_version": "1", "profile": "builtin", "rig": ""},
        "ros_distro": "",
    }
    counts = {each["topic_metadata"]["name"][1:]: each["message_count"] for each in topics}
    assert counts == Counter(topic for _, topic, _ in messages) + Counter(["lead_in"])
    for topic in (each["topic_metadata"] for each in topics):
        assert topic["serialization_format"] == "cdr"
        assert topic["type_description_hash"].startswith("RIHS01_")
        (qos,) = yaml.safe_load(topic["offered_qos_profiles"])  # text of numbers, before version 9
        assert qos.keys() == QOS_KEYS
        latched = topic["name"] in ("/mapper/config", "/synthesizer/voice")
        assert (qos["history"], qos["reliability"], qos["durability"]) == (
            1,
            1,
            1 if latched else 2,
        )


def test_the_mcap_file_is_indexed_and_describes_itself(take):
    with (take / "take_0.mcap").open("rb") as file:
        reader = make_reader(file)
        summary = reader.get_summary()
        assert reader.get_header().profile == "ros2"
    assert summary.statistics.message_count == information_of(take)["message_count"]
    assert summary.chunk_indexes
    assert all(chunk.message_index_length for chunk in summary.chunk_indexes)
    for channel in summary.channels.values():
        assert channel.metadata.keys() == {"offered_qos_profiles", "topic_type_hash"}
        assert summary.schemas[channel.schema_id].encoding == "ros2msg"
    with AnyReader([take]) as stranger:  # knows no types but those in the bag
        newest = {
            each.topic: stranger.deserialize(raw, each.msgtype)
            for each, _, raw in stranger.messages()
        }
    assert newest["/contacts"].ng is False
    assert 50 < newest["/formants"].f0 < 300


def test_an_existing_directory_is_never_written_to(take, tmp_path):
    before = {path: path.read_bytes() for path in take.iterdir()}
    (tmp_path / "empty").mkdir()
    for directory in (take, tmp_path / "empty"):
        with pytest.raises(GloveTalkError, match="exists already"):
            spoken_take(directory)
    assert {path: path.read_bytes() for path in take.iterdir()} == before


def test_a_long_take_is_split_with_nothing_lost(tmp_path, messages, monkeypatch):
    monkeypatch.setattr(writer, "PART_NS", 100 * MS)
    take = write_take(tmp_path / "take", messages)
    paths = information_of(take)["relative_file_paths"]
    assert len(paths) > 11
    assert paths == [f"take_{number}.mcap" for number in range(len(paths))]
    assert tuple(read_messages(take)) == messages


def test_the_rig_is_shown_in_the_metadata(tmp_path):
    take = write_take(tmp_path / "take", [config_message(1)])
    assert information_of(take)["custom_data"]["rig"] == "glove: sim"


@pytest.mark.parametrize("jump_ms", [0, 3_600_000, -3_600_000])
def test_a_jump_of_the_wall_clock_does_not_reach_the_take(jump_ms):
    start_ms = 10**9
    arrivals = Arrivals(start_ms * MS, 0)

    def order(steady_ms, jump_ms, **received_ms):
        batch = [((start_ms + ms) * MS, topic, b"") for topic, ms in received_ms.items()]
        ordered = arrivals.order(batch, (start_ms + steady_ms + jump_ms) * MS, steady_ms * MS)
        return [(topic, time_ns // MS - start_ms) for time_ns, topic, _ in ordered]

    assert order(100, 0, b=60, a=40) == []
    assert order(200, 0, missed=50, c=150) == [("a", 40), ("missed", 50), ("b", 60)]
    third = order(300, jump_ms, before=210, after=280 + jump_ms)
    assert third + order(400, jump_ms) == (
        [("before", 100), ("c", 150), ("after", 280)]
        if jump_ms
        else [("c", 150), ("before", 210), ("after", 280)]
    )


def test_a_take_is_private_and_its_time_starts_after_the_lead_in(take):
    assert {path.stat().st_mode & 0o077 for path in (take, *take.iterdir())} == {0}
    with open_take(take) as opened:
        assert next(opened.messages(["pedal"]))[0] == 0

import errno
import os
import resource
import shutil

import numpy as np
import pytest
from mcap.writer import IndexType, Writer

from glovetalk_ros.recordings import repair, writer
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.topics import RECORDED
from test.recordings.bags import (
    crashed_take,
    foreign_bag,
    read_messages,
    refusal,
    rendered,
    within,
)


def opened(path):
    with open_take(path) as take:
        return [(topic, raw) for _, topic, raw in take.messages(RECORDED)]


def untimed(messages):
    return [message[1:] for message in messages]


def test_render_makes_a_crashed_take_whole_and_keeps_the_damaged_file(tmp_path, take, messages):
    crashed = crashed_take(tmp_path / "crashed", messages)
    (part,) = crashed.iterdir()
    damaged = part.read_bytes()
    assert np.array_equal(rendered(crashed), rendered(take))
    assert tuple(read_messages(crashed)) == messages
    assert "glovetalk_take_version" in (crashed / "metadata.yaml").read_text()
    assert part.with_suffix(".mcap.damaged").read_bytes() == damaged
    rendered(crashed)
    assert len(list(crashed.iterdir())) == 3


def test_a_killed_take_is_mended_after_ros_has_reindexed_it(tmp_path, messages):
    crashed = crashed_take(tmp_path / "crashed", messages)
    # Reindexing lists the messages of the cut file, and does not change it.
    shutil.copy(tmp_path / "living/metadata.yaml", crashed)
    assert opened(crashed) == untimed(messages)
    assert tuple(read_messages(crashed)) == messages


@pytest.mark.parametrize(
    "options", [{"use_chunking": False}, {"index_types": IndexType.CHUNK, "chunk_size": 4096}]
)
def test_a_bag_with_no_index_is_read_in_the_order_of_arrival(tmp_path, messages, options):
    """As `ros2 bag record --storage-preset-profile fastwrite` leaves it."""
    timed = [(time_ns + number, *rest) for number, (time_ns, *rest) in enumerate(messages)]
    jitter = np.random.default_rng(0).integers(0, 30_000_000, len(timed))
    path = tmp_path / "bag.mcap"
    with path.open("wb") as file:
        mcap = Writer(file, **options)
        mcap.start("ros2")
        channels = {}
        for topic in {topic for _, topic, _ in timed}:
            schema = mcap.register_schema(RECORDED[topic].type_name, "ros2msg", b"")
            channels[topic] = mcap.register_channel(f"/{topic}", "cdr", schema)
        for number in np.argsort([each[0] for each in timed] + jitter):
            time_ns, topic, raw = timed[number]
            mcap.add_message(channels[topic], time_ns, raw, time_ns)
        mcap.finish()
    assert opened(path) == untimed(messages)


def test_a_file_cut_anywhere_keeps_every_whole_flush(tmp_path, messages):
    (part,) = crashed_take(tmp_path / "crashed", messages, batch=100).iterdir()
    whole = part.read_bytes()
    counts = []
    for size in sorted(np.random.default_rng(1).integers(len(whole) // 2, len(whole), 12)):
        cut = tmp_path / f"cut{size}"
        cut.mkdir()
        (cut / part.name).write_bytes(whole[:size] + bytes(int(size) % 2 * 4096))
        found = opened(cut)
        assert found == untimed(messages[: len(found)])
        counts.append(len(found))
    assert counts == sorted(counts)
    assert counts[-1] >= len(messages) - 200 > counts[0]


def test_an_unchunked_file_loses_only_the_message_that_was_cut(tmp_path, messages):
    pedals = [message for message in messages if message[1] == "pedal"]
    (tmp_path / "bag").mkdir()
    with (tmp_path / "bag/bag_0.mcap").open("wb") as file:
        mcap = Writer(file, use_chunking=False)
        mcap.start("ros2")
        schema = mcap.register_schema(RECORDED["pedal"].type_name, "ros2msg", b"")
        channel = mcap.register_channel("/pedal", "cdr", schema)
        for time_ns, _, raw in pedals:
            mcap.add_message(channel, time_ns, raw, time_ns)
        file.truncate(file.tell() - 3)
    assert opened(tmp_path / "bag") == untimed(pedals[:-1])


def test_only_the_last_file_of_a_split_take_is_rewritten(tmp_path, messages, monkeypatch):
    monkeypatch.setattr(writer, "PART_NS", 10**9)
    crashed = crashed_take(tmp_path / "crashed", messages)
    assert opened(crashed) == untimed(messages)
    *earlier, last = sorted(crashed.glob("*.mcap"))
    assert earlier
    assert list(crashed.glob("*.damaged")) == [last.with_suffix(".mcap.damaged")]


def test_a_corrupt_chunk_is_refused_until_the_user_asks_for_the_rest(tmp_path, messages, capsys):
    crashed_take(tmp_path / "crashed", messages)
    take = tmp_path / "living"
    content = bytearray((take / "living_0.mcap").read_bytes())
    content[2000:2010] = bytes(10)
    (take / "living_0.mcap").write_bytes(content)
    assert "is damaged" in refusal(capsys, take)
    (take / "metadata.yaml").unlink()
    assert opened(take) == untimed(messages[200:])


def test_a_take_that_is_being_recorded_is_left_alone(tmp_path, messages, capsys):
    living = writer.TakeWriter(tmp_path / "take")
    living.write(messages)
    living.flush()
    assert f"still being recorded, by process {os.getpid()}" in refusal(capsys, living.directory)
    living.close()
    assert tuple(read_messages(living.directory)) == messages


@pytest.mark.parametrize("compression", ["NONE", "MESSAGE"])
def test_a_sqlite_bag_gets_its_metadata_back(tmp_path, messages, compression):
    bag = foreign_bag(tmp_path / "bag", within("", messages), "SQLITE3", compression)
    (bag / "metadata.yaml").write_text("")
    assert opened(bag) == untimed(messages)


def test_a_write_error_stops_the_take_and_keeps_what_was_written(tmp_path, messages):
    take = writer.TakeWriter(tmp_path / "take")
    take.write(messages[:300])
    take.flush()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = (take.directory / "take_0.mcap").stat().st_size
    take.write(messages[300:])
    resource.setrlimit(resource.RLIMIT_FSIZE, (size + 500, limits[1]))
    try:
        with pytest.raises(GloveTalkError, match=r"stopped: File too large\. What was written"):
            take.flush()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert opened(take.directory) == untimed(messages[:300])


def test_a_take_on_a_disk_that_is_still_full_can_be_read(tmp_path, messages, monkeypatch):
    crashed = crashed_take(tmp_path / "crashed", messages)
    before = {path: path.read_bytes() for path in crashed.iterdir()}

    def copy_unless_full(source, target):
        if source.parent == crashed and target.resolve().parent == crashed:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        copy(source, target)

    copy = shutil.copyfile
    monkeypatch.setattr(repair.shutil, "copyfile", copy_unless_full)
    assert opened(crashed) == untimed(messages)
    assert {path: path.read_bytes() for path in crashed.iterdir()} == before


@pytest.mark.parametrize("size", [0, 20_000])
def test_a_cut_sqlite_file_is_set_aside_unless_it_is_the_only_one(tmp_path, messages, capsys, size):
    bag = foreign_bag(tmp_path / "bag", within("", messages), "SQLITE3")
    (bag / "metadata.yaml").unlink()
    cut = (bag / "bag.db3").read_bytes()[:size]
    (bag / "bag_1.db3").write_bytes(cut)
    assert opened(bag) == untimed(messages)
    assert (bag / "bag_1.db3.damaged").read_bytes() == cut

    (tmp_path / "alone").mkdir()
    (tmp_path / "alone/bag.db3").write_bytes(cut)
    assert "no message in it can be read" in refusal(capsys, tmp_path / "alone")
    assert [path.name for path in (tmp_path / "alone").iterdir()] == ["bag.db3"]

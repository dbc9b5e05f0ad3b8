"""Takes to test with, and copies of them in the other forms that ROS writes."""

from functools import cache

import numpy as np
import soundfile
from mcap.reader import make_reader
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from glovetalk_ros.cli import main
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.controls import LEVELS, OFF_DB, to_unit
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping, profile_json
from glovetalk_ros.recordings.codec import encode, typestore
from glovetalk_ros.recordings.metadata import storage_files
from glovetalk_ros.recordings.performance import write_performance
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.recordings.take_frames import RenderChoices, TakeFrames
from glovetalk_ros.recordings.writer import TakeWriter
from glovetalk_ros.transport.mapper_config import CONFIG_VERSION, settings_json
from glovetalk_ros.transport.topics import CONFIG, LEAD_IN, RECORDED

TEXT = "Pack my box, Sam."


@cache
def performance():
    mapping = load_mapping("builtin")
    gestures = perform(TEXT, mapping).gestures
    return gestures, Mapper(mapping).play(gestures)


def spoken_take(directory, voice="default"):
    write_performance(directory, *performance(), "builtin", Settings(), voice)
    return directory


def read_messages(directory):
    """(time, relative topic, bytes), by the official reader, with every checksum checked."""
    messages = []
    for path in storage_files(directory):
        with path.open("rb") as file:
            found = make_reader(file, validate_crcs=True).iter_messages()
            messages += [
                (each.log_time, channel.topic[1:], each.data) for _, channel, each in found
            ]
    return [each for each in messages if each[1] != LEAD_IN]


def write_take(directory, messages):
    writer = TakeWriter(directory)
    writer.write(sorted(messages, key=lambda message: message[0]))
    writer.close()
    return directory


def crashed_take(directory, messages, batch=200):
    """What a recorder leaves when it dies just after a flush."""
    writer = TakeWriter(directory.with_name("living"))
    for start in range(0, len(messages), batch):
        writer.write(messages[start : start + batch])
        writer.flush()
    directory.mkdir()
    for path in storage_files(writer.directory):
        (directory / path.name).write_bytes(path.read_bytes())
    writer.close()
    return directory


def foreign_bag(directory, messages, storage="MCAP", compression="NONE", version=9):
    """A bag by another writer. Topics are absolute; those that are not ours hold a Float32."""
    writer = Writer(directory, version=version, storage_plugin=StoragePlugin[storage])
    writer.set_compression(CompressionMode[compression], CompressionFormat.ZSTD)
    with writer:
        connections = {}
        for time_ns, topic, raw in sorted(messages, key=lambda message: message[0]):
            if topic not in connections:
                ours = (RECORDED[each].type_name for each in RECORDED if topic.endswith(f"/{each}"))
                type_name = next(ours, "std_msgs/msg/Float32")
                connections[topic] = writer.add_connection(topic, type_name, typestore=typestore())
            writer.write(connections[topic], time_ns, raw)
    return directory


def within(namespace, messages):
    return [(time_ns, f"{namespace}/{topic}", raw) for time_ns, topic, raw in messages]


def config_message(time_ns, version=CONFIG_VERSION, **settings):
    fields = {"profile_name": "builtin", "profile": profile_json("builtin"), "rig": "glove: sim"}
    raw = encode(
        CONFIG, time_ns, version=version, settings=settings_json(Settings(**settings)), **fields
    )
    return time_ns, CONFIG, raw


def rendered(take, *options):
    """The 16-bit samples that `glovetalk render` gives."""
    path = take.with_name("rendered.wav")
    assert main(["render", str(take), "-o", str(path), *options]) == 0
    return soundfile.read(path, dtype="int16")[0]


def refusal(capsys, take, *options):
    """What `glovetalk render` says when it fails."""
    path = take.with_name("refused.wav")
    assert main(["render", str(take), "-o", str(path), *options]) == 1
    assert not path.exists()
    return capsys.readouterr().err


def frames_of(path, **choices):
    """Times and frames, as two arrays."""
    with open_take(path) as take:
        times_s, frames = zip(
            *TakeFrames(take, RenderChoices(**choices)).frames("Mapping"), strict=True
        )
    return np.array(times_s), np.array(frames)


def errors_against_live(path):
    """For each sounding live frame, the error of its worst control as a share of the range.

    A live frame waits for the mapper, so it is compared with the best of the last two offline
    frames and the next.
    """
    offline_s, offline = frames_of(path)
    live_s, live = frames_of(path, recorded_frames=True)
    sounding = live[:, LEVELS].max(axis=1) > OFF_DB
    near = np.searchsorted(offline_s, live_s[sounding]) + np.array([[-2], [-1], [0]])
    errors = to_unit(offline).take(near, axis=0, mode="clip") - to_unit(live[sounding])
    return np.abs(errors).max(axis=2).min(axis=0)

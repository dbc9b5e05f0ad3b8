"""The performer's gestures and frames, written as the take that the live graph would record."""

import time
from pathlib import Path

from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.sensors import FRAMES, JOINTS, RATE_HZ, TOPICS, Array, Gestures
from glovetalk_ros.profiles import profile_json
from glovetalk_ros.recordings.codec import encode, encode_values
from glovetalk_ros.recordings.topics import CONFIG, VOICE
from glovetalk_ros.recordings.writer import TakeWriter
from glovetalk_ros.support.progress import progress
from glovetalk_ros.transport.mapper_config import CONFIG_VERSION, settings_json
from glovetalk_ros.transport.wire import NS_PER_S
from glovetalk_ros.voice.timbre import voice_json


def write_performance(
    directory: Path,
    gestures: Gestures,
    frames: Array,
    profile_name: str,
    settings: Settings,
    voice: str,
) -> None:
    """Write a new take with one message on each topic for each row."""
    start_ns = time.time_ns()
    config = encode(
        CONFIG,
        start_ns,
        version=CONFIG_VERSION,
        profile_name=profile_name,
        profile=profile_json(profile_name),
        settings=settings_json(settings),
        rig="",
    )
    latched = [(start_ns, CONFIG, config), (start_ns, VOICE, encode(VOICE, data=voice_json(voice)))]
    writer = TakeWriter(directory)
    writer.write(latched)
    with progress("Writing the take", len(gestures)) as bar:
        for row in range(len(gestures)):
            now_ns = start_ns + row * NS_PER_S // RATE_HZ
            values = {
                TOPICS["pedal"]: float(gestures.pedal[row]),
                TOPICS["contacts"]: gestures.contacts[row].tolist(),
                TOPICS["tracker"]: gestures.position_m[row].tolist(),
                TOPICS["glove"]: (JOINTS, gestures.joints_rad[row]),
                FRAMES: frames[row].tolist(),
            }
            writer.write(
                [(now_ns, topic, encode_values(topic, now_ns, values[topic])) for topic in values]
            )
            bar.update()
    writer.close()

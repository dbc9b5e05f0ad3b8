"""The performer's gestures and frames, written as the take that the live graph would record."""

import time
from pathlib import Path

from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.model.samples import (
    ContactsSample,
    FrameSample,
    GloveSample,
    PedalSample,
    PitchSample,
    Sample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ, Array, Gestures
from glovetalk_ros.profiles import profile_json
from glovetalk_ros.recordings.codec import encode
from glovetalk_ros.recordings.writer import TakeWriter
from glovetalk_ros.support.progress import progress
from glovetalk_ros.transport.mapper_config import CONFIG_VERSION, settings_json
from glovetalk_ros.transport.topics import ASSIST, CONFIG, FRAMES, MEANT, PITCH, TOPICS, VOICE
from glovetalk_ros.transport.wire import NS_PER_S, pack
from glovetalk_ros.voice.timbre import voice_json


def write_performance(
    directory: Path,
    gestures: Gestures,
    frames: Array,
    profile_name: str,
    settings: Settings,
    voice: str,
    language: str = ENGLISH,
) -> None:
    """Write a new take with one message on each topic for each row."""
    start_ns = time.time_ns()
    config = encode(
        CONFIG,
        start_ns,
        version=CONFIG_VERSION,
        profile_name=profile_name,
        profile=profile_json(profile_name, language),
        settings=settings_json(settings),
        rig="",
    )
    opening = [(start_ns, CONFIG, config), (start_ns, VOICE, encode(VOICE, data=voice_json(voice)))]
    writer = TakeWriter(directory)
    try:
        writer.write(opening)
        _write_rows(writer, gestures, frames, start_ns)
        writer.close()
    except BaseException:
        writer.discard()
        raise


def _write_rows(writer: TakeWriter, gestures: Gestures, frames: Array, start_ns: int) -> None:
    sung, meant = gestures.pitch_hz.any(), ""
    with progress("Writing the take", len(gestures)) as bar:
        for row in range(len(gestures)):
            now_ns = start_ns + row * NS_PER_S // RATE_HZ
            samples: dict[str, Sample] = {
                **({ASSIST + PITCH: PitchSample(gestures.pitch_hz[row])} if sung else {}),
                TOPICS["pedal"]: PedalSample(float(gestures.pedal[row])),
                TOPICS["contacts"]: ContactsSample(gestures.contacts[row].tolist()),
                TOPICS["tracker"]: TrackerSample(gestures.position_m[row].tolist()),
                TOPICS["glove"]: GloveSample(JOINTS, gestures.joints_rad[row].tolist()),
                FRAMES: FrameSample(frames[row].tolist()),
            }
            if gestures.meant and gestures.meant[row] != meant:
                meant = gestures.meant[row]
                writer.write([(now_ns, MEANT, encode(MEANT, data=meant))])
            writer.write([(now_ns, topic, pack(each, now_ns)) for topic, each in samples.items()])
            bar.update()

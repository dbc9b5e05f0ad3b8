"""A take as a lesson, and a recording as such a take. Each runs in a process of its own.

What they import is heavy, and so is kept out of the console's.
"""

from pathlib import Path

import numpy as np

from glovetalk_ros.performer.line import PerformedLine
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError

LONGEST_LINE_S = 30
_MARGIN_S = 0.2


def read_line(path: Path) -> tuple[PerformedLine, float]:
    """What the performer says in a take, and how far into the take that line begins."""
    from glovetalk_ros.recordings.arrays import load_take
    from glovetalk_ros.recordings.meant import meant_segments
    from glovetalk_ros.recordings.take import open_take
    from glovetalk_ros.transport.mapper_config import read_config
    from glovetalk_ros.transport.topics import CONFIG

    with open_take(path) as take:
        segments, config = meant_segments(take), take.first(CONFIG)
    if not (segments and config):
        raise GloveTalkError("That take has no typed or imitated words to practise.")
    if (length_s := segments[-1].end_s - segments[0].start_s) > LONGEST_LINE_S:
        raise GloveTalkError(
            f"Its words last {length_s:.0f} s, and a lesson may last {LONGEST_LINE_S}."
        )
    mapping, _ = read_config(config.version, config.profile, config.settings)
    start_s, reach = max(segments[0].start_s - _MARGIN_S, 0.0), mapping.reach
    rows = load_take(
        path, recorded_frames=True, start_s=start_s, duration_s=length_s + 2 * _MARGIN_S
    )
    line = PerformedLine(
        mapping.sounds.language,
        [s._replace(start_s=s.start_s - start_s, end_s=s.end_s - start_s) for s in segments],
        rows.times_s - start_s,
        np.nan_to_num((rows.position_m[:, 2] - reach.neutral_m[2]) / reach.octave_m),
        np.nan_to_num(reach.travel(rows.pedal)),
    )
    return line, start_s


def imitate_into(
    path: Path, pcm: bytes, sample_rate: int, text: str, profile: str, language: str
) -> None:
    """Make a take from 16-bit samples."""
    from glovetalk_ros.hearing.imitation import imitate
    from glovetalk_ros.hearing.sound_file import at_analysis_rate
    from glovetalk_ros.mapping.mapper import Mapper
    from glovetalk_ros.recordings.performance import write_performance
    from glovetalk_ros.voice_learning.reading import fault_in

    if fault := fault_in(pcm, sample_rate):
        raise GloveTalkError(fault)
    mapper = Mapper(load_mapping(profile, language))
    samples = at_analysis_rate(np.frombuffer(pcm, "<i2") / 32768, sample_rate)
    gestures = imitate(samples, text, mapper.mapping)
    frames = mapper.play(gestures)
    write_performance(path, gestures, frames, profile, mapper.settings, "default", language)

"""Playing phones at times that are given, such as those found in a recording."""

from typing import NamedTuple

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import Gestures
from glovetalk_ros.performer import Performance, style_of
from glovetalk_ros.performer.intonation import height_moves
from glovetalk_ros.performer.phones import Phone
from glovetalk_ros.performer.plan import GesturePlan

_LEAD_OUT_S = 0.2


class Run(NamedTuple):
    """What is said from one pause to the next."""

    phones: list[Phone]
    mark: str


def timed_gestures(runs: list[Run], mapping: SpeechMapping) -> Gestures:
    return timed_performance(runs, mapping).gestures


def timed_performance(runs: list[Run], mapping: SpeechMapping) -> Performance:
    """The tune and the loudness are the performer's own."""
    style = style_of(mapping.sounds)
    plan = GesturePlan(mapping, style)
    for phones, mark in runs:
        plan.add_phrase(phones, height_moves(phones, mark, style["tune"], mapping.reach))
    return Performance(plan.gestures(runs[-1].phones[-1].end_s + _LEAD_OUT_S), plan.segments)

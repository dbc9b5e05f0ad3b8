"""What the performer meant, as a take recorded it."""

import json

from glovetalk_ros.performer.plan import Segment
from glovetalk_ros.recordings.bags import decoding
from glovetalk_ros.recordings.codec import decode
from glovetalk_ros.recordings.take import Take
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.topics import MEANT


def meant_segments(take: Take) -> list[Segment]:
    """Each sound in order. One that the recording cut off ends with the take."""
    with decoding(take.path):
        changes = [(at_s, decode(topic, raw).data) for at_s, topic, raw in take.messages([MEANT])]
    ends_s = [*(at_s for at_s, _ in changes[1:]), take.duration_s]
    try:
        return [
            _segment(text, start_s, end_s)
            for (start_s, text), end_s in zip(changes, ends_s, strict=False)
            if text and end_s > start_s
        ]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise GloveTalkError(f"{take.path} holds a damaged message on {MEANT}") from error


def _segment(text: str, start_s: float, end_s: float) -> Segment:
    meant = json.loads(text)
    sound, word, phone = (str(meant[key]) for key in ("sound", "word", "phone"))
    return Segment(sound, start_s, end_s, word, phone, bool(meant["first"]))

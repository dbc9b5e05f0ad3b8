"""What a take lends to a live graph, so that it sounds there as it did when it was recorded."""

import json
from bisect import bisect
from collections.abc import Collection
from dataclasses import asdict
from operator import itemgetter

from glovetalk_ros.recordings.bags import decoding
from glovetalk_ros.recordings.codec import decode, encode
from glovetalk_ros.recordings.take import Take
from glovetalk_ros.transport.mapper_config import read_config
from glovetalk_ros.transport.topics import CONFIG, LENT_CONFIG, LENT_VOICE, VOICE

_NEVER_LENT = ("muted", "keep_live")


class TakeSettings:
    """Whatever `live` names is left to the graph."""

    def __init__(self, take: Take, live: Collection[str]) -> None:
        self._live = live
        self._mutes: list[tuple[float, bool]] = []
        self._loans: dict[str, list[tuple[float, bytes]]] = {}
        with decoding(take.path):
            for time_s, topic, raw in take.messages([CONFIG, VOICE]):
                if topic == CONFIG:
                    self._add_config(time_s, raw)
                elif "voice" not in live:
                    self._add(LENT_VOICE, time_s, raw)

    def muted_at(self, time_s: float) -> bool:
        return bool(self._mutes) and self._mutes[_in_force(self._mutes, time_s)][1]

    def loans_at(self, time_s: float) -> dict[str, bytes]:
        """A serialized message for each topic that lends something."""
        return {topic: each[_in_force(each, time_s)][1] for topic, each in self._loans.items()}

    def _add_config(self, time_s: float, raw: bytes) -> None:
        config = decode(CONFIG, raw)
        _, settings = read_config(config.version, config.profile, config.settings)
        self._mutes.append((time_s, settings.muted))
        # A scale allows for the transposition of whichever voice is heard.
        kept = {*_NEVER_LENT, *self._live, *(["voice_semitones"] * ("voice" in self._live))}
        lent = {name: value for name, value in asdict(settings).items() if name not in kept}
        message = encode(
            LENT_CONFIG,
            0,
            version=config.version,
            profile_name=config.profile_name,
            profile="" if "profile" in self._live else config.profile,
            settings=json.dumps(lent),
            rig="",
        )
        self._add(LENT_CONFIG, time_s, message)

    def _add(self, topic: str, time_s: float, raw: bytes) -> None:
        changes = self._loans.setdefault(topic, [])
        if not changes or changes[-1][1] != raw:
            changes.append((time_s, raw))


def _in_force(changes: list[tuple[float, bool]] | list[tuple[float, bytes]], time_s: float) -> int:
    """A recorder may hear the first a moment after the inputs that it already applied to."""
    return max(bisect(changes, time_s, key=itemgetter(0)) - 1, 0)

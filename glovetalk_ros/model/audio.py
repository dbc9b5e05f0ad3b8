"""A block of what the synthesizer plays, as the topic `audio` carries it."""

from typing import NamedTuple


class AudioBlock(NamedTuple):
    stream: int
    sample_rate_hz: int
    first_sample: int
    pcm: bytes  # sixteen bits, mono


class AudioOutput(NamedTuple):
    """Which stream is the live one, since a bag can play others on the same topic."""

    stream: int = 0
    sample_rate_hz: int = 0
    in_page: bool = False  # nothing but the console's page can make it heard

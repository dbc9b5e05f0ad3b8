"""LucidGloves and other OpenGloves devices: a line of text for each sample, one curl a finger."""

import re

from glovetalk_ros.devices.protocol import Damage, Line, SerialProtocol, SteadyLayout, split_records
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.support.errors import GloveTalkError

BAUD = 115200
FULL_SCALE = 4095  # an ESP32's; an AVR board's is 1023
CURL_KEYS = (b"A", b"B", b"C", b"D", b"E")
# The angles of each finger's joints in a fist. One curl moves them all in proportion.
FIST_RAD = (
    {"thumb_rotation": 0.9, "thumb_mcp": 0.6, "thumb_ip": 0.6, "thumb_abduction": 0.5},
    {"index_mcp": 1.4, "index_pip": 1.6, "index_dip": 1.0},
    {"middle_mcp": 1.4, "middle_pip": 1.6, "middle_dip": 1.0},
    {"ring_mcp": 1.0, "ring_pip": 1.4, "ring_dip": 0.8},
    {"little_mcp": 1.0, "little_pip": 1.4, "little_dip": 0.8},
)
JOINTS = tuple(name for finger in FIST_RAD for name in finger)

VALUE = re.compile(rb"([A-GP]|\([A-E][A-B][A-D]?\))(\d{1,5})")
ALPHA_LINE = re.compile(rb"(?:%s|[H-O]|\([A-E]B\))+" % VALUE.pattern)
LEGACY_LINE = re.compile(rb"(?:\d{1,5}&){7}[01](?:&[01]){5}")


class LucidGloves(SerialProtocol):
    """Reads the alpha encoding and the older one of numbers between ampersands."""

    name = "LucidGlove"

    def __init__(self, full_scale: int = FULL_SCALE) -> None:
        if full_scale <= 0:
            raise GloveTalkError(f"full_scale must be 4095 (ESP32) or 1023 (AVR), not {full_scale}")
        self._full_scale = full_scale
        self._keys = SteadyLayout()
        self._rest = b""
        self._unanswered = 0

    def start(self, line: Line) -> bytes:
        self._rest = b""
        return b"\n"

    def feed(self, data: bytes) -> list[Reading | Damage]:
        lines, self._rest = split_records(self._rest + data, b"\n")
        self._unanswered += len(lines)
        samples = (line.removesuffix(b"\r") for line in lines if not line.startswith(b"Z"))
        return [self._parse(line) for line in samples]

    def reply(self) -> bytes:
        # The firmware waits for a line after each of its own. An empty one moves no servo.
        lines, self._unanswered = self._unanswered, 0
        return b"\n" * lines

    def _parse(self, line: bytes) -> Reading | Damage:
        if ALPHA_LINE.fullmatch(line):
            fields = VALUE.findall(line)
        elif LEGACY_LINE.fullmatch(line):
            fields = list(zip(CURL_KEYS, line.split(b"&"), strict=False))
        else:
            return Damage("a line that is not a sample")
        values = dict(fields)
        whole = len(values) == len(fields) and all(key in values for key in CURL_KEYS)
        if not (whole and self._keys.accepts(values.keys())):
            return Damage("a torn line")
        curls = [int(values[key]) / self._full_scale for key in CURL_KEYS]
        if max(curls) > 1:
            return Damage(f"a curl above {self._full_scale}: set `full_scale`", reported=True)
        fingers = zip(curls, FIST_RAD, strict=True)
        return Reading(JOINTS, [curl * angle for curl, fist in fingers for angle in fist.values()])

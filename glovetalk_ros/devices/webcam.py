"""Hands in a camera's pictures, or a video file's."""

import threading
import time
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from glovetalk_ros.devices.extras import missing_extra
from glovetalk_ros.devices.hand_finder import HandFinder, mirrored
from glovetalk_ros.devices.hand_tracker import HandTracker
from glovetalk_ros.devices.readings import RETRY_S, ReadingSink
from glovetalk_ros.devices.seen_hands import SeenHands

with missing_extra("webcam"):
    import cv2

CAMERA_SIZE = (640, 480)


class Webcam:
    """`port` is a camera's device or number, or a video file, which plays once in real time."""

    def __init__(self, port: str, slots: Collection[str], hand: str = "right") -> None:
        self._path = Path(f"/dev/video{port}" if port.isdecimal() else port).expanduser()
        self._hands = SeenHands(slots, hand)
        self._finder = HandFinder()

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        while not stop.is_set():
            if not self._path.exists():
                sink.lose(f"{self._path} does not exist: plug the camera in, or set `port`")
            elif not self._watch(sink, stop):
                sink.lose(f"no pictures come from {self._path}: see `glovetalk doctor`")
            elif self._path.is_file():
                sink.lose(f"the video {self._path} has ended")
                stop.wait()
            stop.wait(RETRY_S)

    def _watch(self, sink: ReadingSink, stop: threading.Event) -> bool:
        """Read pictures until they stop, and return whether there were any."""
        tracker, any_pictures = HandTracker(self._finder), False
        for picture in _pictures(self._path, stop):
            any_pictures = True
            found = tracker.find(mirrored(picture))
            self._hands.send(found, picture.shape[1] / picture.shape[0], sink, time.monotonic())
        return any_pictures


def gives_pictures(path: Path) -> bool:
    return any(True for _ in _pictures(path, threading.Event()))


def _pictures(path: Path, stop: threading.Event) -> Iterator[Any]:
    """The newest picture each time, leaving out those that came while the last was in use."""
    is_video = path.is_file()
    capture = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG if is_video else cv2.CAP_V4L2)
    try:
        if not is_video:
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, CAMERA_SIZE[0])
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, CAMERA_SIZE[1])
            capture.set(cv2.CAP_PROP_BUFFERSIZE, 1)
        started_s = time.monotonic()
        while not stop.is_set() and capture.grab():
            if is_video:
                early_s = started_s + capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 - time.monotonic()
                if early_s * capture.get(cv2.CAP_PROP_FPS) < -1:
                    continue
                stop.wait(early_s)
            decoded, picture = capture.retrieve()
            if decoded:
                yield picture
    finally:
        capture.release()

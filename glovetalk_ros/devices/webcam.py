"""Finding hands in a camera's pictures, or a video file's, with MediaPipe's built-in model."""

import threading
import time
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from glovetalk_ros.devices.extras import missing_extra
from glovetalk_ros.devices.hands import Hands
from glovetalk_ros.devices.readings import LOST_AFTER_S, RETRY_S, ReadingSink
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.errors import choose

with missing_extra("webcam"):
    import cv2
    import mediapipe

cv2.setLogLevel(0)  # it would print a warning for each try at a camera that is busy

SIDES = ("left", "right")
CAMERA_SIZE = (640, 480)


def find_hands(finder: Any, picture: Any) -> dict[str, Array]:
    """Each hand's landmarks by its side, as `Hands` wants them, from an unmirrored BGR picture."""
    found = finder.process(cv2.cvtColor(cv2.flip(picture, 1), cv2.COLOR_BGR2RGB))
    width = picture.shape[1] / picture.shape[0]
    hands = [
        np.array([(point.x * width, point.y, point.z * width) for point in hand.landmark])
        for hand in found.multi_hand_landmarks or ()
    ]
    if len(hands) == 1:
        return {found.multi_handedness[0].classification[0].label.lower(): hands[0]}
    # Where the two hands are is surer than what MediaPipe calls them.
    return dict(zip(SIDES, sorted(hands, key=lambda points: points[0, 0]), strict=False))


class Webcam:
    """`port` is a camera's device or number, or a video file, which plays once in real time."""

    def __init__(self, port: str, slots: Collection[str], hand: str = "right") -> None:
        self._path = Path(f"/dev/video{port}" if port.isdecimal() else port).expanduser()
        self._speaking = choose("hand", hand, SIDES)
        self._other = SIDES[self._speaking == "left"]
        jobs = {self._speaking: {"glove", "tracker"}, self._other: {"contacts", "pedal"}}
        self._needed = [side for side, its_slots in jobs.items() if its_slots & set(slots)]

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        with mediapipe.solutions.hands.Hands(max_num_hands=2) as finder:
            while not stop.is_set():
                if not self._path.exists():
                    sink.lose(f"{self._path} does not exist: plug the camera in, or set `port`")
                elif not self._watch(finder, sink, stop):
                    sink.lose(f"no pictures come from {self._path}: see `glovetalk doctor`")
                elif self._path.is_file():
                    sink.lose(f"the video {self._path} has ended")
                    stop.wait()
                stop.wait(RETRY_S)

    def _watch(self, finder: Any, sink: ReadingSink, stop: threading.Event) -> bool:
        """Read pictures until they stop, and return whether there were any."""
        hands = Hands(left_handed=self._speaking == "left")
        any_pictures, all_seen_s = False, time.monotonic()
        for picture in _pictures(self._path, stop):
            any_pictures = True
            found = find_hands(finder, picture)
            missing = " or ".join(side for side in self._needed if side not in found)
            problem = missing and f"no {missing} hand is in the picture"
            if not missing:
                all_seen_s = time.monotonic()
            elif time.monotonic() - all_seen_s > LOST_AFTER_S:
                sink.lose(problem)
            width = picture.shape[1] / picture.shape[0]
            reading = hands.read(found.get(self._speaking), found.get(self._other), width)
            sink.send(reading, problem)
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

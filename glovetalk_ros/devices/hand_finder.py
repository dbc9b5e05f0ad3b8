"""MediaPipe's two hand networks, run by LiteRT: one finds palms, and one a hand's 21 landmarks.

The sizes here are those with which the networks were trained. Places are in pixels.
"""

import itertools
import math
import os
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.devices import hand_model
from glovetalk_ros.devices.extras import missing_extra
from glovetalk_ros.devices.hand_tracker import Sighting
from glovetalk_ros.devices.landmarks import KNUCKLES, WRIST
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.errors import GloveTalkError

# OpenCV would print a warning for each try at a camera that is busy.
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
with missing_extra("webcam"):
    import cv2
    from ai_edge_litert.interpreter import Interpreter

Picture = NDArray[np.uint8]  # rows of red, green and blue

_PALM_PIXELS, _HAND_PIXELS = 192, 224
_DEPTH_SCALE = 0.4
_MOST_PALMS = 3
_UPRIGHT = np.eye(2)
_STEADY_LANDMARKS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]  # all but the fingers' ends
# The centre of the cell for which each of the palm network's answers stands.
_ANCHORS = np.array(
    [
        ((column + 0.5) * stride, (row + 0.5) * stride)
        for stride, answers in ((8, 2), (16, 6))
        for row, column, _ in np.ndindex(_PALM_PIXELS // stride, _PALM_PIXELS // stride, answers)
    ]
)


def mirrored(picture: Any) -> Picture:
    """From a picture as OpenCV gives it."""
    return np.asarray(cv2.cvtColor(cv2.flip(picture, 1), cv2.COLOR_BGR2RGB))


class _Square(NamedTuple):
    """A part of a picture, which a network sees turned upright."""

    centre: Array
    side: float
    axes: Array = _UPRIGHT  # as rows: its rightward and its downward direction

    def cut(self, picture: Picture, pixels: int, border: int) -> Any:
        steps = self.axes.T * self.side / pixels
        corner = self.centre - steps.sum(axis=1) * (pixels - 1) / 2 - 0.5
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        matrix = np.column_stack([steps, corner])
        part = cv2.warpAffine(picture, matrix, (pixels, pixels), flags=flags, borderMode=border)
        return part[np.newaxis] * np.float32(1 / 255)

    def place(self, points: Array, pixels: int) -> Array:
        """From the network's view back to the picture."""
        return np.asarray(self.centre + (points / pixels - 0.5) @ self.axes * self.side)


def _upright_axes(wrist: Array, knuckle: Array) -> Array:
    angle = math.atan2(*(wrist - knuckle)[::-1])
    return np.array([(math.sin(angle), -math.cos(angle)), (math.cos(angle), math.sin(angle))])


class _Network:
    def __init__(self, name: str, pixels: int, outputs: int) -> None:
        content = hand_model.read_model(name)
        try:
            self._interpreter = Interpreter(model_content=content, num_threads=1)
            self._interpreter.allocate_tensors()
            (self._input,) = self._interpreter.get_input_details()
            self._outputs = self._interpreter.get_output_details()
            if (self._input["shape"][1], len(self._outputs)) != (pixels, outputs):
                raise ValueError("it is another network")
        except (ValueError, RuntimeError) as error:
            path = hand_model.model_folder() / name
            raise GloveTalkError(f"cannot use {path} ({error}): {hand_model.REMEDY}") from error

    def run(self, pixels: Any) -> list[Array]:
        self._interpreter.set_tensor(self._input["index"], pixels)
        self._interpreter.invoke()
        return [self._interpreter.get_tensor(each["index"])[0] for each in self._outputs]


class HandFinder:
    def __init__(self) -> None:
        cv2.setNumThreads(1)  # the voice needs the other cores
        self._palms = _Network(hand_model.PALMS, _PALM_PIXELS, outputs=2)
        self._landmarks = _Network(hand_model.LANDMARKS, _HAND_PIXELS, outputs=4)
        self._ends = itertools.cycle((0, -1, 1))

    def search(self, picture: Picture, known: list[Array]) -> list[Sighting]:
        """The hands at the likeliest palms, but for palms that lie on a hand that is known."""
        # The whole picture and its two ends take turns, since a palm is small in the view.
        size, end = np.array(picture.shape[1::-1], dtype=float), next(self._ends)
        view = _Square((size + end * (size - size.min())) / 2, size.min() if end else size.max())
        answers, odds = self._palms.run(view.cut(picture, _PALM_PIXELS, cv2.BORDER_CONSTANT))
        likely = np.argsort(-odds[:, 0])[: np.count_nonzero(odds > 0)]
        # Each answer is a box's centre and size, and then the wrist and six more points.
        parts = answers[likely].reshape(-1, 9, 2)
        places = view.place(parts[:, [0, 2, 4]] + _ANCHORS[likely, np.newaxis], _PALM_PIXELS)
        sides = parts[:, 1].max(axis=1) * view.side / _PALM_PIXELS
        squares: list[_Square] = []
        while len(sides) and len(squares) < _MOST_PALMS:
            same = np.linalg.norm(places[:, 0] - places[0, 0], axis=1) <= abs(sides[0]) / 2
            (centre, wrist, knuckle), side = places[same].mean(axis=0), sides[same].mean()
            places, sides = places[~same], sides[~same]
            if not any(
                np.linalg.norm(each[:, :2] - centre, axis=1).min() < side / 2 for each in known
            ):
                axes = _upright_axes(wrist, knuckle)
                squares.append(_Square(centre - 0.5 * side * axes[1], 2.6 * side, axes))
        return [found for square in squares if (found := self._look(picture, square))]

    def follow(self, picture: Picture, before: Array) -> Sighting | None:
        """The hand that had these landmarks in the last picture."""
        points = before[:, :2]
        knuckle = np.average(points[KNUCKLES[:3]], axis=0, weights=(1, 2, 1))
        axes = _upright_axes(points[WRIST], knuckle)
        turned = points[_STEADY_LANDMARKS] @ axes.T
        low, high = turned.min(axis=0), turned.max(axis=0)
        centre = (low + high) / 2 - (0, 0.1 * (high - low)[1])
        return self._look(picture, _Square(centre @ axes, 2 * (high - low).max(), axes))

    def _look(self, picture: Picture, square: _Square) -> Sighting | None:
        part = square.cut(picture, _HAND_PIXELS, cv2.BORDER_REPLICATE)
        numbers, (presence,), (leftness,), _ = self._landmarks.run(part)
        if not presence > 0.5:
            return None
        points = numbers.reshape(21, 3)
        depths = points[:, 2] * square.side / _HAND_PIXELS / _DEPTH_SCALE
        places = square.place(points[:, :2], _HAND_PIXELS)
        return Sighting(np.column_stack([places, depths]), 1 - float(leftness))

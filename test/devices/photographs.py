"""Pictures and videos made of photographs of real hands, for the real hand model."""

from importlib.util import find_spec

import numpy as np
import pytest

from benchmarks.outside_data import outside, why_absent
from glovetalk_ros.devices import hand_model

_LACK = (
    why_absent("hand_photos")
    or (not find_spec("ai_edge_litert") and "the webcam extra is not installed")
    or (not hand_model.has_model() and f"needs the hand model: {hand_model.REMEDY}")
)
needs_photographs = pytest.mark.skipif(bool(_LACK), reason=_LACK or "")
PHOTO_PIXELS, WIDTH_PIXELS, HEIGHT_PIXELS = 260, 640, 480


def photograph(digit):
    import cv2

    photo = cv2.imread(str(outside("hand_photos") / f"digit{digit}.jpg"))
    return cv2.resize(photo, (PHOTO_PIXELS, PHOTO_PIXELS), interpolation=cv2.INTER_CUBIC)


def picture(right=None, left=None):
    """As a camera gives it, unmirrored. Each hand is a digit, and its photograph's x and y."""
    margin = PHOTO_PIXELS
    canvas = np.full((HEIGHT_PIXELS + 2 * margin, WIDTH_PIXELS + 2 * margin, 3), 200, np.uint8)
    for hand, step in ((right, 1), (left, -1)):
        if hand:
            digit, x, y = hand
            canvas[y + margin :, x + margin :][:margin, :margin] = photograph(digit)[:, ::step]
    return canvas[margin:-margin, margin:-margin].copy()

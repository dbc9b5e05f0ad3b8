"""The right hand, for devices that have knobs and buttons in place of one."""

from collections.abc import Sequence

import numpy as np

from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import VOWEL


def posed_hand(
    mapping: SpeechMapping, knobs: Sequence[float], pitch_hz: float | None, shape: str = VOWEL
) -> Reading:
    """Two knobs, from -1 to 1, reach the outermost vowels across and forward."""
    pitch_hz = max(pitch_hz or 0.0, 0.0) or mapping.reach.neutral_pitch_hz
    place = np.multiply(knobs, _extent(mapping))
    position_m = mapping.reach.position_m(place[np.newaxis], np.array([pitch_hz]))[0]
    shapes_rad = mapping.hand.shapes_rad
    angles_rad = shapes_rad.get(shape, shapes_rad[VOWEL])
    return Reading(mapping.hand.joints, angles_rad.tolist(), position_m.tolist())


def _extent(mapping: SpeechMapping) -> list[float]:
    return [max(map(abs, axis)) for axis in zip(*mapping.vowel_map.values(), strict=True)]

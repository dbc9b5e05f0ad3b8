"""A trill: while its shape is held, the tongue beats against the roof of the mouth."""

import math

import numpy as np
from numpy.typing import NDArray

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.records import NO_CONTACT, Records
from glovetalk_ros.model.controls import F1, LEVELS, LOWEST, OFF_DB
from glovetalk_ros.model.sensors import Array

_DIP_DB, _F1_DIP = 20.0, 0.3


class Trill:
    def __init__(self, mapping: SpeechMapping) -> None:
        told = mapping.sounds.told
        self._unit_hz = [told(sound).get("trill_hz", 0.0) for sound in mapping.hand.unit_sounds]
        self.is_needed = any(self._unit_hz)
        self._beats = 0.0

    def beat(
        self, frames: Array, readings: Records, steps_s: Array, sounding: NDArray[np.int64]
    ) -> None:
        """Dip the frames in which a trill is the strongest sound."""
        for frame, reading, step_s, contact in zip(
            frames, readings, steps_s, sounding, strict=True
        ):
            is_held = reading["gate"] < 0.5 and contact == NO_CONTACT and step_s < math.inf
            hz = self._unit_hz[reading["consonant_unit"]] if is_held else 0.0
            self._beats = self._beats + hz * step_s if hz else 0.0
            if closed := math.sin(math.pi * self._beats) ** 2:
                frame[list(LEVELS)] = np.maximum(frame[list(LEVELS)] - _DIP_DB * closed, OFF_DB)
                frame[F1] = max(frame[F1] * (1 - _F1_DIP * closed), LOWEST[F1])

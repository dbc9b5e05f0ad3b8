"""Between buttons and the four sensors: each press is made as a skilled hand would make it."""

from glovetalk_ros.articulator.articulator import Articulator
from glovetalk_ros.articulator.habits import PAD, PEDAL

__all__ = ["PAD", "PEDAL", "Articulator"]

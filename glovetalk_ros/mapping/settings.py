"""What a player may change while playing, apart from the profile."""

import re
from dataclasses import dataclass

from glovetalk_ros.model.notes import NOTE_NAME, pitch_class
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.support.errors import GloveTalkError, choose

SKILLS = ("pitch", "volume", "timing", *SLOTS)
MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "pentatonic": (0, 2, 4, 7, 9),
    "blues": (0, 3, 5, 6, 7, 10),
}


@dataclass(frozen=True)
class Settings:
    quantize: bool = False
    muted: bool = False
    scale: str = "off"
    keep_live: tuple[str, ...] = ()  # what stays the player's while an assistant plays
    # How far the synthesizer's voice transposes. Notes and scales allow for it, and so sound true.
    voice_semitones: float = 0.0

    def __post_init__(self) -> None:
        skills = tuple(choose("keep_live name", name, SKILLS) for name in self.keep_live if name)
        object.__setattr__(self, "keep_live", skills)
        scale_notes(self.scale)
        if not abs(self.voice_semitones) <= 24:
            raise GloveTalkError(f"no voice transposes by {self.voice_semitones} semitones")


def scale_notes(scale: str) -> tuple[int, ...]:
    """The semitones above C that a scale allows; none when pitch is free."""
    name = scale.strip().lower()
    if name in ("", "off"):
        return ()
    if name == "chromatic":
        return tuple(range(12))
    found = re.fullmatch(rf"(?:({NOTE_NAME})[ _-]+)?({'|'.join(MODES)})", name)
    if not found:
        raise GloveTalkError(
            f"unknown scale {scale!r}; choose off, chromatic, or a key and one of "
            f"{', '.join(MODES)}, as in 'F# minor'"
        )
    return tuple((pitch_class(found[1] or "c") + step) % 12 for step in MODES[found[2]])

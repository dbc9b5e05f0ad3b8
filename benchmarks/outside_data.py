"""Public data that is not ours to ship, read from the folder that GLOVETALK_DATA names."""

import os
import sys
from pathlib import Path

VARIABLE = "GLOVETALK_DATA"
SOURCES = {
    "hands": "UC2017 (github.com/MiguelSimao/UC2017_Classification)",
    "hand_landmarks.npz": "github.com/borisgraudt/asl-ai",
    "hand_photos": "github.com/ardamavi/Sign-Language-Digits-Dataset",
    "harvard_sentences.txt": "the IEEE's Harvard sentences (github.com/tidyverse/stringr)",
}


def why_absent(*names: str) -> str:
    """Where to get the first of these sets that is missing, or nothing if all are there."""
    for name in names:
        if not (os.getenv(VARIABLE) and _path(name).exists()):
            return (
                f"needs {name}, made from {SOURCES[name]}, in the folder that {VARIABLE} names; "
                "see docs/data.md"
            )
    return ""


def outside(name: str) -> Path:
    """One set. A benchmark that lacks it says so, and ends without failing."""
    if reason := why_absent(name):
        print(f"Skipped: this {reason}")
        sys.exit()
    return _path(name)


def needs(*names: str):
    """The mark that skips a test without these sets."""
    import pytest

    reason = why_absent(*names)
    return pytest.mark.skipif(bool(reason), reason=reason)


def _path(name: str) -> Path:
    return Path(os.environ[VARIABLE]).expanduser() / name

"""Phrases saved to the digit keys."""

from pathlib import Path

from glovetalk_ros.console import store
from glovetalk_ros.support.errors import choose

KEYS = tuple("123456789")
FIRST_PHRASES = {
    "1": "Hello.",
    "2": "Yes.",
    "3": "No.",
    "4": "Thank you.",
    "5": "Please wait, I am typing.",
    "6": "I need help.",
}


class Phrases:
    """The file is read before each change, so a damaged or newer one is never written over."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "phrases.json"

    def load(self) -> dict[str, str]:
        """The phrase on each key; "" on a free one."""
        saved = store.load(self._path, "phrases", str)
        return {key: (FIRST_PHRASES if saved is None else saved).get(key, "") for key in KEYS}

    def save(self, key: str, text: str) -> None:
        phrases = self.load() | {choose("phrase key", key, KEYS): text.strip()}
        store.save(self._path, "phrases", phrases)

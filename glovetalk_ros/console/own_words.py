"""The player's own pronunciations, as `glovetalk words` keeps them."""

import asyncio

from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.performer import vocabulary


class OwnWords(Part):
    def __init__(self) -> None:
        self._sounds: Sounds | None = None
        self.actions = {
            "list_words": self._list,
            "add_word": self._add,
            "remove_word": self._remove,
        }

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        self._sounds = mapping.sounds

    async def _list(self, _: Request) -> dict[str, str]:
        return await asyncio.to_thread(vocabulary.own_words, self._sounds)

    async def _add(self, request: Request) -> str:
        word, saying = request.text("word"), request.text("saying")
        return await asyncio.to_thread(vocabulary.add_word, word, saying, self._sounds)

    async def _remove(self, request: Request) -> None:
        await asyncio.to_thread(vocabulary.remove_word, request.text("word"), self._sounds)

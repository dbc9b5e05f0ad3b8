"""The player's own pronunciations, as `glovetalk words` keeps them."""

import asyncio

from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.performer import vocabulary


async def _list(_: Request) -> dict[str, str]:
    return await asyncio.to_thread(vocabulary.own_words)


async def _add(request: Request) -> str:
    return await asyncio.to_thread(vocabulary.add_word, *map(request.text, ("word", "saying")))


async def _remove(request: Request) -> None:
    await asyncio.to_thread(vocabulary.remove_word, request.text("word"))


class OwnWords(Part):
    def __init__(self) -> None:
        self.actions = {"list_words": _list, "add_word": _add, "remove_word": _remove}

"""One message from a page, and checked access to its fields."""

import json
from typing import Any

from glovetalk_ros.console.tabs import Tab
from glovetalk_ros.support.errors import GloveTalkError

MAX_MESSAGE_BYTES = 16 * 1024
MAX_TEXT_CHARACTERS = 1000
MAX_LIST_ITEMS = 64
MAX_ID = 2**53


class Request:
    """A JSON object whose field `do` names an action. One with a number `ask` gets a reply."""

    def __init__(self, message: str | bytes, tab: Tab, arrived_s: float) -> None:
        self.tab, self.arrived_s = tab, arrived_s
        try:
            fields = json.loads(message)
        except (ValueError, RecursionError) as error:
            raise GloveTalkError("a message must be JSON") from error
        if not isinstance(fields, dict):
            raise GloveTalkError("a message must be a JSON object")
        self._fields: dict[str, Any] = fields
        self.action = self.text("do")
        self._ask = int(self.number("ask", 1, MAX_ID)) if "ask" in self else 0

    def answer(self, result: object) -> None:
        if self._ask:
            self.tab.tell(f"reply {self._ask}", {"result": result})

    def refuse(self, reason: str) -> None:
        if self._ask:
            self.tab.tell(f"reply {self._ask}", {"error": reason})
        else:
            self.tab.tell("notice", reason)

    def __contains__(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def text(self, name: str) -> str:
        return _text(name, self._fields.get(name))

    def texts(self, name: str) -> list[str]:
        return [_text(name, item) for item in self._list(name)]

    def table(self, name: str) -> dict[str, Any]:
        """Its values are for the caller to check."""
        value = self._fields.get(name)
        if not isinstance(value, dict):
            raise GloveTalkError(f"{name} must be a JSON object")
        return value

    def flag(self, name: str) -> bool:
        value = self._fields.get(name)
        if not isinstance(value, bool):
            raise GloveTalkError(f"{name} must be true or false")
        return value

    def number(self, name: str, lowest: float, highest: float) -> float:
        return _number(name, self._fields.get(name), lowest, highest)

    def numbers(self, name: str, lowest: float, highest: float) -> list[float]:
        return [_number(name, item, lowest, highest) for item in self._list(name)]

    def point(self, name: str, limit: float) -> tuple[float, float]:
        values = self.numbers(name, -limit, limit)
        if len(values) != 2:
            raise GloveTalkError(f"{name} must be two numbers")
        return values[0], values[1]

    def _list(self, name: str) -> list[Any]:
        value = self._fields.get(name)
        if not isinstance(value, list) or len(value) > MAX_LIST_ITEMS:
            raise GloveTalkError(f"{name} must be a list of at most {MAX_LIST_ITEMS} items")
        return value


def _text(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) > MAX_TEXT_CHARACTERS:
        raise GloveTalkError(f"{name} must be text of at most {MAX_TEXT_CHARACTERS} characters")
    # JSON can spell these, but neither a ROS string nor a file name can hold them.
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in value):
        raise GloveTalkError(f"{name} holds a character that is not text")
    return value


def _number(name: str, value: object, lowest: float, highest: float) -> float:
    if isinstance(value, int | float) and lowest <= value <= highest:
        return float(value)
    raise GloveTalkError(f"{name} must be a number from {lowest:g} to {highest:g}")

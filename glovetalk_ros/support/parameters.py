"""Values as people type them, on a command line or in YAML, turned into the type that is wanted."""

from typing import Any, TypeVar

from glovetalk_ros.support.errors import GloveTalkError, choose

Value = TypeVar("Value", bool, int, float, str, list[str], list[int], list[float])

_TRUE = ("true", "yes", "on", "1")
_FALSE = ("false", "no", "off", "0")


def convert(name: str, value: object, like: Value) -> Value:
    """Give `value` the type of `like`. A list may be text with commas; an empty one holds text."""
    converted: Any
    if isinstance(like, list):
        items = value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value
        if not hasattr(items, "__iter__"):
            items = [] if items is None else [items]
        item_like: Any = like[0] if like else ""
        converted = [convert(name, item, item_like) for item in items]
    elif not isinstance(value, str | int | float):
        raise GloveTalkError(f"{name} must be one value, not {value!r}")
    elif isinstance(like, bool):
        converted = choose(f"value of {name}", str(value), (*_TRUE, *_FALSE)) in _TRUE
    elif isinstance(like, str):
        # YAML reads the words off and on as truth values.
        converted = ("on" if value else "off") if isinstance(value, bool) else str(value)
    else:
        try:
            text = str(value)
            converted = type(like)(int(text, 16) if text.startswith("0x") else text)
        except ValueError:
            kind = "a whole number" if isinstance(like, int) else "a number"
            raise GloveTalkError(f"{name} must be {kind}, not {value!r}") from None
    result: Value = converted
    return result

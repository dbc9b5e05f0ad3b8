"""Checking nested tables of numbers, such as a voice, against the range of each one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from glovetalk_ros.support.errors import GloveTalkError, choose

Table = dict[str, Any]
Keys = tuple[str, ...]


def checked(table: Any, ranges: Table, where: str, defaults: Table | None = None) -> Table:
    """Return `table` with exactly the keys of `ranges`, each number inside its (low, high)."""
    if not isinstance(table, dict):
        raise GloveTalkError(f"{where} must hold lines of the form 'key: value'")
    given = {choose(f"key in {where}:", str(key), ranges): value for key, value in table.items()}
    given = {**(defaults or {}), **given}
    result: Table = {}
    for key, allowed in ranges.items():
        if key not in given:
            raise GloveTalkError(f"{where} lacks {key!r}")
        value = given[key]
        if isinstance(allowed, dict):
            result[key] = checked(value, allowed, f"{where}: {key}", (defaults or {}).get(key))
            continue
        low, high = allowed
        if isinstance(value, str):  # in quotes, or with a decimal comma
            with suppress(ValueError):
                value = float(value.replace(",", "."))
        numeric = isinstance(value, int | float) and not isinstance(value, bool)
        if not (numeric and low <= value <= high):
            wanted = f"{low:g}" if low == high else f"a number from {low:g} to {high:g}"
            raise GloveTalkError(f"{where}: {key} must be {wanted}, not {value!r}")
        result[key] = value
    return result


def overlaid(table: Table, changes: Table) -> Table:
    """A copy with these changes, which may reach into the tables inside it."""
    return table | {
        key: overlaid(table[key], value)
        if isinstance(value, dict) and isinstance(table.get(key), dict)
        else value
        for key, value in changes.items()
    }


def leaves(table: Table, above: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Every value that is not itself a table, with the keys that lead to it."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, (*above, key))
        else:
            yield (*above, key), value

"""The one exception that users see, and the wording shared by every refusal."""

from collections.abc import Collection


class GloveTalkError(ValueError):
    """Bad input or a missing part. The message names the cause and is shown as it is."""


def choose(kind: str, name: str, choices: Collection[str]) -> str:
    """Return the choice that `name` spells in any letter case, or refuse it by name."""
    for choice in choices:
        if choice.casefold() == name.strip().casefold():
            return choice
    raise GloveTalkError(f"unknown {kind} {name!r}; choose from: {', '.join(choices)}")

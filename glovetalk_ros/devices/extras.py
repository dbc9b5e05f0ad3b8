"""Libraries that only some devices need."""

from collections.abc import Iterator
from contextlib import contextmanager

from glovetalk_ros.errors import GloveTalkError


@contextmanager
def missing_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that mends it."""
    try:
        yield
    except ImportError as error:
        raise GloveTalkError(
            f'the {extra} driver needs more ({error}): run pip install ".[{extra}]" in the checkout'
        ) from error

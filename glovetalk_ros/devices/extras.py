"""Libraries that only some devices need."""

from collections.abc import Iterator
from contextlib import contextmanager

from glovetalk_ros.support.errors import GloveTalkError


def install_command(extra: str) -> str:
    return f'run pip install ".[{extra}]" in the checkout'


@contextmanager
def missing_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that mends it."""
    try:
        yield
    except ImportError as error:
        message = f"the {extra} driver needs more ({error}): {install_command(extra)}"
        raise GloveTalkError(message) from error

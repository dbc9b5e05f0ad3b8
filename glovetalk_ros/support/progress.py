"""Progress of a long job, on standard error."""

import sys
from typing import NoReturn

from tqdm import tqdm


def progress(job: str, total: float, in_logs: bool = True) -> "tqdm[NoReturn]":
    """A bar that shows once the job has taken a second, and is sparing with a log file."""
    return tqdm(
        desc=job,
        total=total,
        delay=1,
        disable=not (in_logs or sys.stderr.isatty()),
        mininterval=0.2 if sys.stderr.isatty() else 2,
        bar_format="{l_bar}{bar}| {remaining} left",
    )

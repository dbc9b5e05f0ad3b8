"""Time that keeps counting while the machine sleeps, and noticing that a process was held up."""

import time

# Longer than a busy machine holds a process up, and shorter than anyone shuts a lid for.
STALL_S = 1.0
# What piled up during a stall arrives within this, and would pass for fresh.
BACKLOG_S = 0.1


def elapsed_s() -> float:
    """Like `time.monotonic`, which on Linux stands still through a suspend."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


class StallWatch:
    """Ask it several times a second. What was being said before a stall is no longer meant."""

    def __init__(self) -> None:
        self._asked_s: float | None = None

    def stalled(self, now_s: float) -> bool:
        """Whether too long has passed since the last call, by `elapsed_s`. Never at the first."""
        asked_s, self._asked_s = self._asked_s, now_s
        return asked_s is not None and now_s - asked_s > STALL_S

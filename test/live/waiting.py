"""Waiting for conditions rather than for fixed times, so that a busy machine is only slower."""

import os
import time

PATIENCE_S = float(os.getenv("GLOVETALK_TEST_PATIENCE_S", "60"))


def wait_for(condition, what="the condition", timeout_s=PATIENCE_S):
    """Return the first true value of `condition()`. `what` may be a function that gives text."""
    deadline_s = time.monotonic() + timeout_s
    while not (result := condition()):
        if time.monotonic() > deadline_s:
            raise TimeoutError(f"waited {timeout_s:g} s for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result

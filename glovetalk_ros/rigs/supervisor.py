"""Runs a rig's nodes as processes, starts again any that dies, and ends them all together."""

import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from glovetalk_ros.rigs.plan import NodePlan

RESTART_DELAY_S = 0.1
_LONGEST_RESTART_DELAY_S = 5.0
_SETTLED_AFTER_S = 2.0
_POLL_S = 0.05
STOP_WITHIN_S = 1.7


class _Child:
    def __init__(self, plan: NodePlan) -> None:
        self.plan = plan
        self._delay_s = RESTART_DELAY_S
        self._start()

    def keep_alive(self) -> int | None:
        """Start the node again if it has died, or return the status that ends the rig."""
        status, now_s = self.process.poll(), time.monotonic()
        if status is None or (self.plan.is_finished(status) and not self.plan.ends_rig(status)):
            return None
        if self._restart_s == math.inf:
            if self.plan.ends_rig(status):
                return status
            # Only a node that keeps failing by itself is made to wait longer each time.
            failing = status >= 0 and now_s - self._started_s < _SETTLED_AFTER_S + self._delay_s
            longer_s = min(2 * self._delay_s, _LONGEST_RESTART_DELAY_S)
            self._delay_s = longer_s if failing else RESTART_DELAY_S
            self._restart_s: float = now_s + self._delay_s
        elif now_s >= self._restart_s:
            cause = f"signal {-status}" if status < 0 else f"status {status}"
            print(f"glovetalk: {self.plan.name} ended with {cause}; restarting", file=sys.stderr)
            self._start()
        return None

    def _start(self) -> None:
        plan = self.plan
        self._started_s, self._restart_s = time.monotonic(), math.inf
        self.process = subprocess.Popen(
            [
                *(sys.executable, "-m", "glovetalk_ros.nodes.run", plan.module, "--ros-args"),
                *("-r", f"__node:={plan.name}", "-r", f"__ns:={plan.namespace}"),
                *("--params-file", str(plan.launcher.path)),
            ],
            env=os.environ | plan.environment,
            stdin=subprocess.DEVNULL,
            # Until a node has its own handler, Ctrl-C would only print a traceback.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
        )


def supervise(plans: Sequence[NodePlan]) -> int:
    """Run until Ctrl-C, or until a node ends the rig. Return the exit status."""
    signals: list[int] = []
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(each, lambda number, _: signals.append(number))
    children: list[_Child] = []
    try:
        children.extend(map(_Child, plans))
        while not signals:
            for child in children:
                status = child.keep_alive()
                if status:
                    print(f"glovetalk: {child.plan.name} could not start", file=sys.stderr)
                if status is not None:
                    return abs(status)
            time.sleep(_POLL_S)
        return 0
    finally:
        _stop([child.process for child in children])


def _stop(processes: Sequence[subprocess.Popen[bytes]]) -> None:
    deadline_s = time.monotonic() + STOP_WITHIN_S
    for process in processes:
        process.terminate()
        process.send_signal(signal.SIGCONT)
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(deadline_s - time.monotonic(), 0))
        process.kill()
        process.wait()

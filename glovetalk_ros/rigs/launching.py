"""What both launchers set up before a rig's nodes start, and take away after they have ended."""

import shutil
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from glovetalk_ros.rigs.microphone import virtual_microphone
from glovetalk_ros.rigs.plan import plan_nodes
from glovetalk_ros.rigs.rig import Rig
from glovetalk_ros.transport.ownership import ROLES, reserve

# If a node fails later than this, the others may by then have recorded something worth keeping.
_START_UP_S = 60.0


class Launching(ExitStack):
    def __init__(self, rig: Rig) -> None:
        super().__init__()
        self.failed = False  # whether a node could not start
        self._began_s = time.monotonic()
        with ExitStack() as made:
            scratch = made.enter_context(tempfile.TemporaryDirectory(prefix="glovetalk-"))
            self.plans = plan_nodes(rig, Path(scratch))
            roles = [plan.name for plan in self.plans if plan.name in ROLES]
            for claim in reserve(roles, rig.namespace):
                made.enter_context(claim)
            if rig.keys.get("microphone"):
                made.enter_context(virtual_microphone(rig))
            self.push(made.pop_all())
        self.callback(self._undo_failed_start)

    def _undo_failed_start(self) -> None:
        """Remove the stub of a take or a WAV, which would be in the corrected command's way."""
        if self.failed and time.monotonic() - self._began_s < _START_UP_S:
            for path in (each for plan in self.plans for each in plan.launcher.outputs):
                if path.is_dir():
                    shutil.rmtree(path, ignore_errors=True)
                else:
                    path.unlink(missing_ok=True)

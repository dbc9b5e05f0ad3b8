"""A child process whose output can be waited for, and which leaves nothing running."""

import contextlib
import os
import signal
import subprocess
import threading

import psutil

from test.live.waiting import PATIENCE_S, wait_for


class Process:
    def __init__(self, command, env, cwd=None):
        self.popen = subprocess.Popen(
            [str(word) for word in command],
            env=env,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            start_new_session=True,
        )
        self.pid = self.popen.pid
        self.lines = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def output(self):
        """All that it has printed, on both streams."""
        return "".join(self.lines)

    def wait_for_line(self, text, timeout_s=PATIENCE_S):
        """The first line that contains `text`."""

        def found():
            ended = not self._reader.is_alive()
            line = next((line for line in self.lines if text in line), None)
            assert line or not ended, f"ended without printing {text!r}:\n{self.output}"
            return line

        return wait_for(found, lambda: f"{text!r} in:\n{self.output}", timeout_s)

    def wait(self, timeout_s=PATIENCE_S):
        """The exit status."""
        status = self.popen.wait(timeout_s)
        self._reader.join(2)
        return status

    def interrupt(self, timeout_s=PATIENCE_S):
        """Press Ctrl-C, which a terminal sends to the whole group, and return the exit status."""
        os.killpg(self.pid, signal.SIGINT)
        return self.wait(timeout_s)

    def nodes(self):
        """The running nodes that it has started, by name."""
        found = {}
        for child in psutil.Process(self.pid).children():
            with contextlib.suppress(psutil.Error):
                names = [word for word in child.cmdline() if word.startswith("__node:=")]
                found |= {name.removeprefix("__node:="): child for name in names}
        return found

    def pid_of(self, node):
        return wait_for(lambda: self.nodes().get(node), f"the {node} process").pid

    def end(self):
        """Ask first, since a killed node leaves shared memory behind."""
        if self.popen.poll() is None:
            self.popen.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.popen.wait(5)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self.wait()

    def _read(self):
        with self.popen.stdout as stream:
            for line in stream:
                self.lines.append(line)

"""Emulators on pseudo-terminals, each reached through a symbolic link as a real port would be."""

import os
import select
import termios
import time
import tty
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from glovetalk_ros.devices.emulators.emulator import Emulator, Pose
from glovetalk_ros.support.errors import GloveTalkError


class VirtualPort:
    """One device, plugged in at `path` until it is closed."""

    def __init__(self, emulator: Emulator, path: Path) -> None:
        self.emulator = emulator
        self.due_s = 0.0
        self._path = path
        if path.exists() and not (path.is_symlink() and path.resolve().match("/dev/pts/*")):
            raise GloveTalkError(f"cannot put an emulated port at {path}: something else is there")
        # Holding the host's end open too keeps ours readable between one host and the next.
        self._device_end, self._host_end = os.openpty()
        tty.setraw(self._host_end)
        os.set_blocking(self._device_end, False)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            path.symlink_to(os.ttyname(self._host_end))
        except OSError as error:
            raise GloveTalkError(f"cannot put a port at {path}: {error.strerror}") from error
        self.write(emulator.boot_text)

    def fileno(self) -> int:
        return self._device_end

    def close(self) -> None:
        self._path.unlink(missing_ok=True)
        os.close(self._device_end)
        os.close(self._host_end)

    def write(self, data: bytes) -> None:
        """Send bytes as a serial line would: garbled at the wrong rate, lost if nobody reads."""
        if not self._rates_agree():
            data = bytes(byte | 0xF8 for byte in data)
        with suppress(BlockingIOError):
            os.write(self._device_end, data)

    def answer(self, pose: Pose) -> None:
        """Obey what the host has sent."""
        data = os.read(self._device_end, 4096)
        if self._rates_agree():
            self.write(self.emulator.receive(data, pose))

    def _rates_agree(self) -> bool:
        host_rate = termios.tcgetattr(self._host_end)[5]
        return bool(host_rate == getattr(termios, f"B{self.emulator.baud}"))


def serve(ports: Sequence[VirtualPort], pose_at: Callable[[float], Pose]) -> None:
    """Wait for the next command or sample that is due on any of the ports, and deal with it."""
    wait_s = min(port.due_s for port in ports) - time.monotonic()
    spoken_to, _, _ = select.select(ports, [], [], max(wait_s, 0))
    now_s = time.monotonic()
    pose = pose_at(now_s)
    for port in spoken_to:
        port.answer(pose)
    for port in ports:
        if now_s >= port.due_s:
            period_s = 1 / port.emulator.rate_hz
            # After a stall it carries on from now: a real device has no backlog to catch up on.
            port.due_s = (port.due_s if now_s < port.due_s + period_s else now_s) + period_s
            if port.emulator.streaming:
                port.write(port.emulator.sample(pose))

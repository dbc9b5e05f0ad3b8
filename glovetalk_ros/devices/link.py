"""Connecting to a serial device, streaming from it, and saying what is wrong when that fails."""

import errno
import os
import re
import select
import threading
import time
from contextlib import suppress
from pathlib import Path

import serial

from glovetalk_ros.devices.protocol import (
    Damage,
    NoAnswerError,
    NotReadyError,
    SerialProtocol,
)
from glovetalk_ros.devices.readings import LOST_AFTER_S, RETRY_S, ReadingSink
from glovetalk_ros.model.sensors import STALE_AFTER_S
from glovetalk_ros.support.errors import GloveTalkError

QUIET_S = 0.04  # longer than the 16 ms for which a USB adapter may hold bytes
ANSWER_S = 0.3
_MOST_WAITING_BYTES = 4096  # a terminal holds no more
_TEXT = re.compile(rb"[ -~]{8}\r?\n")
_BOOT_S = 3.0  # text that goes on for longer is some other device's stream


def explain_open_failure(path: str, error: OSError) -> str:
    """Why a port did not open, and what to do about it."""
    if error.errno == errno.ENOENT:
        return f"{path} does not exist: plug the device in, or see `glovetalk doctor` for the ports"
    if error.errno == errno.EACCES:
        return f"no permission to use {path}: run `sudo usermod -aG dialout $USER` and log in again"
    if error.errno in (errno.EBUSY, errno.EAGAIN):
        return f"{path} is in use by another program: close it, or choose another port"
    cause = os.strerror(error.errno) if error.errno else error
    return f"cannot use {path} as a serial port: {cause}"


class _Line:
    """An open port that notes what it hears."""

    def __init__(self, port: serial.Serial) -> None:
        self.port = port
        self._descriptors = (port.fileno(),)
        self._tail = b""
        self.heard_bytes = 0
        self.has_answered = False
        self.text_since_s: float | None = None  # of lines of text, with no reading after them

    def read(self) -> bytes:
        """Everything waiting, or nothing after a quiet spell."""
        # pyserial's own read takes five system calls to do this.
        if not select.select(self._descriptors, (), (), QUIET_S)[0]:
            return b""
        data = os.read(self._descriptors[0], _MOST_WAITING_BYTES)
        if not data:
            raise OSError("the port is ready but empty, as one that was unplugged is")
        self.heard_bytes += len(data)
        self._tail = self._tail[-16:] + data
        if self.text_since_s is None and _TEXT.search(self._tail):
            self.text_since_s = time.monotonic()
        return data

    def heard_reading(self) -> None:
        self.heard_bytes, self.text_since_s, self._tail = 0, None, b""

    def tell(self, command: bytes) -> None:
        self.port.write(command)
        deadline_s = time.monotonic() + ANSWER_S
        while self.read() and time.monotonic() < deadline_s:
            pass

    def ask(self, command: bytes, reply: bytes) -> re.Match[bytes]:
        self.port.write(command)
        deadline_s = time.monotonic() + ANSWER_S
        heard = b""
        while time.monotonic() < deadline_s:
            heard = heard[-_MOST_WAITING_BYTES:] + self.read()
            if match := re.search(reply, heard, re.DOTALL):
                self.has_answered = True
                return match
        raise NoAnswerError


class SerialLink:
    """Keeps one device streaming into a sink, whatever happens to its cable."""

    def __init__(self, protocol: SerialProtocol, path: str, baud: int) -> None:
        if not path:
            raise GloveTalkError(f"the {protocol.name} needs a `port`, such as /dev/ttyUSB0")
        if baud <= 0:
            raise GloveTalkError(f"baud must be a rate such as 115200, not {baud}")
        self._protocol = protocol
        self._path = str(Path(path).expanduser())
        self._baud = baud

    def run(self, sink: ReadingSink, stop: threading.Event) -> None:
        sink.pedal.noisy = True
        while not stop.is_set():
            try:
                port = serial.Serial(self._path, self._baud, write_timeout=ANSWER_S, exclusive=True)
            except OSError as error:
                sink.lose(explain_open_failure(self._path, error))
            except ValueError:
                sink.lose(f"{self._path} cannot run at {self._baud} baud: set `baud`")
            else:
                try:
                    with port:
                        self._serve(port, sink, stop)
                except OSError:
                    sink.lose(f"the {self._protocol.name} on {self._path} was unplugged")
            stop.wait(RETRY_S)

    def _serve(self, port: serial.Serial, sink: ReadingSink, stop: threading.Event) -> None:
        with suppress(ValueError, NotImplementedError):  # only some adapters have the setting
            port.set_low_latency_mode(True)
        # The port stays open between attempts, because opening it restarts an Arduino.
        line = _Line(port)
        while not stop.is_set():
            line.heard_bytes, line.has_answered = 0, False
            try:
                port.write(self._protocol.start(line))
                sink.lose(self._stream(line, sink, stop))
            except NoAnswerError:
                sink.lose(self._explain_silence(line))
            except NotReadyError as error:
                sink.lose(str(error))
        port.write(self._protocol.stop_command)

    def _stream(self, line: _Line, sink: ReadingSink, stop: threading.Event) -> str:
        """Pass readings on until they stop coming, and return the reason."""
        complaint, is_flowing = "", False
        last_read_s = last_reading_s = time.monotonic()
        while not stop.is_set() and last_read_s - last_reading_s < LOST_AFTER_S:
            data = line.read()
            now_s = time.monotonic()
            readings = []
            for item in self._protocol.feed(data):
                if isinstance(item, Damage):
                    sink.drop(item.reason)
                    complaint = item.reason if item.reported else complaint
                else:
                    readings.append(item)
            reply = self._protocol.reply()
            if readings:
                # After a gap the voice is silent, and one reading alone may be stray bytes.
                if not is_flowing or now_s - last_reading_s > STALE_AFTER_S:
                    del readings[0]
                complaint, last_reading_s, is_flowing = "", now_s, True
                line.heard_reading()
            if readings:
                sink.send_newest(readings, oldest_age_s=now_s - last_read_s)
                if sink.pedal.awaits_second_reading:
                    reply += self._protocol.pedal_query
            if reply and not line.port.out_waiting:
                line.port.write(reply)
            last_read_s = now_s
        complaint = complaint or self._protocol.why_silent()
        if not complaint and line.has_answered and line.heard_bytes:
            cause = sink.drop_reason or "check the driver's parameters"
            return f"the {self._protocol.name} answers, but sends nothing usable: {cause}"
        return complaint or self._explain_silence(line)

    def _explain_silence(self, line: _Line) -> str:
        name, place = self._protocol.name, f"{self._path} at {self._baud} baud"
        if line.text_since_s is not None:
            is_booting = time.monotonic() - line.text_since_s < _BOOT_S
            if is_booting or not line.heard_bytes:
                return (
                    f"{self._path} sent start-up text, and then nothing of a {name}'s: "
                    "check that it has the right firmware, set to talk over this cable"
                )
        if line.heard_bytes:
            return (
                f"the bytes from {place} are not a {name}'s: the baud rate is probably wrong "
                "(set `baud` to the device's), or this is another device's port"
            )
        return f"no {name} answers on {place}: check its power, its cable and its baud rate"

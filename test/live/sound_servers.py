"""Sound servers of a test's own, so that real PortAudio can play with no sound card."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

from test.live.processes import Process
from test.live.waiting import wait_for


class SoundServer(contextlib.ExitStack):
    """A context manager that can be stopped and started again. Give `env` to its clients."""

    program = ""

    def __init__(self):
        super().__init__()
        # Socket paths must be short, which pytest's own directories are not.
        self.directory = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="gt-")))
        self.env = {}
        self.process = None
        self.callback(self.stop)

    @classmethod
    def installed(cls):
        return shutil.which(cls.program) is not None

    def start(self):
        self.process = Process([self.program, *self.arguments], os.environ | self.env)
        wait_for(lambda: self.run(*self.probe).returncode == 0, lambda: self.process.output, 20)
        return self

    def stop(self):
        if self.process:
            self.process.end()
            self.process = None

    def start_client(self, *command):
        process = Process(command, os.environ | self.env)
        self.callback(process.end)
        return process

    def run(self, *command):
        return subprocess.run(command, env=os.environ | self.env, capture_output=True, text=True)


class PulseServer(SoundServer):
    """PulseAudio with one null sink, `speaker`. PortAudio lists it as the device `pulse`."""

    program = "pulseaudio"
    probe = ("pactl", "get-sink-volume", "speaker")

    def __init__(self):
        super().__init__()
        socket = self.directory / "socket"
        self.env = {
            "PULSE_SERVER": f"unix:{socket}",
            "PULSE_RUNTIME_PATH": str(self.directory),
            "PULSE_STATE_PATH": str(self.directory),
            "PULSE_COOKIE": str(self.directory / "cookie"),
        }
        self.arguments = [
            *("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
            "--load=module-null-sink sink_name=speaker rate=48000 norewinds=1",
        ]

    def record(self, path, source="speaker.monitor"):
        """Start writing what the server really plays to a WAV."""
        options = ["--rate=48000", "--channels=1", "--format=s16le", "--latency-msec=20"]
        command = ["parec", f"--device={source}", *options, "--file-format=wav", path]
        return self.start_client(*command)


class JackServer(SoundServer):
    """JACK with its dummy driver. PortAudio lists it as the device `system`."""

    program = "jackd"
    probe = ("jack_lsp",)

    def __init__(self, sample_rate=48000, block_frames=128):
        super().__init__()
        name = f"gt{uuid.uuid4().hex[:8]}"
        self.env = {"JACK_DEFAULT_SERVER": name, "JACK_NO_START_SERVER": "1"}
        self.arguments = ["-n", name, "-d", "dummy", "-r", sample_rate, "-p", block_frames]

    def player_port(self):
        """The port of whichever client plays to the left speaker, once there is one."""
        ports = lambda: self.run("jack_lsp", "-c", "system:playback_1").stdout.split()[1:]  # noqa: E731
        return wait_for(ports, "a client to play")[0]

    def record(self, path):
        """Start writing what a client really plays to a WAV."""
        return self.start_client("jack_rec", "-f", path, "-d", 120, "-b", 16, self.player_port())

"""A real link and an emulated device, joined by a pseudo-terminal, without ROS."""

import re
import socket
import threading
from contextlib import ExitStack
from dataclasses import replace

import numpy as np

from glovetalk_ros.devices.cyberglove import CyberGlove
from glovetalk_ros.devices.emulators.cyberglove import CyberGloveEmulator
from glovetalk_ros.devices.emulators.emulator import Pose
from glovetalk_ros.devices.emulators.firmata import FirmataEmulator
from glovetalk_ros.devices.emulators.lucidgloves import LucidGlovesEmulator
from glovetalk_ros.devices.emulators.polhemus import FastrakEmulator, PatriotEmulator
from glovetalk_ros.devices.emulators.port import VirtualPort, serve
from glovetalk_ros.devices.firmata import Firmata
from glovetalk_ros.devices.link import SerialLink
from glovetalk_ros.devices.lucidgloves import LucidGloves
from glovetalk_ros.devices.polhemus import Polhemus
from glovetalk_ros.devices.protocol import NoAnswerError
from glovetalk_ros.devices.readings import Reading, ReadingSink
from glovetalk_ros.model.sensors import CONTACTS, JOINTS
from glovetalk_ros.training.fingers import built_in_shapes
from test.live.waiting import wait_for

MODELS = {
    "cyberglove-18": (CyberGlove, lambda: CyberGloveEmulator(18)),
    "cyberglove-22": (CyberGlove, lambda: CyberGloveEmulator(22)),
    "fastrak": (Polhemus, FastrakEmulator),
    "patriot": (Polhemus, PatriotEmulator),
    "liberty": (Polhemus, lambda: PatriotEmulator(liberty=True)),
    "lucidgloves": (LucidGloves, LucidGlovesEmulator),
    "firmata": (Firmata, FirmataEmulator),
}
RESTING = Pose(np.zeros(len(JOINTS)), np.array([0.3, 0.0, 0.2]), [False] * 9, 0.0)
PLAYING = Pose(
    built_in_shapes()["Z"], np.array([0.35, -1.05, 0.15]), [name == "ch" for name in CONTACTS], 0.6
)


def shows(reading, pose):
    """Whether all that a reading holds is the pose's, to within the device's resolution."""
    angles_rad = [pose.joints_rad[JOINTS.index(name)] for name in reading.joints]
    return (
        np.allclose(reading.angles_rad or [], angles_rad, atol=0.012)
        and (
            reading.position_m is None or np.allclose(reading.position_m, pose.position_m, 0, 1e-4)
        )
        and reading.contacts in (None, tuple(pose.contacts))
        and (reading.pedal is None or abs(reading.pedal - pose.pedal) < 0.002)
    )


def is_whole(reading):
    """A Firmata board sends its switches and its pedal apart, so some readings lack one."""
    return (reading.contacts is None) == (reading.pedal is None)


def in_thread(stack, work):
    """Run `work(stop)` until the stack closes."""
    stop = threading.Event()
    thread = threading.Thread(target=work, args=(stop,))
    thread.start()
    stack.callback(thread.join)
    stack.callback(stop.set)


def free_udp_address():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()


class Listener(ExitStack):
    """Collects what one device sends."""

    def __init__(self, **outlet_options):
        super().__init__()
        self.readings = []
        self.sink = ReadingSink(self.readings.append, **outlet_options)

    def run(self, device):
        in_thread(self, lambda stop: device.run(self.sink, stop))

    def wait_for_reading(self, wanted):
        start = len(self.readings)
        found = wait_for(
            lambda: [each for each in self.readings[start:] if wanted(each)],
            lambda: f"a reading, after {self.readings[-1:]} ({self.sink.problem})",
            20,
        )
        return found[0]

    def wait_for_problem(self, text):
        wait_for(lambda: text in self.sink.problem, lambda: self.sink.problem, 20)
        return self.sink.problem


class Workbench(Listener):
    def __init__(self, model, directory):
        super().__init__()
        self.make_protocol, self.make_emulator = MODELS[model]
        self.path = directory / "port"
        self.pose = RESTING
        self._plugged = self.enter_context(ExitStack())

    def plug(self, emulator=None):
        self.port = VirtualPort(emulator or self.make_emulator(), self.path)
        self._plugged.callback(self.port.close)

        def keep_serving(stop):
            while not stop.is_set():
                serve([self.port], lambda _: self.pose)

        in_thread(self._plugged, keep_serving)

    def unplug(self):
        self._plugged.close()

    def connect(self, baud=None):
        self.run(
            SerialLink(self.make_protocol(), str(self.path), baud or self.make_emulator().baud)
        )

    def play(self, pose=PLAYING, **changes):
        """Take a pose, and wait until all of it has come through twice, and so is believed."""
        self.pose = replace(pose, **changes)
        for _ in range(2):
            reading = self.wait_for_reading(lambda each: is_whole(each) and shows(each, self.pose))
        return reading


class Wire:
    """A protocol set up with its emulator directly, for tests that need no port and no clock."""

    def __init__(self, model):
        make_protocol, make_emulator = MODELS[model]
        self.protocol, self.emulator = make_protocol(), make_emulator()
        self.protocol.feed(self.emulator.receive(self.protocol.start(self), RESTING))

    def tell(self, command):
        self.emulator.receive(command, RESTING)

    def ask(self, command, reply):
        if match := re.search(reply, self.emulator.receive(command, RESTING), re.DOTALL):
            return match
        raise NoAnswerError

    def record(self, pose):
        if isinstance(self.emulator, LucidGlovesEmulator):
            self.tell(b"\n")
        return self.emulator.sample(pose)

    def answers(self, pose):
        """The readings that come of what the protocol asks now."""
        return self.readings(self.emulator.receive(self.protocol.reply(), pose))

    def readings(self, *chunks):
        items = [item for chunk in chunks for item in self.protocol.feed(chunk)]
        return [item for item in items if isinstance(item, Reading)]

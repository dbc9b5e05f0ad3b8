"""Stand-ins for the serial devices, which speak each one's own bytes on a pseudo-terminal."""

from collections.abc import Callable
from functools import partial

from glovetalk_ros.devices.emulators.cyberglove import CyberGloveEmulator
from glovetalk_ros.devices.emulators.emulator import Emulator
from glovetalk_ros.devices.emulators.firmata import FirmataEmulator
from glovetalk_ros.devices.emulators.lucidgloves import LucidGlovesEmulator
from glovetalk_ros.devices.emulators.polhemus import FastrakEmulator

# By driver: the models that the paper used, where it used one.
EMULATORS: dict[str, Callable[[], Emulator]] = {
    "cyberglove": partial(CyberGloveEmulator, sensors=18),
    "polhemus": FastrakEmulator,
    "lucidgloves": LucidGlovesEmulator,
    "firmata": FirmataEmulator,
}

"""The drivers that are installed: ours, and those that other packages add by the same door."""

import logging
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from glovetalk_ros.support.errors import choose

GROUP = "glovetalk.drivers"
SLOTS = ("glove", "tracker", "contacts", "pedal")
SOURCES = (*SLOTS, "pitch")
OTHER_NODES = (
    *("mapper", "synthesizer", "assistant", "console", "recorder", "player", "visualizer"),
    *("simulator", "emulator"),
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Driver:
    """What an entry point names. Its node is given the parameter `slots`, and perhaps `port`."""

    module: str  # runs the node, as with `python -m`
    slots: tuple[str, ...]  # those that it can fill
    has_port: bool = False  # whether keys such as `glove_port` apply


CYBERGLOVE = Driver("glovetalk_ros.nodes.cyberglove", ("glove",), has_port=True)
FIRMATA = Driver("glovetalk_ros.nodes.firmata", ("contacts", "pedal"), has_port=True)
GAMEPAD = Driver("glovetalk_ros.nodes.gamepad", SLOTS)
LUCIDGLOVES = Driver("glovetalk_ros.nodes.lucidgloves", ("glove",), has_port=True)
MIDI = Driver("glovetalk_ros.nodes.midi", SOURCES, has_port=True)
OSC = Driver("glovetalk_ros.nodes.osc", SOURCES, has_port=True)
POLHEMUS = Driver("glovetalk_ros.nodes.polhemus", ("tracker",), has_port=True)
ROLL = Driver("glovetalk_ros.nodes.roll", ("pedal",))
WEBCAM = Driver("glovetalk_ros.nodes.webcam", SLOTS, has_port=True)


@cache
def installed_drivers() -> dict[str, Driver]:
    drivers: dict[str, Driver] = {}
    # Ours come first, so that no package can take one's name.
    points = entry_points(group=GROUP)
    for point in sorted(points, key=lambda each: (each.module != __name__, each.name)):
        try:
            driver = _load(point)
            if drivers.setdefault(point.name, driver) != driver:
                raise ValueError("another driver has that name")
        except Exception as error:  # one broken package must not silence the voice
            log.warning(
                "glovetalk: left out the driver %s (%s): %s", point.name, point.value, error
            )
    return drivers


def drivers_for(source: str) -> list[str]:
    return [name for name, driver in installed_drivers().items() if source in driver.slots]


def _load(point: EntryPoint) -> Driver:
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", point.name):
        raise ValueError("it names a node, so use lower-case letters, digits and underscores")
    if point.name in (*OTHER_NODES, "sim", "none"):
        raise ValueError("a rig has another use for that name")
    driver = point.load()
    if not isinstance(driver, Driver):
        raise TypeError(f"it must name a {__name__}.Driver")
    for slot in driver.slots:
        choose("slot", slot, SOURCES)
    return driver

"""The launch keys: their names, their meanings and what they accept."""

from dataclasses import dataclass

from glovetalk_ros.support.errors import choose
from glovetalk_ros.support.parameters import convert
from glovetalk_ros.transport.discovery import NETWORKS

DRIVERS = {
    "glove": ("cyberglove", "lucidgloves", "webcam", "gamepad", "osc"),
    "tracker": ("polhemus", "webcam", "gamepad", "osc"),
    "contacts": ("firmata", "gamepad", "midi", "webcam", "osc"),
    "pedal": ("firmata", "gamepad", "midi", "webcam", "roll", "osc"),
    "pitch": ("midi", "osc"),
}
SERIAL_DRIVERS = ("cyberglove", "lucidgloves", "polhemus", "firmata")
PORT_DRIVERS = (*SERIAL_DRIVERS, "webcam", "midi", "osc")

Setting = str | bool | int | float


@dataclass(frozen=True)
class Key:
    """`like` gives the type. A key that names `nodes` is a parameter of theirs, and no more."""

    help: str
    like: Setting = ""
    choices: tuple[str, ...] = ()
    nodes: tuple[str, ...] = ()

    def read(self, name: str, value: object) -> Setting:
        if self.choices:
            return choose(name, convert(name, value, ""), self.choices)
        setting: Setting = convert(name, value, self.like)  # type: ignore[type-var]
        return setting


PERFORMERS = ("simulator", "emulator")
SLOT_KEYS = {
    slot: Key(f"what publishes the {slot}", choices=(*drivers, "sim", "console", "none"))
    for slot, drivers in DRIVERS.items()
    if slot != "pitch"
}
KEYS = {
    **SLOT_KEYS,
    "pitch": Key("a keyboard that takes over pitch", choices=(*DRIVERS["pitch"], "none")),
    **{f"{slot}_port": Key(f"where the driver finds the {slot} device") for slot in DRIVERS},
    "emulate": Key("run the real drivers on emulated ports", like=False),
    "text": Key("what the simulated player says", nodes=PERFORMERS),
    "pace": Key("how fast it says it: 2 is twice as fast", like=1.0, nodes=PERFORMERS),
    "profile": Key("a profile's name or path", nodes=("mapper", *PERFORMERS)),
    "quantize": Key("use the original six-bit controls", like=False, nodes=("mapper",)),
    "scale": Key("snap pitch to a scale, such as 'F# minor'", nodes=("mapper",)),
    "voice": Key("a voice's name or path", nodes=("synthesizer",)),
    "output": Key("part of a sound device's name, a .wav path, or none", nodes=("synthesizer",)),
    "wav": Key("where to keep a copy of what is played", nodes=("synthesizer",)),
    "record": Key("a new directory to record a bag in"),
    "console_port": Key("add the console, on this port (0: any free one)", like=0),
    "console_phone": Key("add the console, and let a phone reach it at this machine's address"),
    "namespace": Key("the ROS namespace of every node"),
    "network": Key("who can see and drive the graph", choices=NETWORKS),
    "drivers_only": Key("leave the mapper and the voice to another machine", like=False),
}

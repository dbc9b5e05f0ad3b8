"""The launch keys: their names, their meanings and what they accept."""

from dataclasses import dataclass

from glovetalk_ros.rigs.drivers import SLOTS, SOURCES, drivers_for
from glovetalk_ros.support.errors import choose
from glovetalk_ros.support.parameters import convert
from glovetalk_ros.transport.discovery import ACCOUNTS, NETWORKS

Setting = str | bool | int | float


@dataclass(frozen=True)
class Key:
    """`like` gives the type. A key that names `nodes` is a parameter of theirs, and no more."""

    help: str
    like: Setting = ""
    choices: tuple[str, ...] = ()
    nodes: tuple[str, ...] = ()
    spoken: bool = False  # someone's words: kept out of takes, and never replaced by a default

    @property
    def description(self) -> str:
        choices = ("true", "false") if isinstance(self.like, bool) else self.choices
        return f"{self.help}: {', '.join(choices)}" if choices else self.help

    def read(self, name: str, value: object) -> Setting:
        if self.choices:
            return choose(name, convert(name, value, ""), self.choices)
        setting: Setting = convert(name, value, self.like)  # type: ignore[type-var]
        return setting


PERFORMERS = ("simulator", "emulator")
NO_DEVICE = ("sim", "console", "none")
KEYS = {
    **{
        slot: Key(f"what publishes the {slot}", choices=(*drivers_for(slot), *NO_DEVICE))
        for slot in SLOTS
    },
    "pitch": Key("a keyboard that takes over pitch", choices=(*drivers_for("pitch"), "none")),
    **{f"{slot}_port": Key(f"where the driver finds the {slot} device") for slot in SOURCES},
    "emulate": Key("run the real drivers on emulated ports", like=False),
    "text": Key("what the simulated player says", nodes=PERFORMERS, spoken=True),
    "lyrics": Key("words to sing, a syllable for each press", nodes=("assistant",), spoken=True),
    "pace": Key("how fast it says it: 2 is twice as fast", like=1.0, nodes=PERFORMERS),
    "profile": Key("a profile's name or path", nodes=("mapper", *PERFORMERS)),
    "language": Key("the sounds and the reading rules, such as es", nodes=("mapper", *PERFORMERS)),
    "quantize": Key("use the original six-bit controls", like=False, nodes=("mapper",)),
    "scale": Key("snap pitch to a scale, such as 'F# minor'", nodes=("mapper",)),
    "voice": Key("a voice's name or path", nodes=("synthesizer", *PERFORMERS)),
    "output": Key(
        "part of a sound device's name, a .wav path, browser or none", nodes=("synthesizer",)
    ),
    "wav": Key("where to keep a copy of what is played", nodes=("synthesizer",)),
    "microphone": Key("make a virtual microphone for calls, and speak into it", like=False),
    "record": Key("a new directory to record a bag in"),
    "bag": Key("a take to play into the graph"),
    "console_port": Key("add the console, on this port (0: any free one)", like=0),
    "console_phone": Key("add the console, and let a phone reach it at this machine's address"),
    "visualize": Key("publish the hand and the vowels for RViz or Foxglove", like=False),
    "namespace": Key("the ROS namespace of every node"),
    "params_file": Key("a ROS parameters file"),
    "use_sim_time": Key("give every node this ROS parameter", like=False),
    "network": Key("who can see and drive the graph", choices=NETWORKS),
    "accounts": Key("which accounts of this machine can", choices=ACCOUNTS),
    "drivers_only": Key("leave the mapper and the voice to another machine", like=False),
}

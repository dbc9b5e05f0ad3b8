"""Fill Numba's cache: `python -m glovetalk_ros.warm_up [mapping] [voice]`."""

import sys


def warm_mapping() -> None:
    from glovetalk_ros.mapping.mapper import Mapper
    from glovetalk_ros.profiles import load_mapping

    Mapper(load_mapping("builtin")).step(0.0)


def warm_voice() -> None:
    from glovetalk_ros.model.controls import SILENT_FRAME
    from glovetalk_ros.voice import render
    from glovetalk_ros.voice.callback import Callback
    from glovetalk_ros.voice.synthesizer import Synthesizer

    render([SILENT_FRAME])
    Callback(Synthesizer(48000))


PACKAGES = {"mapping": warm_mapping, "voice": warm_voice}

if __name__ == "__main__":
    for package in sys.argv[1:] or PACKAGES:
        PACKAGES[package]()

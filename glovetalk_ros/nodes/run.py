"""Runs a node's module, ours or a plug-in's, and names a missing library in one line."""

import gc
import runpy
import sys

from glovetalk_ros.support.errors import missing_library


def run_module(module: str) -> None:
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except ModuleNotFoundError as error:
        sys.exit(f"glovetalk: {missing_library(error)}")
    except KeyboardInterrupt:  # as ros2 launch stops a node that is still importing
        pass


if __name__ == "__main__":
    # Collecting during a node's imports would take a tenth of its start-up, and find nothing.
    gc.set_threshold(200_000)
    run_module(sys.argv.pop(1))

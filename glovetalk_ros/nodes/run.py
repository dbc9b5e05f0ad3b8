"""Runs a node's module, ours or a plug-in's, and names a missing library in one line."""

import runpy
import sys

from glovetalk_ros.support.errors import missing_library


def run_module(module: str) -> None:
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except ModuleNotFoundError as error:
        sys.exit(f"glovetalk: {missing_library(error)}")


if __name__ == "__main__":
    run_module(sys.argv.pop(1))

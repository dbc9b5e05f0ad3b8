"""A simulated newcomer goes through `calibrate` and `capture` on the live graph.

They have 5 cm of reach and shapes of their own. Their profile is left at the given path, for the
intelligibility benchmark to score.
"""

import argparse
import tempfile
import time
from pathlib import Path

from test.live.graph import Graph
from test.profiles.newcomer import Newcomer
from test.profiles.terminal import obey, wearing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profile", type=Path, help="where to leave the profile")
    parser.add_argument("--seed", type=int, default=0, help="which newcomer")
    arguments = parser.parse_args()
    newcomer = Newcomer(arguments.seed)
    with tempfile.TemporaryDirectory() as directory, Graph(directory) as graph:
        graph.up("external", "output:=none")
        with wearing(graph, newcomer) as outsider:
            outsider.health("mapper")
            for command in (["calibrate"], ["capture", "--redo"]):
                started_s = time.monotonic()
                output = obey(graph, newcomer, *command, "--profile", arguments.profile.absolute())
                print(f"{command[0]} took {time.monotonic() - started_s:.0f} s.")
                print(output[output.rindex("Saved ") :])


if __name__ == "__main__":
    main()

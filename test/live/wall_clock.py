"""A wall clock that jumps for some processes only. The machine's own is never touched."""

import struct
import subprocess
from pathlib import Path


class WallClock:
    """Give `env` to the processes that should follow it."""

    def __init__(self, directory, offset_s=0):
        library, self._path = directory / "wall_clock.so", directory / "wall_clock_offset"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        self._path.touch()
        self.set_offset(offset_s)
        self.env = {"LD_PRELOAD": str(library), "WALL_CLOCK_OFFSET_FILE": str(self._path)}

    def set_offset(self, offset_s):
        with self._path.open("r+b") as file:
            file.write(struct.pack("q", offset_s))

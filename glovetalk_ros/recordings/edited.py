"""An exported CSV, perhaps edited in a spreadsheet, as frames again."""

import math
import re
from array import array
from pathlib import Path

import numpy as np

from glovetalk_ros.model.controls import CONTROLS, SILENT_FRAME
from glovetalk_ros.model.sensors import RATE_HZ, STALE_AFTER_S, Array
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.sheets import check_once, number_in, sheet_lines, table_of

MAX_SECONDS = 3600
# No frequency is 2.969 Hz, so there the mark parts the thousands.
_IN_HZ, _THOUSANDS = ("f0", "f1", "f2", "f3"), re.compile(r"([1-9])[.,\s](\d{3})")


def read_frames(path: Path) -> Array:
    """(n, 10) frames at 100 Hz, from the first row's time on. With no times, each row is one."""
    with sheet_lines(path) as lines:
        wanted = f"the columns {' '.join(CONTROLS)}"
        header, rows = table_of(lines, lambda names: set(CONTROLS) <= set(names), wanted)
        names = [name for name in (*CONTROLS, "time_s") if name in header]
        check_once(header, names)
        columns, values, last_s = [header.index(name) for name in names], array("d"), -math.inf
        for number, row in rows:
            if "".join(row[len(header) :]).strip():
                raise GloveTalkError(f"row {number} has more cells than the header's {len(header)}")
            for name, column in zip(names, columns, strict=True):
                cell = row[column] if column < len(row) else ""
                if name in _IN_HZ and (thousands := _THOUSANDS.fullmatch(cell.strip())):
                    cell = "".join(thousands.groups())
                if not math.isfinite(value := number_in(cell)):
                    raise GloveTalkError(
                        f"row {number}: {name} must be a number, not {cell[:40]!r}"
                    )
                values.append(value)
            if "time_s" in names:
                if value < last_s:
                    raise GloveTalkError(
                        f"row {number}: time_s goes back. Put the rows in order, or delete that "
                        "column to give each row 10 ms"
                    )
                last_s = value
        if not values:
            raise GloveTalkError("there are no frames under the header")
        table = np.array(values).reshape(-1, len(names))
        return _evenly(table[:, -1] - table[0, -1], table[:, :-1]) if "time_s" in names else table


def _evenly(times_s: Array, frames: Array) -> Array:
    """Each row holds until the next, or until the synthesizer would have taken it to be lost."""
    if times_s[-1] > MAX_SECONDS:
        raise GloveTalkError(f"time_s spans {times_s[-1]:g} s, and the limit is {MAX_SECONDS}")
    grid_s = np.arange(round(times_s[-1] * RATE_HZ) + 1) / RATE_HZ
    rows = np.searchsorted(times_s, grid_s + 0.5 / RATE_HZ) - 1
    return np.where((grid_s - times_s[rows] < STALE_AFTER_S)[:, None], frames[rows], SILENT_FRAME)

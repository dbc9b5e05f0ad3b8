"""Examples as CSV, as this project writes it or as a spreadsheet saves it."""

import math
import re
from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from glovetalk_ros.model.sensors import JOINTS, SHAPE_SOUNDS, Array
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.sheets import check_once, column_name, number_in, sheet_lines, table_of
from glovetalk_ros.training.examples import COUNTS, RADIANS, Examples

MAX_ROWS = 250_000

_LARGEST_COUNT = 1e6


@dataclass(frozen=True, eq=False)
class Sheet:
    """What was read from a file."""

    examples: Examples
    row_numbers: list[int]  # of each example, as a spreadsheet counts them
    ignored_columns: list[str]


def read_sheet(path: Path, known: Sequence[str] = SHAPE_SOUNDS) -> Sheet:
    with sheet_lines(path) as lines:
        return parse_sheet(lines, known)


def csv_lines(examples: Examples) -> list[str]:
    numbers = examples.repetitions.tolist()
    rows = zip(examples.sounds, numbers, map(np.ndarray.tolist, examples.angles), strict=True)
    return [
        ",".join(("sound", "take", *examples.joints)),
        *(f"{sound},{number},{','.join(map(repr, angles))}" for sound, number, angles in rows),
    ]


def parse_sheet(lines: Iterable[str], known: Sequence[str] = SHAPE_SOUNDS) -> Sheet:
    header, rows = table_of(
        lines,
        lambda names: "sound" in names and not set(names).isdisjoint(JOINTS),
        f"a column named sound and any of these: {', '.join(JOINTS)}",
    )
    header = _names(header)
    check_once(header, ("sound", "take", *JOINTS))
    return _parse_rows(header, rows, known)


def _names(cells: list[str]) -> list[str]:
    return ["take" if name == "repetition" else name for name in map(column_name, cells)]


def _parse_rows(
    header: list[str], rows: Iterable[tuple[int, list[str]]], known: Sequence[str]
) -> Sheet:
    joints = tuple(joint for joint in JOINTS if joint in header)
    columns = [header.index(joint) for joint in joints]
    sound_column = header.index("sound")
    numbering = header.index("take") if "take" in header else None
    width = max(column for column, name in enumerate(header) if name) + 1
    sounds: list[str] = []
    angles, repetitions, row_numbers = array("d"), [], []
    last_read = max(*columns, sound_column, numbering or 0)
    for number, row in rows:
        row += [""] * (last_read + 1 - len(row))
        sound = row[sound_column]
        try:
            if sound.strip().casefold() == "sound":
                if _names(row[:width]) == header[:width]:
                    continue  # two files joined end to end
                raise GloveTalkError("a second header with other columns")
            if "".join(row[width:]).strip():
                raise GloveTalkError(f"more cells than the header's {width}")
            if len(sounds) == MAX_ROWS:
                raise GloveTalkError(f"more than {MAX_ROWS} examples")
            sounds.append(sound if sound in known else choose("sound", sound, known))
            angles.extend(_numbers([row[column] for column in columns], joints))
            repetitions.append(len(sounds) if numbering is None else _whole(row[numbering]))
        except GloveTalkError as error:
            raise GloveTalkError(f"row {number}: {error}") from error
        row_numbers.append(number)
    if not sounds:
        raise GloveTalkError("there are no examples under the header")
    values = np.array(angles).reshape(len(sounds), -1)
    units = _units(values, joints, row_numbers)
    examples = Examples(joints, values, np.array(sounds), np.array(repetitions, np.int64), units)
    ignored = [
        name or f"column {column}"
        for column, name in enumerate(header[:width], 1)
        if name not in ("sound", "take", *joints)
    ]
    return Sheet(examples, row_numbers, ignored)


def _numbers(cells: list[str], joints: tuple[str, ...]) -> list[float]:
    # Reading takes most of training's time, and nearly every row is plain.
    with suppress(ValueError):
        values = list(map(float, cells))
        if sum(map(abs, values)) < _LARGEST_COUNT:
            return values
    return [_number(cell, joint) for cell, joint in zip(cells, joints, strict=True)]


def _number(cell: str, joint: str) -> float:
    value = number_in(cell)
    if not abs(value) < _LARGEST_COUNT:
        raise GloveTalkError(f"{joint} must be an angle, not {cell[:40]!r}")
    return value


def _whole(cell: str) -> int:
    if not (whole := re.fullmatch(r"\s*(\d{1,9})([.,]0*)?\s*", cell)):
        raise GloveTalkError(f"take must be a whole number, not {cell[:40]!r}")
    return int(whole[1])


def _units(angles: Array, joints: tuple[str, ...], row_numbers: list[int]) -> str:
    beyond = np.abs(angles) > 2 * math.pi
    if beyond.any(axis=1).mean() > 0.5:
        return COUNTS
    if beyond.any():
        row, column = np.argwhere(beyond)[0]
        raise GloveTalkError(
            f"row {row_numbers[row]}: {joints[column]} is {angles[row, column]:g}, beyond 2π,"
            " though most rows are in radians"
        )
    return RADIANS

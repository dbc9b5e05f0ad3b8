"""Examples as CSV, as this project writes it or as a spreadsheet saves it."""

import csv
import itertools
import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from glovetalk_ros.model.sensors import JOINTS, SHAPE_SOUNDS, Array
from glovetalk_ros.profiles.examples import COUNTS, RADIANS, Examples
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import read_text

MAX_CSV_BYTES = 64 * 2**20
MAX_ROWS = 250_000

_SEPARATORS = ",;\t|"
_MAX_TITLE_ROWS = 50
_LARGEST_COUNT = 1e6


@dataclass(frozen=True, eq=False)
class Sheet:
    """What was read from a file."""

    examples: Examples
    row_numbers: list[int]  # of each example, as a spreadsheet counts them
    ignored_columns: list[str]


def read_sheet(path: Path) -> Sheet:
    # Files joined end to end each bring their own byte-order mark.
    lines = read_text(path, MAX_CSV_BYTES).replace("\ufeff", "").splitlines(keepends=True)
    try:
        return parse_sheet(lines)
    except GloveTalkError as error:
        raise GloveTalkError(f"{path}: {error}") from error


def csv_lines(examples: Examples) -> list[str]:
    rows = zip(examples.sounds, examples.takes.tolist(), examples.angles.tolist(), strict=True)
    return [
        ",".join(("sound", "take", *examples.joints)),
        *(f"{sound},{take},{','.join(map(repr, angles))}" for sound, take, angles in rows),
    ]


def parse_sheet(lines: Sequence[str]) -> Sheet:
    try:
        separator, header_row, header = _find_header(lines)
        rows = enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1)
        return _parse_rows(header, itertools.islice(rows, header_row, None))
    except csv.Error as error:
        raise GloveTalkError(f"it is not valid CSV: {error}") from error


def _column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().casefold())


def _find_header(lines: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator, and the number and names of the first row that has a sound and a joint."""
    for separator in _SEPARATORS:
        rows = csv.reader(lines[:_MAX_TITLE_ROWS], delimiter=separator, skipinitialspace=True)
        for number, row in enumerate(rows, 1):
            names = [_column_name(cell) for cell in row]
            if "sound" in names and set(names) & set(JOINTS):
                for name in ("sound", "take", *JOINTS):
                    if names.count(name) > 1:
                        raise GloveTalkError(f"row {number} has the column {name} twice")
                return separator, number, names
    raise GloveTalkError(
        "found no header row. Save it as CSV in UTF-8, with a column named sound and any of"
        f" these: {', '.join(JOINTS)}"
    )


def _parse_rows(header: list[str], rows: Iterable[tuple[int, list[str]]]) -> Sheet:
    joints = tuple(joint for joint in JOINTS if joint in header)
    columns = [header.index(joint) for joint in joints]
    sound_column = header.index("sound")
    take_column = header.index("take") if "take" in header else None
    width = max(column for column, name in enumerate(header) if name) + 1
    sounds: list[str] = []
    angles, takes, row_numbers = [], [], []
    for number, row in rows:
        if not "".join(row).strip():
            continue
        row += [""] * (width - len(row))
        sound = row[sound_column]
        try:
            if sound.strip().casefold() == "sound":
                if [_column_name(cell) for cell in row[:width]] == header[:width]:
                    continue  # two files joined end to end
                raise GloveTalkError("a second header with other columns")
            if "".join(row[width:]).strip():
                raise GloveTalkError(f"more cells than the header's {width}")
            if len(sounds) == MAX_ROWS:
                raise GloveTalkError(f"more than {MAX_ROWS} examples")
            sounds.append(sound if sound in SHAPE_SOUNDS else choose("sound", sound, SHAPE_SOUNDS))
            angles.append(_numbers([row[column] for column in columns], joints))
            takes.append(len(sounds) if take_column is None else _take(row[take_column]))
        except GloveTalkError as error:
            raise GloveTalkError(f"row {number}: {error}") from error
        row_numbers.append(number)
    if not sounds:
        raise GloveTalkError("there are no examples under the header")
    values = np.array(angles)
    units = _units(values, joints, row_numbers)
    examples = Examples(joints, values, np.array(sounds), np.array(takes, np.int64), units)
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
    try:
        value = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) < _LARGEST_COUNT:
        raise GloveTalkError(f"{joint} must be an angle, not {cell[:40]!r}")
    return value


def _take(cell: str) -> int:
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

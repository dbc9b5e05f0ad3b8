"""CSV as this project writes it or as a spreadsheet saves it."""

import csv
import io
import itertools
import math
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import read_limited

MAX_CSV_BYTES = 64 * 2**20

# Twice a full sheet of blank rows, and longer than any row of ours.
_MAX_LINES, _MAX_LINE_CHARACTERS = 2**21, 2**16
_SEPARATORS = ",;\t|"
_MAX_TITLE_ROWS = 50
# Thousands that are set apart by another mark than the decimals are.
_GROUPED = re.compile(r"\s*-?[1-9]\d{0,2}(?:(?P<mark>[.,\s])\d{3})(?!(?P=mark))[.,]\d+\s*")

Rows = Iterator[tuple[int, list[str]]]  # each with its number, as a spreadsheet counts them


@contextmanager
def sheet_lines(path: Path) -> Iterator[Iterable[str]]:
    """A file's lines. Any error in reading them names the file."""
    content = read_limited(path, MAX_CSV_BYTES)
    try:
        if max(content.count(b"\n"), content.count(b"\r")) > _MAX_LINES:
            raise GloveTalkError(f"it has more than {_MAX_LINES:,} lines")
        # A byte that is not UTF-8 matters only in a cell that is read.
        yield io.TextIOWrapper(io.BytesIO(content), "utf-8", "replace", newline="")
    except GloveTalkError as error:
        raise GloveTalkError(f"{path}: {error}") from error


def column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().casefold())


def table_of(
    lines: Iterable[str], is_header: Callable[[list[str]], bool], wanted: str
) -> tuple[list[str], Rows]:
    """The columns' names, from the first row that `is_header`, and the rows under it that are
    not blank. `wanted` says which columns a header needs.
    """
    lines = _checked(lines)
    top = list(itertools.islice(lines, _MAX_TITLE_ROWS))
    for separator in _SEPARATORS:
        for number, row in _rows(top, separator):
            if is_header(names := [column_name(cell) for cell in row]):
                rows = _rows(itertools.chain(top, lines), separator)
                return names, (each for each in rows if each[0] > number)
    raise GloveTalkError(f"found no header row. Save it as CSV in UTF-8, with {wanted}")


def check_once(header: list[str], names: Iterable[str]) -> None:
    for name in names:
        if header.count(name) > 1:
            raise GloveTalkError(f"the header has the column {name} twice")


def number_in(cell: str) -> float:
    """NaN if it is none."""
    if grouped := _GROUPED.fullmatch(cell):
        cell = cell.replace(grouped["mark"], "")
    try:
        return float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return math.nan


def _rows(lines: Iterable[str], separator: str) -> Rows:
    try:
        for number, row in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
        ):
            if "".join(row).strip():
                yield number, row
    except csv.Error as error:
        raise GloveTalkError(f"it is not valid CSV: {error}") from error


def _checked(lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if len(line) > _MAX_LINE_CHARACTERS:
            raise GloveTalkError(f"line {number} is over {_MAX_LINE_CHARACTERS:,} characters long")
        yield line.replace("\ufeff", "")  # files joined end to end each bring a byte-order mark

"""What `train` and `evaluate` share: a profile, a file of examples, and the device behind it."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from glovetalk_ros.profiles.examples import COUNTS, RADIANS, Examples
from glovetalk_ros.profiles.examples_csv import Sheet, read_sheet


def add_examples_options(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument(
        "--examples",
        type=Path,
        metavar="CSV",
        required=required,
        help="a sound column and any joint columns, in radians or raw counts",
    )
    parser.add_argument("--profile", metavar="NAME", required=True, help="a name, or a path")
    parser.add_argument(
        "--device", choices=["cyberglove"], help="turn this device's raw counts into radians"
    )


def read_examples(path: Path) -> Sheet:
    sheet = read_sheet(path)
    if sheet.ignored_columns:
        names = ", ".join(map(repr, sheet.ignored_columns))
        print(f"glovetalk: ignoring columns that are not joints: {names}", file=sys.stderr)
    return sheet


def in_radians(examples: Examples, device: str | None) -> Examples:
    """Counts stay as they are unless their device is named."""
    if not device or examples.units != COUNTS:
        return examples
    from glovetalk_ros.devices.cyberglove import to_radians

    return replace(examples, angles=to_radians(examples.angles, examples.joints), units=RADIANS)
